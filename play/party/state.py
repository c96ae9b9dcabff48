"""The game master's table: several players' rounds against one house, played in any order."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from play.chance import Chance
from play.fields import Count, Positive
from play.party.books import Books
from play.party.standing import FEWEST_PLAYERS, Player
from play.party.story import scores
from play.round import DieRolled, Round
from play.sitting import Limits
from rules.catalogue import GAMES
from rules.dice import HOUSE
from rules.machine import Faces, Roll

MOST_SEEN = 60


@dataclass
class Party(Books):
    chance: Chance = field(default_factory=Chance)
    seen: dict[str, Positive] = field(default_factory=dict)
    """Rolls of the house that left the table in a correction. Everyone saw them, so they stand."""
    revision: Count = 0
    """How many undos, corrections and the like there have been. Each makes the commands on their way late."""
    corrections: Count = 0
    """How many of those were undos and corrections, of which the phones are told."""
    done: dict[str, list[str]] = field(default_factory=dict)
    """The ids of each actor's latest commands, so that a retry does nothing twice."""
    secretive: bool = False
    """Whether it has been played with phones, so that the window keeps skills and sleights to itself."""
    hosted: bool = field(default=False, init=False, compare=False)
    """While phones are invited, each command draws a fresh seed, so no copy of the party foretells a face."""

    @property
    def ready(self) -> bool:
        return len(self.now.seated) >= FEWEST_PLAYERS and bool(self.now.members)

    @property
    def game(self) -> str:
        return self.now.game

    @property
    def keeps_secrets(self) -> bool:
        return self.secretive or self.hosted

    @property
    def betting(self) -> bool:
        return not self.now.playing

    @property
    def can_bet(self) -> bool:
        """Rivals play on by themselves only to finish a contest."""
        now = self.now
        anyone = any(map(now.may_bet, now.seated if now.contest else now.members))
        return self.betting and anyone and not (now.bank_broken or now.halted or scores.decided(now))

    def limits_for(self, player: Player) -> Limits:
        rules, means = self.now.in_force, player.means
        return Limits(rules.least, min(means, rules.most or means))

    def roll_house_die(self, sides: int) -> int:
        """A loaded die is drawn as one with extra sides, which all show the face that it favours."""
        load = self.now.load
        if load is None or load.face > sides:
            return self.chance.roll(sides)
        side = self.chance.roll(sides + load.weight - 1)
        return side if side <= sides else load.face

    def keep_house_rolls(self) -> None:
        for player in self.now.players:
            if player.round:
                self.seen |= dict(self._house_rolls(player.id, player.round))
        self.seen = dict(list(self.seen.items())[-MOST_SEEN:])

    def standing_roll(self, id_: int, round_: Round) -> Faces:
        """The roll that the house made at this point of the round before it was taken back, if any."""
        assert isinstance(round_.prompt, Roll)
        *_, (name, _) = self._house_rolls(id_, round_.after(1).round)
        return (self.seen[name],) if self.seen.get(name) in round_.prompt.dice[0].rolls else ()

    def _house_rolls(self, id_: int, round_: Round) -> Iterator[tuple[str, int]]:
        """Each under a name that it would have again, were the round taken back and replayed."""
        whose, dice = "all" if GAMES[self.game].one_house_roll else id_, list[int]()
        for event in round_.events:
            if isinstance(event, DieRolled) and event.die.hand == HOUSE:
                dice.append(sides := event.die.sides)
                yield f"{self.game} {self.now.number} {whose} d{sides} {dice.count(sides)}", event.side
