"""The game master's table as a sitting: several players' rounds against one house, each in turn."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from play.chance import Chance
from play.fields import Positive
from play.party.booking import book
from play.party.books import Books, UndoStep
from play.party.standing import FEWEST_PLAYERS, Player
from play.round import DieRolled, Round, Step
from play.sitting import Landings, Limits, Sitting, on_open_felt
from play.terms import Terms
from rules.catalogue import GAMES
from rules.dice import HOUSE
from rules.machine import Choice, Faces, Move, Pick, Refused, Roll, Touch

MOST_SEEN = 60


@dataclass
class Party(Books, Sitting):
    chance: Chance = field(default_factory=Chance)
    seen: dict[str, Positive] = field(default_factory=dict)
    """Rolls of the house that left the table in a correction. Everyone saw them, so they stand."""

    @property
    def ready(self) -> bool:
        return len(self.now.seated) >= FEWEST_PLAYERS

    @property
    def turn(self) -> Player | None:
        """The next to play, or else the next to bet."""
        return next(iter(self.now.playing or self.now.unanswered), None)

    @property
    def game(self) -> str:
        return self.now.game

    @property
    def round(self) -> Round | None:
        return next((player.round for player in self.now.playing), None)

    @property
    def gold(self) -> int:
        return self.turn.gold if self.turn else 0

    @property
    def can_bet(self) -> bool:
        now = self.now
        anyone = any(player.gold + player.stake >= now.in_force.least for player in now.seated)
        return self.betting and anyone and not now.bank_broken

    @property
    def limits(self) -> Limits:
        return self.limits_for(self.turn) if self.turn else Limits(1, 1)

    def limits_for(self, player: Player) -> Limits:
        rules, means = self.now.in_force, player.gold + (player.wager or 0)
        return Limits(rules.least, min(means, rules.most or means))

    def terms(self, bet: int) -> Terms:
        return Terms(self.now.in_force.house)

    def throw(
        self, faces: Iterable[int] = (), pick: Pick | None = None, landings: Landings = on_open_felt
    ) -> Step:
        return super().throw(tuple(faces) or self._standing_roll(), pick, landings)

    def undo(self) -> UndoStep:
        """The generator is not wound back."""
        self.keep_house_rolls()
        return super().undo()

    def keep_house_rolls(self) -> None:
        for player in self.now.players:
            if player.round:
                self.seen |= dict(self._house_rolls(player.id, player.round))
        self.seen = dict(list(self.seen.items())[-MOST_SEEN:])

    def _house_rolls(self, id_: int, round_: Round) -> Iterator[tuple[str, int]]:
        """Each under a name that it would have again, were the round taken back and replayed."""
        whose, dice = "all" if GAMES[self.game].one_house_roll else id_, list[int]()
        for event in round_.events:
            if isinstance(event, DieRolled) and event.die.hand == HOUSE:
                dice.append(sides := event.die.sides)
                yield f"{self.game} {self.now.number} {whose} d{sides} {dice.count(sides)}", event.side

    def _standing_roll(self) -> Faces:
        round_ = self.round
        if not (round_ and self.turn and isinstance(round_.prompt, Roll) and round_.prompt.by_house):
            return ()
        *_, (name, _) = self._house_rolls(self.turn.id, round_.after(1).round)
        return (self.seen[name],) if self.seen.get(name) in round_.prompt.dice[0].rolls else ()

    def _book(self, step: Step, change: int) -> None:
        player = self.turn
        if player is None or player.round is None or not player.playing:
            raise Refused("a party's bets name their player")
        prompt, moves = player.round.prompt, step.round.moves[len(player.round.moves) :]
        by_house = isinstance(prompt, Roll) and prompt.by_house
        shared = by_house and GAMES[self.game].one_house_roll
        players = self.now.playing if shared else [player]
        if by_house and not self.now.real_dice.house:
            one_change = self.following({each.id for each in players})
        else:
            one_change = self.acting(_named(moves, by_house), None if shared else player.id)
        with one_change:
            for each in players:
                book(self, each.id, each.round.after(moves[0]) if each.round and each is not player else step)


def _named(moves: tuple[Move, ...], by_house: bool) -> str:
    first = moves[0]
    if isinstance(first, int):
        return f"{'house roll' if by_house else 'roll'} of {' '.join(map(str, moves))}"
    if isinstance(first, Choice):
        return f"choice to {first}"
    return "sleight" if isinstance(first, Touch) else "choice to let it lie"
