"""What one player sees of their own round, and all that they can do. Only they and the game master get it."""

from functools import lru_cache

from play import promises, touch_choices
from play.party import money
from play.party.bets import Answer
from play.party.ledger import Action
from play.party.moves import Cheat, Decide, Show, Throw, shortfall
from play.party.recap import Closing
from play.party.standing import SITS_OUT, Player
from play.party.state import Party
from play.round import Round
from remote import hands
from remote.forms import Json, button, order
from remote.seat_forms import seat_forms
from rules.machine import Choose, Reach, Roll, TouchOption
from rules.sleights import WithSleights
from words.games import CHOICES, GAME_WORDS
from words.party import money as money_words
from words.party import phone as words
from words.party import powers as power_words
from words.party import rulings as ruling_words
from words.party import table as table_words
from words.table import labels, prompts
from words.table import sleights as sleight_words

NEWS_ROWS = 12
_offer, _question = lru_cache(maxsize=32)(prompts.offer), lru_cache(maxsize=16)(words.question)


def panel(party: Party, player: Player) -> Json:
    round_ = player.private_round
    against = player.round if player.playing else None
    return {
        "player": player.id,
        "name": player.name,
        "colour": player.colour,
        "purse": money_words.coins(player.gold, party.now.coin),
        "skill": words.skill(player),
        "news": _news(party, player),
        "house": round_ and hands.house_die(round_),
        "hands": hands.hands(round_) if round_ else [],
        "throws": hands.throws(round_) if round_ else 0,
        "in_hand": hands.in_hand(round_) if round_ and not player.cup else [],
        "cup": bool(player.cup),
        "strip": _strip(against) if against and hands.in_hand(against) else [],
        "ending": _ending(party, player, round_) if round_ and not player.playing else None,
        "pays": words.pays_now(against) if against else "",
        "rules": words.cheating_rules(player),
        "instruction": _instruction(party, player),
        "bet": _bet(party, player),
        "actions": _actions(party, player),
        "sleights": _sleights(party, player),
        "pay": _pay(party, player),
        "forms": list(seat_forms(party, player)),
    }


def _ending(party: Party, player: Player, round_: Round) -> Json:
    caught = round_.facts.caught
    return {
        "picture": f"ending-{hands.ending(round_)}.webp",
        "title": words.verdict(party.now, player, round_),
        "text": table_words.last_check(player, round_) if caught else table_words.outcome(round_),
        "net": (round_.net > 0) - (round_.net < 0),
        "big": round_.won_big,
    }


def _instruction(party: Party, player: Player) -> str:
    round_ = player.private_round
    if party.now.halted:
        return ruling_words.STOPPED
    if party.betting:
        return words.invitation(party, player)
    if round_ is None or not player.playing:
        return words.OUT if round_ is None else ""
    if player.cup:
        return words.under_the_cup(player)
    if isinstance(round_.prompt, Choose):
        return _question(round_, round_.prompt)
    if isinstance(round_.prompt, Reach):
        return sleight_words.REACH_IN
    return GAME_WORDS[round_.game].rolling if player.awaits_house else prompts.to_roll(round_)


@lru_cache(maxsize=16)
def _strip(round_: Round) -> list[Json]:
    return [
        {
            "total": labels.totals(cell.total, cell.total),
            "result": cell.outcome.result.name.lower(),
            "mark": words.mark(cell.outcome),
            "says": words.RESULTS[cell.outcome.result],
        }
        for cell in promises.strip(round_)
        if cell.outcome
    ]


