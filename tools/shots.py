"""Picture the game: `python -m tools.shots [--size WxH]... [NAME...]`.

Writes each picture, and contact sheets of them, to `build/shots`. A name picks the pictures
that start with it.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image, ImageDraw

from tools import ROOT
from tools.gallery.driver import Driver
from tools.gallery.screens import GALLERY

SIZES = ("1280x720", "1920x1080", "390x844", "844x390")
SHOTS = ROOT / "build" / "shots"
SHEET = (1980, 1520)


def picture_of(driver: Driver) -> Image.Image:
    surface = driver.ui.canvas.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def shoot(name: str, size: str) -> Path:
    with TemporaryDirectory() as home:
        driver = Driver(Path(home), "--size", size)
        GALLERY[name](driver)
        driver.ui.canvas.fine = True
        for _ in range(6):  # what is put off in a busy frame is drawn in the next ones
            driver.frame(seconds=0.03 * (driver.stride > 0.1))
        path = SHOTS / size / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        picture_of(driver).save(path, compress_level=1)
        driver.close()
    return path


def contact_sheets(size: str, paths: list[Path]) -> None:
    width, height = map(int, size.split("x"))
    across = 3 if width > height else 6
    cell = (SHEET[0] // across, round(SHEET[0] / across * height / width) + 12)
    per_sheet = across * (SHEET[1] // cell[1])
    for first in range(0, len(paths), per_sheet):
        some = paths[first : first + per_sheet]
        sheet = Image.new("RGB", (SHEET[0], cell[1] * -(-len(some) // across)))
        for index, path in enumerate(some):
            x, y = index % across * cell[0], index // across * cell[1]
            sheet.paste(
                Image.open(path).resize((cell[0] - 4, cell[1] - 14), Image.Resampling.LANCZOS), (x, y + 12)
            )
            ImageDraw.Draw(sheet).text((x + 2, y), path.stem, "white")
        sheet.save(SHOTS / f"{size}-{first // per_sheet + 1}.png")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.shots", description=__doc__)
    parser.add_argument("names", nargs="*", default=[""])
    parser.add_argument("--size", action="append")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    names = [name for name in GALLERY if name.startswith(tuple(args.names))]
    sizes = args.size or SIZES
    with ProcessPoolExecutor() as pool:
        jobs = {(size, name): pool.submit(shoot, name, size) for size, name in product(sizes, names)}
    for size in sizes:
        contact_sheets(size, [jobs[size, name].result() for name in names])
    print(f"{len(jobs)} pictures and their contact sheets are in {SHOTS}")


if __name__ == "__main__":
    main()
