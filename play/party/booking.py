"""Writes a player's round into the books, a step at a time, and takes steps out again."""

from play.party.books import Books
from play.party.ledger import Action
from play.party.standing import Check
from play.round import DieRolled, Round, Step
from rules.dice import HOUSE
from rules.machine import DieTurned, LetLie
from rules.sleights import DealerLooked, Touched
from rules.touches import MOST_SLEIGHTS


def book(books: Books, id_: int, step: Step) -> None:
    """A step of the round in play, and the round's end if the step brought it."""
    player, round_ = books.now.player(id_), step.round
    before = player.round.stake if player.round else 0
    raised = max(0, round_.stake - before)
    place = {"round": books.now.number, "moves": len(round_.moves)}
    action, detail = _told(step, player.check)
    books.write(id_, action, detail, -raised, **place)
    _set_round(books, id_, round_)
    if round_.over:
        net, lines = round_.net, round_.settlement.lines
        books.write(id_, Action.SETTLE, f"net {net:+}", before + net, net=net, lines=lines, **place)


def rebook(books: Books, id_: int, wanted: Round, action: Action, detail: str) -> None:
    """Put another round in the place of a player's. The steps that the two begin with keep their rows."""
    old = books.now.player(id_).round
    assert old is not None
    steps = wanted.steps()
    pairs = zip(old.steps(), steps, strict=False)
    shared = [theirs.round for ours, theirs in pairs if ours.round == theirs.round]
    kept, number = shared[-1] if shared else None, books.now.number
    books.void(id_, number, len(kept.moves) + 1 if kept else 0)
    _set_round(books, id_, kept)
    if change := (kept.balance if kept else 0) - old.balance:
        books.write(id_, Action.UNDO, detail, change, round=number, voided=True)
    books.write(id_, action, detail, round=number)
    for step in steps[len(shared) :]:
        book(books, id_, step)


def _set_round(books: Books, id_: int, round_: Round | None) -> None:
    player = books.now.player(id_)
    won = (_net(round_) - _net(player.round)) * books.now.coin.worth
    sleights = player.sleights + _spent(player.round) - _spent(round_)
    books.now = books.now.changing(
        id_,
        round=round_,
        won=player.won + won,
        won_tonight=player.won_tonight + won,
        sleights=max(0, min(sleights, MOST_SLEIGHTS)),
    )


def _net(round_: Round | None) -> int:
    return round_.net if round_ else 0


def _spent(round_: Round | None) -> int:
    return sum(option.cost for option in round_.facts.touches) if round_ else 0


def _told(step: Step, check: Check | None) -> tuple[Action, str]:
    if not step.round.moves:
        return Action.BET, ""
    if rolled := [event for event in step.events if isinstance(event, DieRolled)]:
        faces = " ".join(str(event.side) for event in rolled)
        return Action.THROW, f"{'house' if rolled[0].die.hand == HOUSE else 'dice'} {faces}"
    if any(isinstance(event, Touched) for event in step.events):
        return Action.SLEIGHT, _sleight(step, check)
    move = step.round.moves[-1]
    return Action.CHOOSE, LetLie.TAG if isinstance(move, LetLie) else str(move)


def _sleight(step: Step, check: Check | None) -> str:
    words = ""
    for event in step.events:
        match event:
            case Touched(option, die):
                words = f"{'tip' if option.touch.side else 'flick'} die {2 * die.hand + die.slot + 1}"
            case DealerLooked(roll, caught_to):
                against = f"{check.bonus:+} against {check.difficulty}" if check else ""
                words += f" (check {roll}{against}: {'caught' if roll <= caught_to else 'unseen'})"
            case DieTurned(side=side):
                words += f" to {side}"
    return words
