"""The game master's table: several purses against one house, with everything in a ledger."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from play.chance import Chance
from play.fields import Positive
from play.party.ledger import Action, Entry
from play.party.standing import FEWEST_PLAYERS, MOST_PLAYERS, Player, Standing
from play.real_dice import RealDice
from play.round import DieRolled, Round, Step
from play.settlement import Line
from play.sitting import Limits, Sitting
from play.terms import Terms
from rules.catalogue import GAMES
from rules.dice import HOUSE
from rules.house import PUBLISHED, HouseRules
from rules.machine import Choice, Faces, Refused, Roll

UNDO_DEPTH = 30


class Coin(StrEnum):
    GOLD = auto()
    SILVER = auto()
    COPPER = auto()


@dataclass(frozen=True)
class Past:
    """How the party stood before something that can be undone."""

    standing: Standing
    player: str
    what: str
    dice: tuple[Positive, ...] = ()
    faces: tuple[Positive, ...] = ()
    by_house: bool = False


@dataclass
class Party(Sitting):
    name: str
    coin: Coin = Coin.GOLD
    least: Positive = 1
    most: Positive | None = None
    rules: HouseRules = PUBLISHED
    real_dice: RealDice = field(default_factory=RealDice)
    chance: Chance = field(default_factory=Chance)
    now: Standing = field(default_factory=Standing)
    past: list[Past] = field(default_factory=list)
    ledger: list[Entry] = field(default_factory=list)
    granted: tuple[Positive, ...] = ()
    """The faces that a granted reroll has fixed for the next throw."""

    def __post_init__(self) -> None:
        if self.most is not None and self.most < self.least:
            raise ValueError("its highest bet is under its lowest")
        for standing in (self.now, *(past.standing for past in self.past)):
            house_rolls = {player.round.moves[:1] for player in standing.players if player.round}
            if GAMES[standing.game].one_house_roll and len(house_rolls) > 1:
                raise ValueError("its players are up against different rolls of the house")
        names = [player.name for player in self.now.players]
        for past in self.past:
            if [player.name for player in past.standing.players] != names:
                raise ValueError("it could be undone to other players")
            if past.dice or past.faces:
                _check_throw(past.standing.turn(self.least), past.faces, past.dice)
        if self.granted:
            _check_throw(self.turn, self.granted)

    @property
    def ready(self) -> bool:
        return len(self.now.seated) >= FEWEST_PLAYERS

    @property
    def turn(self) -> Player | None:
        return self.now.turn(self.least)

    @property
    def game(self) -> str:
        return self.now.game

    @property
    def round(self) -> Round | None:
        return self.turn.round if self.turn else None

    @property
    def gold(self) -> int:
        return self.turn.gold if self.turn else 0

    @property
    def limits(self) -> Limits:
        return Limits(self.least, min(self.gold, self.most or self.gold))

    def terms(self, bet: int) -> Terms:
        return Terms(self.rules)

    def sit_out(self) -> None:
        player = self.turn
        if player is None or not self.betting:
            raise Refused("nobody is being asked to bet")
        self._remember(player, "sitting out")
        self._change(player, Action.SIT_OUT, answered=True)
        self._move_on()

    def check_seat(self, name: str) -> None:
        known = self.now.named(name)
        if known and known.seated:
            raise Refused(f"{known.name} is already at the table")
        if len(self.now.seated) >= MOST_PLAYERS:
            raise Refused(f"the table seats {MOST_PLAYERS}")
        if not self.now.between_rounds:
            raise Refused("players join between rounds")

    def join(self, name: str, gold: int) -> None:
        """Seat a player. One who comes back keeps their winnings in the results."""
        self.check_seat(name)
        self._between_rounds()
        known, colour = self.now.named(name), self.now.free_colour(0)
        player = known or Player(name, colour, 0)
        if not known:
            self.now = replace(self.now, players=(*self.now.players, player))
        self._change(player, Action.JOIN, change=gold - player.gold, seated=True, colour=colour)

    def recolour(self, player: Player) -> None:
        self.now = self.now.changing(player, colour=self.now.free_colour(player.colour))

    def leave(self, player: Player) -> None:
        self._between_rounds()
        self._change(player, Action.LEAVE, seated=False)

    def change_game(self, game: str) -> None:
        self._between_rounds()
        self.now = replace(self.now, game=game)

    def set_limits(self, least: int, most: int | None) -> None:
        if most is not None and most < least:
            raise Refused("the highest bet cannot be under the lowest")
        self._between_rounds()
        self.least, self.most = least, most

    def adjust(self, player: Player, gold: int) -> None:
        self._remember(player, "adjustment")
        self._change(player, Action.ADJUST, change=gold - player.gold)
        self._move_on()

    def undo(self) -> None:
        """Take back the last bet, choice or throw. The generator is not wound back."""
        if not self.past:
            raise Refused("there is nothing to undo")
        past = self.past.pop()
        self._go_back(past, Action.UNDO, past.what)

    def grant_reroll(self, index: int, face: int | None = None) -> None:
        """Take the last throw back. The next has the same faces, but for this one die."""
        if not self.past or not self.past[-1].faces:
            raise Refused("only the last throw can be rerolled")
        past = self.past[-1]
        sides, faces = past.dice[index], list(past.faces)
        if face is not None and not 1 <= face <= sides:
            raise Refused(f"a d{sides} cannot show {face}")
        faces[index] = face or self.chance.roll(sides)
        self._go_back(self.past.pop(), Action.REROLL, f"d{sides} from {past.faces[index]} to {faces[index]}")
        self.granted = tuple(faces)

    def throw(self, faces: Iterable[int] = ()) -> Step:
        granted, self.granted = self.granted, ()
        return super().throw(granted or faces)

    def settled_since(self, entry: int) -> list[str]:
        """Whose rounds have ended since the ledger had this many entries."""
        return [e.player for e in self.ledger[entry:] if e.action is Action.SETTLE]

    def _book(self, step: Step, change: int) -> None:
        player, round_ = self.turn, step.round
        assert player is not None
        rolled = [event for event in step.events if isinstance(event, DieRolled)]
        by_house = bool(rolled) and rolled[0].die.hand == HOUSE
        if not round_.moves:
            self._remember(player, f"bet of {round_.bet}")
            self._change(player, Action.BET, change=change, round=round_, answered=True, last_bet=round_.bet)
        elif isinstance(round_.moves[-1], Choice):
            self._remember(player, f"choice to {round_.moves[-1]}")
            self._play(player, round_, Action.CHOOSE, round_.moves[-1])
        else:
            faces = " ".join(str(event.side) for event in rolled)
            # A drawn house roll follows at once on a bet or a choice, and is undone with it.
            if not by_house or self.real_dice.house:
                self._remember(player, f"roll of {faces}", rolled)
            shared = by_house and GAMES[self.game].one_house_roll
            for other in [p for p in self.now.players if p.playing] if shared else [player]:
                theirs = other.round.after(rolled[0].side)[0] if shared and other.round else round_
                self._play(other, theirs, Action.THROW, f"{'house' if by_house else 'dice'} {faces}")
        self._move_on()

    def _play(self, player: Player, round_: Round, action: Action, detail: str) -> None:
        """Book a move, and then the round's end if the move brought it."""
        raised = max(0, round_.stake - player.stake)
        self._change(player, action, detail, -raised, round=round_)
        if round_.over:
            back = player.stake + round_.net
            won, lines = player.won + round_.net, round_.settlement.lines
            self._change(player, Action.SETTLE, f"net {round_.net:+}", back, lines, won=won)

    def _change(
        self,
        player: Player,
        action: Action,
        detail: str = "",
        change: int = 0,
        lines: tuple[Line, ...] = (),
        **changes: object,
    ) -> None:
        gold = (self.now.named(player.name) or player).gold + change
        self.now = self.now.changing(player, gold=gold, **changes)
        self._write(player.name, action, detail, change, gold, lines)

    def _write(
        self, name: str, action: Action, detail: str, change: int, gold: int, lines: tuple[Line, ...] = ()
    ) -> None:
        now = self.now
        self.ledger.append(
            Entry(now.number, now.game, name, action, str(detail), change, gold, now.house, lines)
        )

    def _remember(self, player: Player, what: str, rolled: Sequence[DieRolled] = ()) -> None:
        dice = tuple(event.die.sides for event in rolled)
        faces = tuple(event.side for event in rolled)
        by_house = any(event.die.hand == HOUSE for event in rolled)
        self.past = [*self.past[1 - UNDO_DEPTH :], Past(self.now, player.name, what, dice, faces, by_house)]

    def _go_back(self, past: Past, action: Action, detail: str) -> None:
        undone, self.now, self.granted = self.now, past.standing, ()
        for then, since in zip(self.now.players, undone.players, strict=True):
            if then.gold != since.gold or then.name == past.player:
                self._write(then.name, action, detail, then.gold - since.gold, then.gold)

    def _move_on(self) -> None:
        if self.turn is None:
            self.now = self.now.cleared()

    def _between_rounds(self) -> None:
        """Refuse during a round. What follows cannot be undone, nor can anything before it."""
        if not self.now.between_rounds:
            raise Refused("wait until the round is over")
        self.now, self.past = self.now.cleared(), []


def _check_throw(player: Player | None, faces: Faces, sides: tuple[int, ...] | None = None) -> None:
    """Refuse saved faces that are not the player's next throw."""
    prompt = player.round.prompt if player and player.round else None
    dice = prompt.dice if isinstance(prompt, Roll) else ()
    fit = len(faces) == len(dice) and all(face in die.rolls for die, face in zip(dice, faces, strict=True))
    if not fit or sides not in (None, tuple(die.sides for die in dice)):
        raise ValueError("it holds a throw that nobody could make")
