"""Making a rival, or changing one."""

from dataclasses import replace
from functools import partial
from typing import Any

from play.party import seats
from play.party.command import Command
from play.party.money import Adjust
from play.party.story import rivals
from play.party.story.values import Cheating, Temperament
from scenes.overlays.form import Cycle, Form, Link, Setting
from scenes.overlays.menu import closing
from scenes.overlays.settings import cycled
from scenes.party.game_master import GameMaster
from scenes.party.story.portraits import PortraitPicker
from ui.scene import Pop, Push
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.party import lobby as lobby_words
from words.party import rivals as words
from words.party import scene as scene_words
from words.party.money import coins


class RivalSheet(Form):
    """A new rival is a draft until they are seated. One who is seated changes at once."""

    def __init__(self, gm: GameMaster, id_: int | None) -> None:
        now = gm.party.now
        self._gm, self._id, self._draft = gm, id_, words.suggestion(now)
        if id_ is not None and (player := now.player(id_)).rival:
            self._draft = rivals.SeatRival(player.name, player.gold, player.rival)
        self._shows_secret = id_ is None
        super().__init__(self._draft.name)

    def settings(self) -> list[Setting]:
        gm, draft, rival = self._gm, self._draft, self._draft.rival
        check = (
            partial(rivals.check_seat, gm.party)
            if self._id is None
            else partial(seats.check_name, gm.party, self._id)
        )
        ask_name = partial(gm.ask_name, words.NAME_RIVAL, self._rename, draft.name, check)
        ask_purse = partial(gm.ask_sum, lobby_words.starting_purse(draft.name), self._set_purse, draft.gold)
        cheats: Setting = Link("cheats", words.CHEATS, words.SECRET, self._show_secret, words.SECRET_MEANING)
        if self._shows_secret:
            cheats = Cycle(
                "cheats",
                words.CHEATS,
                rival.cheating.title(),
                self._step_cheating,
                words.cheating(rival.cheating),
            )
        return [
            Link("name", words.NAME, draft.name, ask_name),
            Link("purse", words.PURSE, coins(draft.gold, gm.party.now.coin), ask_purse),
            Cycle(
                "temperament",
                words.TEMPERAMENT,
                rival.temperament.title(),
                self._step_temperament,
                words.TEMPERAMENTS[rival.temperament],
            ),
            cheats,
        ]

    @property
    def portrait(self) -> str:
        return self._draft.rival.portrait

    def buttons(self) -> list[Button]:
        gm = self._gm
        face = Button("face", scene_words.FACE, lambda: Push(PortraitPicker(self.portrait, self._set_face)))
        if self._id is None:
            return [
                face,
                Button("seat", words.SEAT, partial(gm.attempt_and_close, self._draft), primary=True),
            ]
        away = Button("send_away", words.SEND_AWAY, closing(partial(gm.attempt, seats.Leave(self._id))))
        return [face, away, Button("done", labels.DONE, Pop, primary=True)]

    def _change(self, command: Command, **changes: Any) -> None:
        if self._id is None or self._gm.carries_out(command):
            self._draft = replace(self._draft, **changes)
            self.title = self._draft.name

    def _become(self, **changes: Any) -> None:
        rival = replace(self._draft.rival, **changes)
        self._change(rivals.ChangeRival(self._id or 0, rival), rival=rival)

    def _rename(self, name: str) -> None:
        """An earlier rival's name brings back their purse and character."""
        self._change(seats.Rename(self._id or 0, name), name=name)
        if self._id is None and (known := self._gm.party.now.named(name)) and known.rival:
            self._draft = rivals.SeatRival(known.name, known.gold, known.rival)

    def _set_purse(self, gold: int) -> None:
        self._change(Adjust(self._id or 0, gold), gold=gold)

    def _set_face(self, portrait: str) -> None:
        self._become(portrait=portrait)

    def _step_temperament(self, by: int) -> None:
        self._become(temperament=cycled(list(Temperament), self._draft.rival.temperament, by))

    def _step_cheating(self, by: int) -> None:
        self._become(cheating=cycled(list(Cheating), self._draft.rival.cheating, by))

    def _show_secret(self) -> Transition | None:
        self._shows_secret = True
        return None
