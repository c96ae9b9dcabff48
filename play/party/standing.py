"""Where a party stands at one moment. It is frozen, so that undoing is going back to an old one."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from play.fields import Count, GameName, Positive
from play.round import Round

MOST_PLAYERS = 6
FEWEST_PLAYERS = 2


@dataclass(frozen=True)
class Player:
    name: str
    colour: Annotated[int, lambda colour: 0 <= colour < MOST_PLAYERS]
    gold: Count
    won: int = 0
    """At the table, leaving out what the game master gave or took."""
    seated: bool = True
    last_bet: Positive = 5
    answered: bool = False
    """Has bet or sat out in this round."""
    round: Round | None = None

    @property
    def stake(self) -> int:
        return self.round.stake if self.round else 0

    @property
    def playing(self) -> bool:
        return self.round is not None and not self.round.over


@dataclass(frozen=True)
class Standing:
    players: tuple[Player, ...] = ()
    game: GameName = "giants"
    number: Positive = 1
    """The round being bet on or played."""

    def __post_init__(self) -> None:
        rounds = [player.round for player in self.players if player.round]
        if any(round_.game != self.game or round_.terms.effects for round_ in rounds):
            raise ValueError("a round is not of the party's game")
        if len({player.name.casefold() for player in self.players}) < len(self.players):
            raise ValueError("two players have one name")
        if len(self.seated) > MOST_PLAYERS:
            raise ValueError("it seats too many")

    @property
    def house(self) -> int:
        return -sum(player.won for player in self.players)

    @property
    def seated(self) -> list[Player]:
        return [player for player in self.players if player.seated]

    @property
    def between_rounds(self) -> bool:
        return not any(player.playing for player in self.players)

    def turn(self, least_bet: int) -> Player | None:
        """The next to bet, or else the next to throw. None if nobody can cover the least bet."""
        thrown = any(player.round and player.round.moves for player in self.players)
        to_bet = [] if thrown else [p for p in self.seated if not p.answered and p.gold >= least_bet]
        return next(iter(to_bet or [player for player in self.players if player.playing]), None)

    def named(self, name: str) -> Player | None:
        return next((p for p in self.players if p.name.casefold() == name.casefold()), None)

    def free_colour(self, start: int) -> int:
        """The first colour from `start` on that nobody at the table has, if there is one."""
        taken = {player.colour for player in self.seated}
        colours = ((start + step) % MOST_PLAYERS for step in range(MOST_PLAYERS))
        return next((colour for colour in colours if colour not in taken), start)

    def changing(self, player: Player, **changes: Any) -> Self:
        players = (replace(p, **changes) if p.name == player.name else p for p in self.players)
        return replace(self, players=tuple(players))

    def cleared(self) -> Self:
        """Ready for the next round's bets."""
        played = any(player.round for player in self.players)
        players = tuple(replace(player, answered=False, round=None) for player in self.players)
        return replace(self, players=players, number=self.number + played)