def _bet(party: Party, player: Player) -> Json | None:
    limits, means = party.limits_for(player), player.means
    if (
        not party.can_bet
        or party.just_cashed_out
        or party.now.is_banned(player)
        or limits.least > limits.most
    ):
        return None
    shares = {
        words.LEAST: limits.least,
        labels.HALF: limits.clamp(means // 2),
        labels.ALL_IN if limits.most == means else labels.LIMIT: limits.most,
    }
    return {
        "bet": order(party, Answer(player.id, limits.least)),
        "sit_out": order(party, Answer(player.id, SITS_OUT)),
        "answered": player.wager is not None,
        "suggestion": str(limits.clamp(player.wager or player.last_bet)),
        "hint": table_words.bet_hint(limits, party.now.coin, None),
        "shares": [{"label": label, "amount": str(gold)} for label, gold in shares.items()],
    }


def _actions(party: Party, player: Player) -> list[Json]:
    round_ = player.private_round
    if round_ is None or not player.playing or player.awaits_house or party.now.halted:
        return []
    if player.cup or isinstance(round_.prompt, Reach):
        return [button(sleight_words.LET_LIE, order(party, Show(player.id)), words.showing(round_), True)]
    if isinstance(round_.prompt, Roll) and party.now.rolls_real_dice(player):
        return []  # `seat_forms` asks for the faces
    if isinstance(round_.prompt, Roll):
        return [button(words.THROW, order(party, Throw(player.id)), words.OR_FLICK, True) | {"flick": True}]
    assert isinstance(round_.prompt, Choose)
    safe = round_.prompt.options[0].choice
    return [
        button(CHOICES[choice], None, labels.purse_short(short))
        if (short := shortfall(player, choice))
        else button(
            CHOICES[choice], order(party, Decide(player.id, choice)), _offer(round_, choice), choice is safe
        )
        for choice, _ in round_.prompt.options
    ]


def _sleights(party: Party, player: Player) -> list[Json]:
    """For each die, the touches that could pay more. If tips pay only together, all are listed."""
    round_ = None if party.now.halted else player.private_round
    if not (round_ and isinstance(round_.prompt, Reach) and isinstance(state := round_.state, WithSleights)):
        return []
    options = round_.prompt.options
    gains = [option for option in options if state.better_sides(option)]
    tips = tuple(option for option in options if option.touch.side)
    if not set(gains) & set(tips) and state.can_rise_by(tips):
        gains = [option for option in options if option in gains or option in tips]
    by_die = {lying: [each for each in gains if state.lying(each.touch) == lying] for lying in state.thrown}
    return [
        {
            "die": {"sides": lying.die.sides, "face": lying.side},
            "label": words.die(lying, state.bets),
            "buttons": [_touch(party, player, round_, option) for option in offered],
        }
        for lying, offered in by_die.items()
        if offered
    ]


def _touch(party: Party, player: Player, round_: Round, option: TouchOption) -> Json:
    if side := option.touch.side:
        label, gain = words.tip_to(side), words.payout(promises.if_turned(round_, option, side))
    else:
        label, gain = (
            words.FLICK,
            words.reroll(sleight_words.flick_odds(touch_choices.flick_odds(round_, option))),
        )
    return button(label, order(party, Cheat(player.id, option.touch)), words.priced(gain, option))


def _pay(party: Party, player: Player) -> Json:
    now = party.now
    debts = {other.id: money.owed(now, player.id, other.id) for other in now.players}
    return {
        "debts": money_words.debts(Closing.of(now)),
        "payees": [
            {
                "player": other.id,
                "name": other.name,
                "buttons": [
                    button(label, order(party, money.Pay(action, player.id, other.id, 1)))
                    for action, label in power_words.PAYMENTS.items()
                    if action is not Action.REPAY or debts[other.id]
                ],
            }
            for other in now.players
            if other is not player and (other.seated or debts[other.id])
        ],
    }


def _news(party: Party, player: Player) -> str:
    """The latest change to the purse that the dice did not make, until the player next bets or throws."""
    row = next((row for row in party.ledger[: -NEWS_ROWS - 1 : -1] if row.player == player.id), None)
    told = row and not row.voided and row.action in (*money.PAYMENTS, Action.ADJUST, Action.CHECK_IN)
    return words.news(row) if row and told else ""
