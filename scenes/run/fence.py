"""Buying and selling charms between nights."""

from functools import partial

from pygame import FRect

from play.run.bosses import boss_of
from play.run.charms import charm_for
from play.run.state import SLOTS, Run
from scenes.common import chrome
from scenes.common.context import Context
from scenes.overlays.menu import confirm
from scenes.run import parts
from scenes.run.pouch import draw_entry
from sprites import panels
from sprites.panels import Panel
from sprites.theme import CAPTION, CREAM, DUST, GOLD, INK, STRONG, TOUCH, WALNUT
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words import characters
from words import run as run_words


class Fence(Scene):
    def __init__(self, context: Context, run: Run, onward: Action) -> None:
        self._context, self._run, self._onward = context, run, onward

    def _buy(self, charm: str) -> None:
        self._run.buy(charm)
        self._context.sounds.play("charm")

    def _sell(self, name: str) -> Transition | None:
        def sell() -> None:
            self._run.sell(name)
            self._context.sounds.play("coins")

        charm = charm_for(name)
        question = run_words.ask_sell(charm.name, charm.text, self._run.resale(name))
        return confirm("confirm_sell", question, sell)

    def _leave(self) -> Transition | None:
        self._run.leave_fence()
        return self._onward()

    def draw(self, ui: Ui) -> None:
        canvas, run = ui.canvas, self._run
        boss = boss_of(run.night)
        body = chrome.screen(ui, self._context, run_words.FENCE, aside=run_words.coming_next(run))
        sums, middle, foot = rows(body, TOUCH, REST, TOUCH + 6)
        parts.draw_sums(canvas, sums, run)
        speaker, shelf = (
            rows(middle, REST, min(400, middle.height * 0.74))
            if canvas.portrait
            else columns(middle, middle.width * 0.3, REST)
        )
        line = (
            characters.boss_gossip(boss.name, boss.text)
            if boss
            else characters.line(characters.PATTER, run.night_number - 1)
        )
        parts.draw_speaker(canvas, speaker, parts.FENCE, line, ui.time)
        for cell, charm in zip(
            grid(shelf, *((1, 4) if canvas.portrait else (2, 2)), gap=7), run.stock, strict=False
        ):
            self._draw_ware(ui, cell, charm)
        slots, note, onward = columns(foot, SLOTS * 53, REST, 124 if canvas.portrait else 220, gap=4)
        self._draw_slots(ui, slots)
        if not canvas.portrait:
            canvas.text(
                run_words.YOUR_CHARMS if run.charms else run_words.SLOTS_FOR_CHARMS,
                inset(note, 6, 0),
                STRONG.sized(15),
                align=0,
                wrap=True,
                outlined=True,
            )
        widgets.button(
            ui,
            onward,
            Button("next_night", run_words.night(run.night_number), self._leave, primary=True, weighty=True),
        )

    def _draw_ware(self, ui: Ui, rect: FRect, name: str) -> None:
        canvas, why_not = ui.canvas, self._run.why_not_buy(name)
        look = ui.offer(
            Control(name, rect, None if why_not else partial(self._buy, name), why_not or "", weighty=True)
        )
        rect = rect.move(0, 2 if look.pressed else -2 if look.hovered and not why_not else 0)
        widgets.ring(canvas, rect, look)
        canvas.panel(rect, panels.INSET if why_not else panels.NOTE)
        inner = inset(rect, 6, 5).move(0, -1)
        words, tag = (
            columns(inner, REST, 64, gap=3)
            if canvas.portrait
            else rows(inner, REST, min(32, inner.height * 0.24), gap=2)
        )
        charm = charm_for(name)
        draw_entry(canvas, words, charm.icon, charm.name, charm.text)
        tag = within(tag, 170, 50)
        canvas.panel(tag, Panel(WALNUT if why_not else GOLD, INK, 7))
        label = run_words.price_tag(self._run.stock[name], why_not, owned=name in self._run.charms)
        canvas.text(label, inset(tag, 3, 1), STRONG, CREAM if why_not else INK, wrap=True)

    def _draw_slots(self, ui: Ui, rect: FRect) -> None:
        held = list(self._run.charms)
        for index, cell in enumerate(grid(rect, SLOTS, gap=3)):
            ui.canvas.panel(cell, panels.PLAQUE)
            if index < len(held):
                look = ui.offer(Control(f"sell_{held[index]}", cell, partial(self._sell, held[index])))
                widgets.ring(ui.canvas, cell, look)
                ui.canvas.picture(charm_for(held[index]).icon, inset(cell, 1 if look.hovered else 3))
            else:
                ui.canvas.text(run_words.EMPTY_SLOT, cell, CAPTION, DUST)
