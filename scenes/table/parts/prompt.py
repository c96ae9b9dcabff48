"""The parchment under the felt, which says what has happened and what to do next."""

from typing import NamedTuple

from pygame import FRect

from scenes.table.coach import Topic
from scenes.table.director import Director
from scenes.table.input.request import InputRequest
from sprites import panels
from sprites.theme import BODY, INK, PINE, STRONG, WINE, Colour
from ui.controls import Ui
from ui.layout import REST, inset, rows
from words.common import glossary
from words.overlays import entry as entry_words
from words.table import notes


class PromptBar(NamedTuple):
    headline: str
    colour: Colour
    instruction: str
    elide: bool
    """True if the text holds players' names, and so may be cut short."""

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas, (headline, colour, instruction, elide) = ui.canvas, self
        if meanings := glossary.explained(f"{headline} {instruction}"):
            ui.explain(rect, notes.THESE_WORDS, meanings)
        canvas.panel(rect, panels.NOTE)
        box = inset(rect, 8, 2).move(0, -1)
        if headline and instruction:
            top, bottom = rows(box, box.height * (0.6 if canvas.portrait else 0.54), REST, gap=0)
            canvas.text(
                headline, top, STRONG.sized(min(20, box.height * 0.5)), colour, wrap=True, elide=elide
            )
            canvas.text(instruction, bottom, BODY, INK, elide=elide)
        else:
            colour = colour if headline else INK
            canvas.text(headline or instruction, box, STRONG.sized(22), colour, wrap=True, elide=elide)


def prompt_for(director: Director, request: InputRequest) -> PromptBar:
    mode, presenter, typed = director.mode, director.presenter, director.typed
    headline, instruction = typed.complaint or presenter.headline, request.instruction
    if typed.waiting and request.topic is not Topic.TYPE_ROLL and not presenter.busy:
        headline = entry_words.held(typed.waiting)
    if request.addressed and not director.between_rounds:
        instruction = mode.narrator.instruction(instruction, director.shown_round, presenter.status.heading)
    colour = PINE if presenter.winning and headline == presenter.headline else WINE
    return PromptBar(headline, colour, instruction, elide=mode.takes_turns)
