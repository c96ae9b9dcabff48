"""Mending the round in play, or the last one. Only the house's own die touches more than one player."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from play.party.booking import book, rebook
from play.party.command import Command, SomeGold, Stamp
from play.party.details import BetChanged, DealtIn, Deed, Detail, Did, DieChanged, TakenBack
from play.party.disguise import flattened, replayed
from play.party.ledger import Action
from play.party.moves import lift_cup
from play.party.refusal import Reason, Refusal
from play.party.standing import Player
from play.party.state import Party
from play.round import DieRolled, Round
from rules.catalogue import GAMES
from rules.dice import HOUSE, Die
from rules.machine import Reach, Roll


class Thrown(NamedTuple):
    move: int
    """The die's place among the round's moves."""
    die: Die
    face: int


@dataclass(frozen=True)
class Correction(Command):
    UPSETS: ClassVar = True

    def moment(self, party: Party) -> Stamp:
        return (party.revision, party.now.number)


@dataclass(frozen=True)
class Undo(Correction):
    """Take back the latest change. The generator is not wound back."""

    TAG: ClassVar = "undo"

    def moment(self, party: Party) -> Stamp:
        return (party.revision, party.rows, sum(bool(player.cup) for player in party.now.players))

    def make(self, party: Party) -> None:
        party.keep_house_rolls()
        party.undo()


@dataclass(frozen=True)
class ChangeDie(Correction):
    """Set one die of one player's round, or with no face roll it again."""

    player: int
    move: int
    face: int | None = None

    def make(self, party: Party) -> None:
        dice = dice_of(correctable(party.now.player(self.player)))
        thrown = next((each for each in dice if each.move == self.move), None)
        _change_dice(party, [self.player], thrown, self.face, self.player)


@dataclass(frozen=True)
class ChangeHouseDie(Correction):
    """Everyone's dice stand, and are read against the new number."""

    face: int | None = None

    def make(self, party: Party) -> None:
        ids = [player.id for player in party.now.players if player.round]
        _change_dice(party, ids, house_die(party), self.face, None)


@dataclass(frozen=True)
class ChangeBet(Correction):
    player: int
    gold: SomeGold

    def make(self, party: Party) -> None:
        if (round_ := party.now.player(self.player).round) is None:
            raise Refusal(Reason.NO_ROUND, name=party.now.player(self.player).name)
        with party.acting(Deed(Did.CHANGE_BET), self.player, correcting=True):
            wanted = Round(round_.game, self.gold, round_.terms, round_.moves)
            _rebook(party, self.player, wanted, Action.CORRECT, BetChanged(round_.bet, self.gold))
            party.now = party.now.changing(self.player, last_bet=self.gold, last_wager=self.gold)


@dataclass(frozen=True)
class DealIn(Correction):
    """Give a player who was left out a bet in the round that the others have had."""

    player: int
    gold: SomeGold

    def make(self, party: Party) -> None:
        player, others = party.now.player(self.player), [p.round for p in party.now.players if p.round]
        if player.round or not player.seated or not others:
            raise Refusal(Reason.CANNOT_DEAL_IN)
        if party.now.is_banned(player):
            raise Refusal(Reason.BANNED, name=player.name)
        shared = others[0].moves[:1] if GAMES[party.game].one_house_roll else ()
        if self.gold > player.gold:
            raise Refusal(Reason.SHORT, name=player.name, gold=self.gold - player.gold)
        with party.acting(Deed(Did.DEAL_IN), player.id, correcting=True):
            party.void(player.id, party.now.number, 0)
            party.now = party.now.changing(player.id, staked=None)
            party.write(player.id, Action.CORRECT, DealtIn(), round=party.now.number)
            for step in Round(party.game, self.gold, player.terms(others[0].terms.rules), shared).steps():
                book(party, player.id, step)
            party.now = party.now.changing(player.id, last_bet=self.gold, last_wager=self.gold, covered=False)


@dataclass(frozen=True)
class TakeBackMove(Correction):
    player: int

    def make(self, party: Party) -> None:
        player = party.now.player(self.player)
        if (earlier := before_last_move(player)) is None:
            raise Refusal(Reason.NO_MOVE)
        with party.acting(Deed(Did.TAKE_BACK), player.id, correcting=True):
            party.now = party.now.changing(player.id, cup=())
            _rebook(party, player.id, earlier, Action.CORRECT, TakenBack())


def correctable(player: Player) -> Round:
    """The player's round as it is corrected. That gives secret sleights back, so that it gives none away."""
    if player.round is None:
        raise Refusal(Reason.NO_ROUND, name=player.name)
    return flattened(player.round) if player.covered else player.round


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


def before_last_move(player: Player) -> Round | None:
    """The round as it was before the player's last throw, choice or open sleight."""
    if player.cup:
        return player.round
    for round_, _ in reversed(correctable(player).steps()[:-1]):
        for_the_house = isinstance(round_.prompt, Roll) and round_.prompt.by_house
        if not (for_the_house or (player.covered and isinstance(round_.prompt, Reach))):
            return round_
    return None


def _change_dice(
    party: Party, ids: list[int], thrown: Thrown | None, face: int | None, whose: int | None
) -> None:
    """What followed a changed die stands while it still makes sense. The player is asked for the rest."""
    if thrown is None:
        raise Refusal(Reason.NO_SUCH_DIE)
    if face is not None and face not in thrown.die.rolls:
        raise Refusal(Reason.NO_SUCH_FACE, sides=thrown.die.sides, face=face)
    face = face or (party.roll_house_die if thrown.die.hand == HOUSE else party.chance.roll)(thrown.die.sides)
    detail = DieChanged(thrown.die.sides, thrown.die.hand == HOUSE, thrown.face, face)
    with party.acting(Deed(Did.CHANGE_DIE, move=detail), whose, correcting=True):
        for id_ in ids:
            lift_cup(party, id_)
            player = party.now.player(id_)
            round_ = correctable(player)
            moves = (*round_.moves[: thrown.move], face, *round_.moves[thrown.move + 1 :])
            _rebook(party, id_, replayed(round_, moves, player.covered), Action.REROLL, detail)


def _rebook(party: Party, id_: int, wanted: Round, action: Action, detail: Detail) -> None:
    party.keep_house_rolls()
    rebook(party, id_, wanted, action, detail)
