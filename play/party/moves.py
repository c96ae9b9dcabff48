"""The moves of a round. A throw may be made under the cup, and is then booked only when it is shown."""

from collections.abc import Iterable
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
from play.party.story import tactics
from play.round import Round, Step
from rules.catalogue import GAMES
from rules.machine import Choice, Choose, Faces, LetLie, Move, Refused, Roll, Touch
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
        player = _moving(party, self.player)
        if player.cup or player.awaits_house:
            raise Refusal(Reason.ILLEGAL_MOVE)
        step = _step(party, player, None, self.faces)
        if player.covered or (party.now.uses_cups and not self.openly):
            with party.acting(Deed(Did.THROW), player.id):
                _put_under_cup(party, player, step)
        else:
            _book_openly(party, player, step)


@dataclass(frozen=True)
class EnterDice(PlayerCommand):
    """A seat's own word for its real dice, which counts only if the game master has given it those."""

    TAG: ClassVar = "enter_dice"
    faces: Faces

    def make(self, party: Party) -> None:
        player = party.now.player(self.player)
        prompt = player.round and player.round.prompt
        if not party.now.rolls_real_dice(player):
            raise Refusal(Reason.NOT_YOURS)
        if isinstance(prompt, Roll) and (len(self.faces) != len(prompt.dice) or not all(self.faces)):
            raise Refusal(Reason.FACES_MISSING)
        Throw(self.player, self.faces).make(party)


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
        player = _moving(party, self.player)
        check, skill = self.check, player.round and player.round.terms.first(Sleights)
        if check is None and self.face is not None and skill and skill.check:
            check = party.chance.roll(DEALERS_DIE.sides)
        step = _step(party, player, self.touch, [face for face in (check, self.face) if face is not None])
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
        player = _moving(party, self.player)
        if player.cup and player.private_round:
            faces = tuple(last_throw(player.private_round).values())
            with party.acting(Deed(Did.THROW, move=Rolled(faces)), player.id):
                lift_cup(party, player.id)
            return
        _book_openly(party, player, _step(party, player, LetLie()))


@dataclass(frozen=True)
class Decide(PlayerCommand):
    TAG: ClassVar = "decide"
    choice: Choice

    def make(self, party: Party) -> None:
        player = _moving(party, self.player)
        if player.cup:
            raise Refusal(Reason.ILLEGAL_MOVE)
        if short := shortfall(player, self.choice):
            raise Refusal(Reason.SHORT, name=player.name, gold=short)
        _book_openly(party, player, _step(party, player, self.choice))


@dataclass(frozen=True)
class EnterHouseRoll(Command):
    """The face of the house's real die, in this player's round and any other that shares it."""

    player: int
    face: int

    def make(self, party: Party) -> None:
        player = _moving(party, self.player)
        if not player.awaits_house:
            raise Refusal(Reason.ILLEGAL_MOVE)
        whose = None if GAMES[party.game].one_house_roll else player.id
        with party.acting(Deed(Did.THROW, move=Rolled((self.face,), by_house=True)), whose):
            _book_house_roll(party, player, self.face)


@dataclass(frozen=True)
class PlayOn(Command):
    """Change nothing but what `apply` adds: a party may have been saved with the house still to roll."""

    def make(self, party: Party) -> None:
        pass


def shortfall(player: Player, choice: Choice) -> int:
    return player.round.shortfall(choice, player.gold) if player.round else 0


def play_unprompted(party: Party) -> None:
    """Make every roll that the house owes, and every move that a rival does."""
    while True:
        if due := next((player for player in party.now.players if _house_rolls_for(party, player)), None):
            assert due.round and isinstance(due.round.prompt, Roll)
            sides = due.round.prompt.dice[0].sides
            (face,) = party.standing_roll(due.id, due.round) or (party.roll_house_die(sides),)
            with party.following({each.id for each in _sharing(party, due)}):
                _book_house_roll(party, due, face)
        elif rival := next((p for p in party.now.playing if p.rival and not p.awaits_house), None):
            with party.following({rival.id}):
                _play_for_rival(party, rival)
        else:
            return


def lift_cup(party: Party, id_: int) -> None:
    player = party.now.player(id_)
    if player.cup and player.round and player.private_round:
        party.now = party.now.changing(id_, cup=())
        for step in promises.let_lie(player.private_round).steps()[len(player.round.steps()) :]:
            book(party, id_, step)


def _moving(party: Party, id_: int) -> Player:
    if party.now.halted:
        raise Refusal(Reason.RULING_FIRST)
    return party.now.player(id_)


def _step(party: Party, player: Player, move: Move | None, faces: Iterable[int] = ()) -> Step:
    """Work out a move, or with none a throw, and book nothing. Any faces that are not given are drawn."""
    round_, given = player.private_round, iter(faces)
    if round_ is None or (move is None and not isinstance(round_.prompt, Roll)):
        raise Refusal(Reason.ILLEGAL_MOVE)

    def next_face(round_: Round) -> int:
        assert isinstance(round_.prompt, Roll)
        face = next(given, None)
        return party.chance.roll(round_.prompt.dice[0].sides) if face is None else face

    try:
        round_, story = round_.after(next_face(round_) if move is None else move)
        while round_.in_mid_throw:
            round_, events = round_.after(next_face(round_))
            story += events
    except Refused as refused:
        raise Refusal(Reason.ILLEGAL_MOVE) from refused
    return Step(round_, story)


def _play_for_rival(party: Party, rival: Player) -> None:
    """A rival always throws under the cup, and lifts it in the same step."""
    assert rival.round is not None
    if isinstance(rival.round.prompt, Choose):
        book(party, rival.id, _step(party, rival, tactics.choice(party.now, rival)))
        return
    if not isinstance(rival.round.prompt, Roll):  # a correction has left a sleight on offer
        book(party, rival.id, _step(party, rival, LetLie()))
        return
    _put_under_cup(party, rival, thrown := _step(party, rival, None))
    if touch := tactics.sleight(thrown.round):
        _put_under_cup(party, rival, _step(party, party.now.player(rival.id), touch))
    lift_cup(party, rival.id)


def _house_rolls_for(party: Party, player: Player) -> bool:
    """Even where the house's die is a real one, a roll that is only a rival's is drawn."""
    alone = player.rival is not None and not GAMES[party.game].one_house_roll
    return player.awaits_house and (alone or not party.now.real_dice.house)


def _sharing(party: Party, player: Player) -> list[Player]:
    """Those who are up against the roll that this player waits for."""
    return party.now.playing if GAMES[party.game].one_house_roll else [player]


def _book_house_roll(party: Party, player: Player, face: int) -> None:
    for each in _sharing(party, player):
        book(party, each.id, _step(party, each, face))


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
    party.now = party.now.changing(player.id, cup=cup, covered=True)
    if not player.rival:
        party.now = replace(party.now, skilled_tonight=True)
