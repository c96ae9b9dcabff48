"""What becomes of a cheat who has been caught. Play is stopped until one of these lets it go on."""

from dataclasses import dataclass, replace
from typing import ClassVar

from play.party import bets
from play.party.coins import rounded
from play.party.command import Command, Gold
from play.party.details import Deed, Did
from play.party.ledger import Action
from play.party.refusal import Reason, Refusal
from play.party.standing import Player, Standing
from play.party.state import Party
from play.party.story.checks import CheckCommand
from play.party.story.details import Pleaded, Sentenced
from play.party.story.values import Accusation, Difficulty, Ruling

USUAL_DIFFICULTY = 15


@dataclass(frozen=True)
class Sentence(Command):
    """A fine and forfeited winnings go to the house, and count as lost. A pardon also lifts a ban."""

    TAG: ClassVar = "sentence"
    player: int
    ruling: Ruling
    gold: Gold = 0
    """The fine."""

    def make(self, party: Party) -> None:
        player, here = party.now.player(self.player), party.now.place.id
        if not (player.accused or (self.ruling is Ruling.PARDON and party.now.is_banned(player))):
            raise Refusal(Reason.NOTHING_TO_RULE)
        with party.acting(Deed(Did.RULING), correcting=True):
            bets.take_back(party, player.id)
            taken = {Ruling.FINE: self.gold, Ruling.FORFEIT: winnings(party.now, player)}.get(self.ruling, 0)
            banned_from = [place for place in player.banned_from if place != here]
            banned_from += [here] if self.ruling is Ruling.BAN else []
            party.now = party.now.changing(player.id, accused=None, banned_from=tuple(banned_from))
            party.credit(player.id, -taken)
            party.write(player.id, Action.RULING, Sentenced(self.ruling), -taken, net=-taken or None)


@dataclass(frozen=True)
class AllowPlea(Command):
    TAG: ClassVar = "allow_plea"
    player: int
    difficulty: Difficulty

    def make(self, party: Party) -> None:
        accused = party.now.player(self.player).accused
        if accused is None or accused.pleaded:
            raise Refusal(Reason.NO_PLEA)
        with party.acting(Deed(Did.RULING), correcting=True):
            party.now = party.now.changing(self.player, accused=replace(accused, difficulty=self.difficulty))


@dataclass(frozen=True)
class Plead(CheckCommand):
    """Try to talk their way out. If that fails, the game master still has to rule."""

    TAG: ClassVar = "plead"

    def make(self, party: Party) -> None:
        accused = party.now.player(self.player).accused
        if accused is None or accused.difficulty is None:
            raise Refusal(Reason.NO_PLEA)
        plea = Pleaded(self.roll(party), self.bonus, accused.difficulty)
        with party.acting(Deed(Did.PLEA), self.player, correcting=True):
            party.now = party.now.changing(
                self.player, accused=None if plea.believed else Accusation(pleaded=True)
            )
            party.write(self.player, Action.RULING, plea)


def winnings(now: Standing, player: Player) -> int:
    """As much of tonight's winnings as the player still holds."""
    return max(0, min(player.means, rounded(player.won_tonight, now.coin)))


def usual_fine(player: Player) -> int:
    """Twice the bet that they cheated on, or all that they have."""
    return min(player.means, 2 * (player.round.bet if player.round else player.last_bet))
