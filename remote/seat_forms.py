"""What one player can do besides bet and throw: their part in the story, and their sheet."""

from collections.abc import Iterator

from play.party import sheets
from play.party.bets import Answer, StakeThing
from play.party.moves import EnterDice
from play.party.standing import SITS_OUT, Player
from play.party.state import Party
from play.party.story import crooked, scores
from play.party.story.contests import BuyIn, Withdraw
from play.party.story.rulings import Plead
from play.party.story.things import HandOver
from play.party.story.values import BONUSES, Contest
from remote.forms import Json, choice, form, number, submit, typed
from rules.machine import Roll
from words.party import phone as phone_words
from words.party import rulings as ruling_words
from words.party import scene as words
from words.party import sheets as sheet_words
from words.party import table as table_words
from words.party.money import coins


def seat_forms(party: Party, player: Player) -> Iterator[Json]:
    now = party.now
    if player.accused and player.accused.difficulty:
        plead = submit(party, ruling_words.ROLL, Plead(player.id), "bonus", primary=True)
        text = ruling_words.may_plead(player.accused.difficulty)
        yield form("plea", ruling_words.PLEAD, text, [_bonus()], [plead], urgent=True)
    if now.rolls_real_dice(player) and not (now.halted or player.cup or player.awaits_house):
        yield from _real_dice(party, player)
    if now.contest and not scores.rounds_begun(now) and not now.is_banned(player):
        yield _entry(party, player, now.contest)
    if now.owned_by(player.id):
        yield from _things(party, player)
    if sheets.may_check_in(party, player):
        holds = typed("amount", sheet_words.ON_YOUR_SHEET, sheet_words.to_write(now, player))
        check_in = submit(party, sheet_words.CHECK_IN, sheets.CheckIn(player.id, 0), "amount")
        yield form("check_in", sheet_words.CHECK_IN, sheet_words.CHECK_IN_MEANING, [holds], [check_in])
    if crooked.may_call_out(now, player) and party.betting and not now.halted:
        call = submit(party, ruling_words.ROLL, crooked.CallOut(player.id), "bonus", note=words.CALL_OUT_NOTE)
        yield form("call_out", words.CALL_OUT, words.CALL_OUT_MEANING, [_bonus()], [call])
    yield form("sheet", sheet_words.YOUR_SHEET, sheet_words.whole_sheet(now, player), urgent=now.cashed_out)


def _bonus() -> Json:
    return number("bonus", ruling_words.OWN_BONUS, BONUSES, 0)


def _real_dice(party: Party, player: Player) -> Iterator[Json]:
    if not (player.round and isinstance(roll := player.round.prompt, Roll)):
        return
    fields = [
        choice(
            f"faces.{index}",
            phone_words.real_die(die, player.round.state.bets > 1),
            [(0, phone_words.NO_FACE), *((face, str(face)) for face in range(1, die.sides + 1))],
            0,
        )
        for index, die in enumerate(roll.dice)
    ]
    command, names = EnterDice(player.id, (0,) * len(fields)), (field["name"] for field in fields)
    book = submit(party, phone_words.BOOK, command, *names, primary=True)
    yield form("real_dice", phone_words.REAL_DICE, phone_words.REAL_DICE_MEANING, fields, [book], urgent=True)


def _entry(party: Party, player: Player, contest: Contest) -> Json:
    now, entrant = party.now, contest.entrant(player.id)
    things = [thing for thing in now.owned_by(player.id) if now.bet_for(thing) >= contest.buy_in]
    buttons = [submit(party, words.put_up(thing), BuyIn(player.id, thing.id)) for thing in things]
    if entrant is None or entrant.thing is not None:
        buttons.append(submit(party, words.PAY_IN, BuyIn(player.id), note=coins(contest.buy_in, now.coin)))
    if entrant:
        buttons.append(submit(party, words.WITHDRAW, Withdraw(player.id)))
    title, text = words.your_entry(now, contest, player), words.about_entry(now, contest, player)
    return form("entry", title, text, buttons=buttons, urgent=True)


def _things(party: Party, player: Player) -> Iterator[Json]:
    """A player who has only things to bet is asked here, in the place of the usual bet."""
    now, owned = party.now, party.now.owned_by(player.id)
    if party.can_bet and not now.is_banned(player) and (stakeable := now.stakeable(player)):
        buttons = [
            submit(
                party, words.stake(thing), StakeThing(player.id, thing.id), note=words.as_a_bet(now, thing)
            )
            for thing in stakeable
        ]
        broke = player.means < now.in_force.least and player.wager is None
        buttons += [submit(party, table_words.SIT_OUT, Answer(player.id, SITS_OUT))] * broke
        yield form("stake", words.STAKE_A_THING, words.STAKE_MEANING, buttons=buttons, urgent=broke)
    others = [(other.id, other.name) for other in now.seated if other is not player]
    fields = [
        choice(
            "thing", words.THING, ((thing.id, words.with_worth(now, thing)) for thing in owned), owned[0].id
        ),
        choice("owner", words.TO, [*others, (None, words.THE_HOUSE)], others[0][0] if others else None),
    ]
    hand = submit(party, words.HAND_OVER, HandOver(owned[0].id, player.id, None), "thing", "owner")
    yield form("hand_over", words.HAND_A_THING, fields=fields, buttons=[hand])
