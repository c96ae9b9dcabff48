"""A character's check, made in the window: to spot a loaded die, or to talk their way out."""

from abc import abstractmethod
from functools import partial

from play.party.standing import Player
from play.party.story.crooked import CallOut
from play.party.story.rulings import USUAL_DIFFICULTY, AllowPlea, Plead
from play.party.story.values import BONUSES, DIFFICULTIES
from rules.touches import DEALERS_DIE
from scenes.overlays.faces import FacePad
from scenes.overlays.form import Form, Number, Setting
from scenes.overlays.menu import closing
from scenes.party.game_master import GameMaster
from ui.scene import Push
from ui.widgets import Button
from words.party import rulings as words
from words.party import scene as scene_words
from words.party import table as table_words


class _CheckSheet(Form):
    def __init__(self, gm: GameMaster, player: Player, title: str) -> None:
        super().__init__(title)
        self._gm, self._player, self._bonus = gm, player, 0

    @abstractmethod
    def make(self, face: int | None) -> None:
        """Make the check, with the face of a real d20 or else a drawn one."""

    def settings(self) -> list[Setting]:
        return [Number("bonus", words.BONUS, self._bonus, BONUSES, self._set_bonus)]

    def buttons(self) -> list[Button]:
        pad = FacePad(table_words.checks_die(self._player.name), DEALERS_DIE.sides, self.make)
        return [
            Button("real_d20", words.REAL_D20, closing(lambda: Push(pad))),
            Button("roll_check", words.ROLL, closing(partial(self.make, None)), primary=True, weighty=True),
        ]

    def _set_bonus(self, bonus: int) -> None:
        self._bonus = bonus


class CallOutSheet(_CheckSheet):
    def __init__(self, gm: GameMaster, player: Player) -> None:
        super().__init__(gm, player, scene_words.calls_out(player.name))

    def text(self) -> str:
        return scene_words.CALL_OUT_MEANING

    def make(self, face: int | None) -> None:
        self._gm.attempt(CallOut(self._player.id, self._bonus, face))


class PleaSheet(_CheckSheet):
    def __init__(self, gm: GameMaster, player: Player) -> None:
        super().__init__(gm, player, words.pleads(player.name))
        self._difficulty = (player.accused and player.accused.difficulty) or USUAL_DIFFICULTY

    def settings(self) -> list[Setting]:
        return [
            Number("difficulty", words.DIFFICULTY, self._difficulty, DIFFICULTIES, self._set_difficulty),
            *super().settings(),
        ]

    def text(self) -> str:
        return words.plea_odds(self._bonus, self._difficulty)

    def buttons(self) -> list[Button]:
        allow = partial(self._gm.attempt_and_close, AllowPlea(self._player.id, self._difficulty))
        on_a_phone = [Button("allow_plea", words.ON_THEIR_PHONE, allow)] * (
            self._player.id in self._gm.on_phones
        )
        return [*on_a_phone, *super().buttons()]

    def make(self, face: int | None) -> None:
        if self._gm.carries_out(AllowPlea(self._player.id, self._difficulty)):
            self._gm.attempt(Plead(self._player.id, self._bonus, face))

    def _set_difficulty(self, difficulty: int) -> None:
        self._difficulty = difficulty
