"""The table's coin, limits, bank and house rules."""

from functools import partial

from play.party import money, options
from play.party.coins import Coin, rounded
from play.party.standing import FEWEST_PLAYERS
from play.real_dice import RealDice
from rules.house import HouseRules
from rules.machine import Refused
from scenes.house.odds import Evening
from scenes.house.screen import HouseRulesScreen
from scenes.overlays.menu import Menu, closing, notice
from scenes.party.desk import Desk
from ui.scene import Pop, Push
from ui.transition import Transition
from ui.widgets import Button
from words import labels
from words.entry import complaint
from words.numbers import amount
from words.party import lobby as words


class _PartyRules:
    """What the house-rules screen sets. Each change goes through the books."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    @property
    def rules(self) -> HouseRules:
        return self._desk.party.now.rules.house

    @rules.setter
    def rules(self, rules: HouseRules) -> None:
        self._desk.attempt(options.set_rules, rules)

    @property
    def real_dice(self) -> RealDice:
        return self._desk.party.now.real_dice

    @real_dice.setter
    def real_dice(self, real: RealDice) -> None:
        self._desk.attempt(options.set_real_dice, real)


def house_rules(desk: Desk) -> Transition:
    now = desk.party.now
    skills = tuple((p.sleights, p.caught_to) for p in now.seated if p.sleights)
    players = max(FEWEST_PLAYERS, len(now.seated))
    evening = Evening(players, now.rules.least, now.coin, desk.party.name, now.rules.most, skills)
    return Push(HouseRulesScreen(desk.context, _PartyRules(desk), evening, now.game))


def _change_coin(desk: Desk, coin: Coin) -> Transition | None:
    """A refusal may name every purse, so it stays up."""
    try:
        money.change_coin(desk.party, coin)
    except Refused as error:
        return notice(words.COIN_STAYS, complaint(error))
    return None


def ask_bank(desk: Desk) -> Transition:
    now = desk.party.now
    held = None if now.bank_broken else rounded(now.bank or 0, now.coin)
    return desk.ask_sum(words.BANK, lambda gold: desk.attempt(money.set_bank, gold or None), held)


def coin_menu(desk: Desk) -> Transition:
    now = desk.party.now.coin
    buttons = [
        Button(coin, coin.title(), closing(partial(_change_coin, desk, coin)), primary=coin is now)
        for coin in Coin
    ]
    return Push(Menu(words.COIN, lambda: buttons, words.COIN_HINT))


def limits_menu(desk: Desk) -> Transition:
    def buttons() -> list[Button]:
        now, attempt = desk.party.now, desk.attempt
        least, most = now.rules.least, now.rules.most
        lowest = partial(
            desk.ask_sum, words.LOWEST_BET, lambda n: attempt(options.set_limits, n, most), least, 1
        )
        highest = partial(
            desk.ask_sum,
            words.HIGHEST_BET,
            lambda n: attempt(options.set_limits, least, n or None),
            most or 0,
        )
        return [
            Button("lowest_bet", words.LOWEST_BET, lowest, amount(least)),
            Button("highest_bet", words.HIGHEST_BET, highest, amount(most) if most else words.NO_LIMIT),
            Button("bank", words.BANK, partial(ask_bank, desk), words.bank(now)),
            Button("done", labels.DONE, Pop, primary=True),
        ]

    return Push(Menu(words.TABLE_LIMITS, buttons, words.LIMITS_HINT))
