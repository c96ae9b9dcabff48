"""Where the table's parts go."""

from dataclasses import dataclass

from pygame import FRect

from scenes.common.chrome import page, roomy
from sprites.canvas import Canvas
from sprites.furniture import RAIL
from sprites.theme import TOUCH
from ui.layout import REST, columns, inset, rows


@dataclass(frozen=True)
class Layout:
    header: FRect
    figures: FRect | None
    """A row of their own in portrait; otherwise they sit in the header."""
    stage: FRect
    felt: FRect
    pays: FRect
    tray: FRect
    strip: FRect
    prompt: FRect
    controls: FRect
    choices: FRect
    """The part of the controls under the felt, so that Bet, Roll and Stand share a place."""


def lay_out(canvas: Canvas) -> Layout:
    whole, tall = page(canvas), roomy(canvas)
    figures = None
    if canvas.portrait:
        stage_height = (whole.height - 270) * 0.42
        header, figures, stage, felt, prompt, controls = rows(
            whole, TOUCH, TOUCH, stage_height, REST, 56 if tall else 46, 2 * TOUCH + 12, gap=5
        )
        choices = rows(controls, REST, 64, gap=0)[1]
    else:
        header, middle, controls = rows(whole, TOUCH + 4 * tall, REST, TOUCH + 8 * tall, gap=7 if tall else 5)
        stage, right = columns(middle, min(whole.width * 0.37, middle.height * 1.15), REST)
        felt, prompt = rows(right, REST, 54 if tall else 40, gap=6 if tall else 3)
        choices = FRect(felt.x, controls.y, felt.width, controls.height)
    pays, tray, strip = rows(inset(felt, RAIL + 3), 36 if tall else 29, REST, 38 if tall else 29, gap=1)
    return Layout(header, figures, stage, felt, pays, tray, strip, prompt, controls, choices)
