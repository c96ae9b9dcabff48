"""Bake the pictures of the phones' page with the game's own renderer: `python -m tools.bake_page`.

A die's sheet is a row of squares: `TUMBLE` of a tumble, and then one for each face.
`remote/page/dice.css` steps along it.
"""

import os
from math import tau

import pygame
from PIL import Image
from pygame import Surface

from physics.solids import solid
from physics.spin import about, then
from play.party.story.values import PORTRAITS
from play.settlement import CAUGHT
from rules.catalogue import GAMES
from rules.machine import Kind
from scenes.common.people import Mood, draw_portrait
from sprites import art, dice
from sprites.canvas import Canvas
from sprites.theme import HOUSE_DICE, INK, SEATS, Resin
from tools import ROOT

FOLDER = ROOT / "remote" / "page" / "pictures"
SQUARE, RADIUS, TUMBLE = 144, 56, 12
FACE = 96
ENDINGS = {
    Kind.MIMIC: "chest-mimic", Kind.TRAP: "spikes", Kind.OPENED: "chest-open", Kind.LOCKED: "locked",
    Kind.KICK: "giant-leg", Kind.SNAKE: "snake", Kind.MAW: "giant-maw", Kind.KNEE: "giant-dazed",
    Kind.TOPPLED: "giant-dazed", Kind.SHORT: "giant-grin", Kind.SAP: "sap", Kind.WATCH: "watchman",
    Kind.LIFT: "purse", Kind.COINS: "coin", Kind.NEAR: "mark-wary", Kind.MISS: "mark-angry", CAUGHT: "eye",
}  # fmt: skip
"""The sprite that pictures each way in which a round can end."""


def _save(name: str, picture: Surface, quality: int = 45) -> None:
    image = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
    image.save(FOLDER / f"{name}.webp", quality=quality, alpha_quality=30, method=6)


def _sheet(sides: int, resin: Resin) -> Surface:
    shape = solid(sides)
    tumble = [
        then(shape.resting(1), about((1, 0.7, 0.35), tau * (step + 0.5) / TUMBLE)) for step in range(TUMBLE)
    ]
    faces = [shape.resting(face, 0.1 * (face % 3 - 1)) for face in range(1, sides + 1)]
    sheet = Surface((SQUARE * (TUMBLE + sides), SQUARE), pygame.SRCALPHA)
    for index, spin in enumerate([*tumble, *faces]):
        picture = dice.render(sides, spin, RADIUS, resin, 3)
        sheet.blit(picture, picture.get_rect(center=(SQUARE * (index + 0.5), SQUARE / 2)))
    return sheet


def _portrait(who: str) -> Surface:
    canvas = Canvas(Surface((FACE, FACE), pygame.SRCALPHA))
    draw_portrait(canvas, canvas.bounds, who, Mood.IDLE)
    return canvas.surface


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.init()
    pygame.display.set_mode((1, 1))
    FOLDER.mkdir(exist_ok=True)
    for seat, colour in enumerate(SEATS):
        for sides in (4, 6):
            _save(f"d{sides}-{seat}", _sheet(sides, Resin(colour, INK)), 35)
    for sides in {sides for game in GAMES.values() for sides in game.house_dice}:
        _save(f"d{sides}-house", _sheet(sides, HOUSE_DICE), 30)
    for game in GAMES:
        _save(game, pygame.transform.smoothscale_by(art.original(f"theatre-{game}"), 0.6))
    for ending, sprite in ENDINGS.items():
        picture = art.original(sprite)
        _save(f"ending-{ending}", pygame.transform.smoothscale_by(picture, SQUARE / max(picture.size)))
    for who in PORTRAITS:
        _save(f"face-{who}", _portrait(who), 60)
    _save("planks", art.original("planks"), 50)
    _save(
        "icon",
        pygame.transform.smoothscale(pygame.image.load(ROOT / "sprites" / "baked" / "icon.png"), (64, 64)),
    )


if __name__ == "__main__":
    main()
