"""Writes a player's round into the books, a step at a time, and takes steps out again."""

from play.party.books import Books
from play.party.details import Cheated, Chose, Detail, OfPlay, Rolled
from play.party.ledger import Action
from play.party.standing import Player
from play.party.story import pledges
from play.party.story.values import Accusation
from play.round import DieRolled, Round, Step
from rules.dice import HOUSE
from rules.machine import Choice, DieTurned
from rules.sleights import DealerLooked, Touched, WithSleights
from rules.touches import MOST_SLEIGHTS

_ACTIONS = {Rolled: Action.THROW, Cheated: Action.SLEIGHT, Chose: Action.CHOOSE}


def book(books: Books, id_: int, step: Step) -> None:
    """A step of the round in play, and the round's end if the step brought it."""
    player, round_ = books.now.player(id_), step.round
    before = player.round.stake if player.round else 0
    raised = max(0, round_.stake - before)
    place = {"round": books.now.number, "moves": len(round_.moves)}
    detail = detail_of(step, player)
    books.write(id_, _ACTIONS[type(detail)] if detail else Action.BET, detail, -raised, **place)
    _set_round(books, id_, round_)
    if round_.over:
        net, lines = round_.net, round_.settlement.lines
        books.write(id_, Action.SETTLE, None, before + net, net=net, lines=lines, **place)
        pledges.settle(books, id_, round_)


def rebook(books: Books, id_: int, wanted: Round, action: Action, detail: Detail) -> None:
    """Put another round in the place of a player's. The steps that the two begin with keep their rows."""
    player = books.now.player(id_)
    old = player.round
    assert old is not None
    steps = wanted.steps()
    pairs = zip(old.steps(), steps, strict=False)
    shared = [theirs.round for ours, theirs in pairs if ours.round == theirs.round]
    kept, number = shared[-1] if shared else None, books.now.number
    books.void(id_, number, len(kept.moves) + 1 if kept else 0)
    pledges.rewind(books, id_, kept)
    _set_round(books, id_, kept)
    if change := balance(player, kept) - balance(player, old):
        books.write(id_, Action.UNDO, detail, change, round=number, voided=True)
    books.write(id_, action, detail, round=number)
    for step in steps[len(shared) :]:
        book(books, id_, step)
    if _caught(old) and _caught(wanted):  # a cheat is ruled on only once
        books.now = books.now.changing(id_, accused=player.accused)


def balance(player: Player, round_: Round | None) -> int:
    """What the player's round has done to their purse at this point."""
    return round_.balance + pledges.advanced(player, round_) if round_ else 0


def _set_round(books: Books, id_: int, round_: Round | None) -> None:
    player = books.now.player(id_)
    won = _net(round_) - _net(player.round)
    sleights = player.sleights + _spent(player.round) - _spent(round_)
    accused = Accusation() if _caught(round_) else None
    books.credit_round(id_, won)
    books.now = books.now.changing(
        id_,
        round=round_,
        sleights=max(0, min(sleights, MOST_SLEIGHTS)),
        accused=player.accused if _caught(round_) == _caught(player.round) else accused,
    )


def _caught(round_: Round | None) -> bool:
    return round_ is not None and round_.facts.caught


def _net(round_: Round | None) -> int:
    return round_.net if round_ else 0


def _spent(round_: Round | None) -> int:
    return sum(option.cost for option in round_.facts.touches) if round_ else 0


def detail_of(step: Step, player: Player) -> OfPlay | None:
    """What the player did in a step that has yet to be booked. A bet has no detail."""
    if not step.round.moves:
        return None
    if rolled := [event for event in step.events if isinstance(event, DieRolled)]:
        return Rolled(tuple(event.side for event in rolled), rolled[0].die.hand == HOUSE)
    if touched := next((event for event in step.events if isinstance(event, Touched)), None):
        return _cheated(touched, step, player)
    move = step.round.moves[-1]
    return Chose(move if isinstance(move, Choice) else None)


def _cheated(touched: Touched, step: Step, player: Player) -> Cheated:
    assert player.round and isinstance(player.round.state, WithSleights)
    die, thrown = touched.die, [lying.die for lying in player.round.state.thrown]
    roll = next((event.roll for event in step.events if isinstance(event, DealerLooked)), None)
    return Cheated(
        tip=touched.option.touch.side is not None,
        die=2 * die.hand + die.slot + 1,
        side=next((event.side for event in step.events if isinstance(event, DieTurned)), None),
        roll=roll,
        check=player.check if roll else None,
        place=thrown.index(die),
    )
