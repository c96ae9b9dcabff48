"""The table's coin, limits, bank and house rules."""

from functools import partial

from play.party import money, options
from play.party.apply import apply
from play.party.coins import Coin, rounded
from play.party.command import MASTER
from play.party.refusal import Refusal
from play.party.standing import FEWEST_PLAYERS
from play.real_dice import RealDice
from rules.house import HouseRules
from scenes.house.odds import Evening
from scenes.house.screen import HouseRulesScreen
from scenes.overlays.menu import Menu, closing, notice
from scenes.party.game_master import GameMaster
from ui.scene import Pop, Push
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.common.numbers import amount
from words.party import lobby as words
from words.party import refusals


class _PartyRules:
    """What the house-rules screen sets. Each change goes through the books."""

    def __init__(self, gm: GameMaster) -> None:
        self._gm = gm

    @property
    def rules(self) -> HouseRules:
        return self._gm.party.now.rules.house

    @rules.setter
    def rules(self, rules: HouseRules) -> None:
        self._gm.attempt(options.SetRules(rules))

    @property
    def real_dice(self) -> RealDice:
        return self._gm.party.now.real_dice

    @real_dice.setter
    def real_dice(self, real: RealDice) -> None:
        self._gm.attempt(options.SetRealDice(real))


def house_rules(gm: GameMaster) -> Transition:
    now = gm.party.now
    skills = tuple(
        (p.sleights, p.caught_to) for p in now.members if p.sleights and not gm.party.keeps_secrets
    )
    players = max(FEWEST_PLAYERS, len(now.members))
    evening = Evening(
        players, now.rules.least, now.coin, now.place.name or gm.party.name, now.rules.most, skills
    )
    return Push(HouseRulesScreen(gm.context, _PartyRules(gm), evening, now.game))


def _change_coin(gm: GameMaster, coin: Coin) -> Transition | None:
    """A refusal may name every purse, so it stays up."""
    try:
        apply(gm.party, MASTER, money.ChangeCoin(coin))
    except Refusal as refusal:
        return notice(words.COIN_STAYS, refusals.sentence_for(refusal))
    return None


def ask_bank(gm: GameMaster) -> Transition:
    now = gm.party.now
    held = None if now.bank_broken else rounded(now.bank or 0, now.coin)
    return gm.ask_sum(words.BANK, lambda gold: gm.attempt(money.SetBank(gold or None)), held)


def coin_menu(gm: GameMaster) -> Transition:
    now = gm.party.now.coin
    buttons = [
        Button(coin, coin.title(), closing(partial(_change_coin, gm, coin)), primary=coin is now)
        for coin in Coin
    ]
    return Push(Menu(words.COIN, lambda: buttons, words.COIN_HINT))


def limits_menu(gm: GameMaster) -> Transition:
    def buttons() -> list[Button]:
        now, attempt = gm.party.now, gm.attempt
        least, most = now.rules.least, now.rules.most
        lowest = partial(
            gm.ask_sum, words.LOWEST_BET, lambda n: attempt(options.SetLimits(n, most)), least, 1
        )
        highest = partial(
            gm.ask_sum, words.HIGHEST_BET, lambda n: attempt(options.SetLimits(least, n or None)), most or 0
        )
        return [
            Button("lowest_bet", words.LOWEST_BET, lowest, amount(least)),
            Button("highest_bet", words.HIGHEST_BET, highest, amount(most) if most else words.NO_LIMIT),
            Button("bank", words.BANK, partial(ask_bank, gm), words.bank(now)),
            Button("done", labels.DONE, Pop, primary=True),
        ]

    return Push(Menu(words.TABLE_LIMITS, buttons, words.LIMITS_HINT))
