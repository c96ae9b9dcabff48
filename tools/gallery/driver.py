"""Plays the real scenes with real pygame events, on a clock of its own.

The tests, the contact sheet and the benchmark all drive the game through this.
"""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import pygame
from pygame.event import Event

from cli import arguments
from play.chance import Chance
from play.sitting import Sitting
from saves.storage.disk import Disk
from saves.store import Store
from saves.writer import Inline
from scenes.party.lane import Showing
from scenes.shell.launch import open_app
from scenes.table.scene import Table
from sprites.canvas import Point
from ui.controls import Control
from ui.scene import Scene
from ui.screen import Window

S = TypeVar("S", bound=Scene)
FRAME = 1 / 60
STRIDE = 0.2
"""While the driver waits, each frame advances the game by this many seconds."""


class Driver:
    def __init__(self, home: Path, *argv: str, store: Store | None = None) -> None:
        request = replace(arguments.parse(list(argv)), bind="127.0.0.1")
        self.app = open_app(request, store or Store(Disk(home), Inline(), request.practice_only))
        self.context, self.ui = self.app.context, self.app.ui
        assert isinstance(self.context.screen, Window)
        self._window = self.context.screen.window
        self.stride = STRIDE
        self.after_frame: Callable[[], None] = lambda: None
        self.frame()

    def close(self) -> None:
        self.context.stop_hosting()
        self.context.store.close()
        self._window.destroy()

    def scene(self, kind: type[S]) -> S:
        top = self.app.stack.top
        assert isinstance(top, kind), f"{type(top).__name__} is on top, not {kind.__name__}"
        return top

    @property
    def table(self) -> Table:
        return self.scene(Table)

    def frame(self, *events: Event, seconds: float = FRAME) -> None:
        if self.ui.canvas.audit is not None:
            self.ui.canvas.audit.clear()
        self.app.frame(list(events), seconds)
        self.after_frame()

    def wait(self, seconds: float) -> None:
        for _ in range(max(1, round(seconds / self.stride))):
            self.frame(seconds=self.stride)

    def until(self, done: Callable[[], object]) -> None:
        for _ in range(round(60 / self.stride)):
            if done():
                return
            self.frame(seconds=self.stride)
        raise TimeoutError("the game never got there")

    def settle(self) -> None:
        """Let time pass until there is something to press, and it may be pressed."""
        self.frame()
        self.until(lambda: self.ui.highlighted)
        self.wait(0.4)

    def control(self, id_: str) -> Control:
        found = [control for control in self.ui.controls if control.id == id_]
        assert found, f"no {id_!r} among {[control.id for control in self.ui.controls]}"
        return found[0]

    def mouse(self, kind: int, at: Point) -> Event:
        scale = self.ui.canvas.scale
        return Event(kind, pos=(round(at[0] * scale), round(at[1] * scale)), button=1)

    def tap(self, at: Point) -> list[Event]:
        return [self.mouse(pygame.MOUSEBUTTONDOWN, at), self.mouse(pygame.MOUSEBUTTONUP, at)]

    def click(self, id_: str) -> None:
        self.frame(*self.tap(self.control(id_).rect.center), self.mouse(pygame.MOUSEMOTION, (0, 0)))

    def touch(self, id_: str) -> None:
        """Tap a control with a finger."""
        events = self.tap(self.control(id_).rect.center)
        self.frame(*(Event(event.type, {**event.dict, "touch": True}) for event in events))

    def press(self, *ids: str) -> None:
        """Click each control in turn, waiting for the game after each."""
        for id_ in ids:
            self.wait(0.4)
            self.click(id_)
            if self.app.running:
                self.settle()

    def key(self, key: int, mod: int = 0) -> None:
        text = [Event(pygame.TEXTINPUT, text=" ")] if key == pygame.K_SPACE else []
        self.frame(Event(pygame.KEYDOWN, key=key, mod=mod), *text)

    def pad(self, button: int) -> None:
        kinds = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
        self.frame(*(Event(kind, button=button) for kind in kinds))

    def type(self, text: str, enter: bool = True) -> None:
        self.frame(*(Event(pygame.TEXTINPUT, text=letter) for letter in text))
        if enter:
            self.key(pygame.K_RETURN)

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size
        pygame.event.clear()
        self.frame()

    def stack(self, *faces: int) -> list[int]:
        """Fix the next faces that the table draws. The list that is returned shrinks as they are used."""
        sitting, left = self.table.sitting, list(faces)
        assert isinstance(sitting, Sitting | Showing)
        chance = sitting.chance if isinstance(sitting, Sitting) else sitting.party.chance
        vars(chance)["roll"] = lambda sides: left.pop(0) if left else Chance.roll(chance, sides)
        return left

    def play(self, moves: str) -> None:
        """Bet, and play a round written as `replay` takes it, as far as it goes."""
        words = moves.split()
        faces = self.stack(*(int(word) for word in words if word.isdigit()))
        choices = [word for word in words if not word.isdigit()]
        self.settle()
        self.press("bet")
        while not self.table.sitting.betting:
            if self.ui.highlighted == "roll" and faces:
                self.press("roll")
            elif choices and choices[0] == "let_lie" and self.ui.highlighted in ("stand", "walk"):
                choices.pop(0)  # where the dice landed left nothing to touch
            elif self.ui.highlighted != "roll" and choices:
                self.press(choices.pop(0))
            else:
                break
