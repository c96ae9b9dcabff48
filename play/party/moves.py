"""The moves of a round. A throw may be made under the cup, and is then booked only when it is shown."""

from dataclasses import dataclass, replace
from typing import ClassVar

from play import promises
from play.party.booking import book, detail_of
from play.party.command import Command, PlayerCommand
from play.party.details import Cheated, Deed, Did, Rolled
from play.party.disguise import last_throw
from play.party.refusal import Reason, Refusal
from play.party.standing import Player
from play.party.state import Party
from play.round import Round, Step
from play.sitting import Sitting
from play.terms import Terms
from rules.catalogue import GAMES
from rules.machine import Choice, Choose, Faces, LetLie, Refused, Touch
from rules.touches import DEALERS_DIE, Sleights


@dataclass(frozen=True)
class Throw(PlayerCommand):
    TAG: ClassVar = "throw"
    faces: Faces = ()
    """The faces of real dice. Any that are missing are drawn."""
    openly: bool = False
    """It is made for all to see, even at a table that uses cups."""

    def open_to(self, seat: int) -> bool:
        return super().open_to(seat) and not (self.faces or self.openly)

    def make(self, party: Party) -> None:
        player = party.now.player(self.player)
        if player.cup or player.awaits_house:
            raise Refusal(Reason.ILLEGAL_MOVE)
        with _Turn(party, player) as turn:
            step = turn.throw(self.faces)
        if player.covered or (party.now.uses_cups and not self.openly):
            with party.acting(Deed(Did.THROW), player.id):
                _put_under_cup(party, player, step)
        else:
            _book_openly(party, player, step)


@dataclass(frozen=True)
class Cheat(PlayerCommand):
    """A sleight. One under the cup leaves no trace until the dice are shown, unless it is caught."""

    TAG: ClassVar = "cheat"
    touch: Touch
    check: int | None = None
    face: int | None = None
    """These two are the faces of a real d20, and of a real die that is flicked."""

    def open_to(self, seat: int) -> bool:
        return super().open_to(seat) and self.check is None and self.face is None

    def make(self, party: Party) -> None:
        player = party.now.player(self.player)
        check, skill = self.check, player.round and player.round.terms.first(Sleights)
        if check is None and self.face is not None and skill and skill.check:
            check = party.chance.roll(DEALERS_DIE.sides)
        with _Turn(party, player) as turn:
            step = turn.touch(self.touch, [face for face in (check, self.face) if face is not None])
        if not player.cup:
            _book_openly(party, player, step)
            return
        with party.following({player.id}):
            _put_under_cup(party, player, step)
        if step.round.facts.caught:
            Show(player.id).make(party)


@dataclass(frozen=True)
class Show(PlayerCommand):
    """Let the dice lie, and lift the cup if they are under it."""

    TAG: ClassVar = "show"

    def make(self, party: Party) -> None:
        player = party.now.player(self.player)
        if player.cup and player.private_round:
            faces = tuple(last_throw(player.private_round).values())
            with party.acting(Deed(Did.THROW, move=Rolled(faces)), player.id):
                lift_cup(party, player.id)
            return
        with _Turn(party, player) as turn:
            step = turn.touch(LetLie())
        _book_openly(party, player, step)


@dataclass(frozen=True)
class Decide(PlayerCommand):
    TAG: ClassVar = "decide"
    choice: Choice

    def make(self, party: Party) -> None:
        player = party.now.player(self.player)
        if player.cup:
            raise Refusal(Reason.ILLEGAL_MOVE)
        if short := shortfall(player, self.choice):
            raise Refusal(Reason.SHORT, name=player.name, gold=short)
        with _Turn(party, player) as turn:
            step = turn.choose(self.choice)
        _book_openly(party, player, step)


@dataclass(frozen=True)
class EnterHouseRoll(Command):
    """The face of the house's real die, in this player's round and any other that shares it."""

    player: int
    face: int

    def make(self, party: Party) -> None:
        player = party.now.player(self.player)
        if not player.awaits_house:
            raise Refusal(Reason.ILLEGAL_MOVE)
        whose = None if GAMES[party.game].one_house_roll else player.id
        with party.acting(Deed(Did.THROW, move=Rolled((self.face,), by_house=True)), whose):
            _book_house_roll(party, player, (self.face,))


@dataclass(frozen=True)
class PlayOn(Command):
    """Change nothing but what `apply` adds: a party may have been saved with the house still to roll."""

    def make(self, party: Party) -> None:
        pass


def shortfall(player: Player, choice: Choice) -> int:
    """How much gold the purse lacks for a choice."""
    round_ = player.round
    if not (round_ and isinstance(round_.prompt, Choose)):
        return 0
    return max(0, dict(round_.prompt.options).get(choice, 0) * round_.bet - player.gold)


def roll_for_the_house(party: Party) -> None:
    """Make every roll that the house owes, unless its die is a real one."""
    while not party.now.real_dice.house and (due := [p for p in party.now.players if p.awaits_house]):
        assert due[0].round is not None
        with party.following({each.id for each in _sharing(party, due[0])}):
            _book_house_roll(party, due[0], party.standing_roll(due[0].id, due[0].round))


def lift_cup(party: Party, id_: int) -> None:
    player = party.now.player(id_)
    if player.cup and player.round and player.private_round:
        party.now = party.now.changing(id_, cup=())
        for step in promises.let_lie(player.private_round).steps()[len(player.round.steps()) :]:
            book(party, id_, step)


class _Turn(Sitting):
    """Works out one player's next step and draws its faces, but books nothing."""

    def __init__(self, party: Party, player: Player) -> None:
        self.chance, self._game, self._player = party.chance, party.game, player

    def __enter__(self) -> Sitting:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, Refused):
            raise Refusal(Reason.ILLEGAL_MOVE) from error

    @property
    def game(self) -> str:
        return self._game

    @property
    def round(self) -> Round | None:
        return self._player.private_round

    @property
    def gold(self) -> int:
        return self._player.gold

    def terms(self, bet: int) -> Terms:
        raise Refusal(Reason.BETTING_CLOSED)

    def _book(self, step: Step, change: int) -> None:
        pass


def _sharing(party: Party, player: Player) -> list[Player]:
    """Those who are up against the roll that this player waits for."""
    return party.now.playing if GAMES[party.game].one_house_roll else [player]


def _book_house_roll(party: Party, player: Player, faces: Faces) -> None:
    with _Turn(party, player) as turn:
        face = turn.throw(faces).round.moves[-1]
    for each in _sharing(party, player):
        assert each.round is not None
        book(party, each.id, each.round.after(face))


def _book_openly(party: Party, player: Player, step: Step) -> None:
    detail = detail_of(step, player)
    if isinstance(detail, Cheated):
        deed = Deed(Did.SLEIGHT)
    else:
        deed = Deed(Did.THROW if isinstance(detail, Rolled) else Did.CHOICE, move=detail)
    with party.acting(deed, player.id):
        book(party, player.id, step)


def _put_under_cup(party: Party, player: Player, step: Step) -> None:
    assert player.round is not None
    cup = step.round.moves[len(player.round.moves) :]
    party.now = replace(party.now.changing(player.id, cup=cup, covered=True), skilled_tonight=True)
