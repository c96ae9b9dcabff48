"""Paint each game's stage for the little theatre on its table: `python -m tools.bake_theatres`."""

import os

import pygame
from pygame import Surface

from scenes.table.acting.stage import Animation
from scenes.table.acting.stages import STAGES
from sounds.bank import SoundBank
from sprites.art import BAKED
from sprites.canvas import Canvas

SIZE, SCALE, STAGE_WIDTH = (266, 196), 2, 340
"""A picture has more pixels than a theatre's opening has on a screen of 3840×2160."""


def paint(game: str) -> Surface:
    canvas = Canvas.offscreen(SIZE, SCALE)
    stage = STAGES[game](Animation(SoundBank()))  # a bank that is never opened is silent
    stage.pose()
    stage.place(canvas.bounds, width=STAGE_WIDTH)
    stage.paint_backdrop(canvas)
    stage.draw(canvas, 0)
    return canvas.surface


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    pygame.font.init()
    for game in STAGES:
        pygame.image.save(paint(game), BAKED / f"theatre-{game}.jpg")


if __name__ == "__main__":
    main()
