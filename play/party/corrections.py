"""Mending the round in play, or the last one. Only the house's own die touches more than one player."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from play.party.booking import book, rebook
from play.party.ledger import Action
from play.party.state import Party
from play.round import DieRolled, Round
from rules.catalogue import GAMES
from rules.dice import HOUSE, Die
from rules.machine import LetLie, Move, Reach, Refused, Roll


class Thrown(NamedTuple):
    move: int
    """The die's place among the round's moves."""
    die: Die
    face: int


def dice_of(round_: Round) -> list[Thrown]:
    """A player's dice, and the house's where it rolls for each player apart."""
    dice, so_far = [], Round(round_.game, round_.bet, round_.terms)
    for index, move in enumerate(round_.moves):
        so_far, events = so_far.after(move)
        dice += [Thrown(index, event.die, event.side) for event in events if isinstance(event, DieRolled)]
    return dice[1:] if GAMES[round_.game].one_house_roll else dice


def house_die(party: Party) -> Thrown | None:
    """The one roll that everybody is up against, if the game has one and it has been made."""
    game = GAMES[party.game]
    for player in party.now.players if game.one_house_roll else ():
        if player.round and player.round.moves and isinstance(face := player.round.moves[0], int):
            return Thrown(0, Die(game.house_dice[0], HOUSE), face)
    return None


def change_die(party: Party, id_: int, thrown: Thrown, face: int | None = None) -> None:
    """Set one die of one player's round, or with no face roll it again."""
    if thrown not in dice_of(_round_of(party, id_)):
        raise Refused("that die is not on the table")
    _change_dice(party, [id_], thrown, face, id_)


def change_house_die(party: Party, face: int | None = None) -> None:
    """Everyone's dice stand, and are read against the new number."""
    if (thrown := house_die(party)) is None:
        raise Refused("the house has not rolled for everyone")
    _change_dice(party, [player.id for player in party.now.players if player.round], thrown, face, None)


def change_bet(party: Party, id_: int, bet: int) -> None:
    round_ = _round_of(party, id_)
    with party.acting("corrected bet", id_, correcting=True):
        wanted = Round(round_.game, bet, round_.terms, round_.moves)
        _rebook(party, id_, wanted, Action.CORRECT, f"bet from {round_.bet} to {bet}")
        party.now = party.now.changing(id_, last_bet=bet, last_wager=bet)


def deal_in(party: Party, id_: int, bet: int) -> None:
    """Give a player who was left out a bet in the round that the others have had."""
    player, others = party.now.player(id_), [each.round for each in party.now.players if each.round]
    if player.round or not player.seated or not others:
        raise Refused("there is no round that they could be dealt into")
    shared = others[0].moves[:1] if GAMES[party.game].one_house_roll else ()
    if bet > player.gold:
        raise Refused(f"{player.name}'s purse would be {bet - player.gold:,} short")
    with party.acting("late bet", id_, correcting=True):
        party.void(id_, party.now.number, 0)
        party.write(id_, Action.CORRECT, "dealt in", round=party.now.number)
        for step in Round(party.game, bet, player.terms(others[0].terms.rules), shared).steps():
            book(party, id_, step)
        party.now = party.now.changing(id_, last_bet=bet, last_wager=bet)


def before_last_move(round_: Round) -> Round | None:
    """The round as it was before the player's last throw, choice or sleight."""
    earlier = (step.round for step in reversed(round_.steps()[:-1]))
    return next(
        (each for each in earlier if not (isinstance(each.prompt, Roll) and each.prompt.by_house)), None
    )


def take_back_move(party: Party, id_: int) -> None:
    if (earlier := before_last_move(_round_of(party, id_))) is None:
        raise Refused("they have made no move")
    with party.acting("move taken back", id_, correcting=True):
        _rebook(party, id_, earlier, Action.CORRECT, "last move taken back")


def _change_dice(party: Party, ids: list[int], thrown: Thrown, face: int | None, whose: int | None) -> None:
    if face is not None and face not in thrown.die.rolls:
        raise Refused(f"a d{thrown.die.sides} cannot show {face}")
    face = face or party.chance.roll(thrown.die.sides)
    house = "house's " if thrown.die.hand == HOUSE else ""
    detail = f"{house}d{thrown.die.sides} from {thrown.face} to {face}"
    with party.acting(f"change of the {detail}", whose, correcting=True):
        for id_ in ids:
            round_ = _round_of(party, id_)
            moves = (*round_.moves[: thrown.move], face, *round_.moves[thrown.move + 1 :])
            _rebook(party, id_, _as_far_as_legal(round_, moves), Action.REROLL, detail)


def _rebook(party: Party, id_: int, wanted: Round, action: Action, detail: str) -> None:
    party.keep_house_rolls()
    rebook(party, id_, wanted, action, detail)


def _as_far_as_legal(like: Round, moves: Iterable[Move]) -> Round:
    """What followed a changed die stands while it still makes sense. The player is asked for the rest."""
    round_ = whole = Round(like.game, like.bet, like.terms)
    with suppress(Refused):
        for move in moves:
            if not (isinstance(move, LetLie) and not isinstance(round_.prompt, Reach)):
                round_ = round_.after(move).round
                whole = whole if round_.in_mid_throw else round_
    return whole


def _round_of(party: Party, id_: int) -> Round:
    player = party.now.player(id_)
    if player.round is None:
        raise Refused(f"{player.name} has no round to correct")
    return player.round
