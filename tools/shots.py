"""Picture the game: `python -m tools.shots [--size WxH]... [--readme] [NAME...]`.

Writes each picture, and contact sheets of them, to `build/shots`. A name picks the pictures
that start with it. `--readme` remakes the pictures in `docs/images` instead.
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
from tools.gallery.night import at_table
from tools.gallery.screens import GALLERY

SIZES = ("1280x720", "1920x1080", "390x844", "844x390")
SHOTS, IMAGES = ROOT / "build" / "shots", ROOT / "docs" / "images"
SHEET = (1980, 1520)
README = (
    "night-sleight",
    "run-boss-seated",
    "run-fence-boss",
    "vault-cracked",
    "pickpocket-watch",
    "giant-maw",
    "run-won",
)


def _picture(driver: Driver) -> Image.Image:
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
        _picture(driver).save(path, compress_level=1)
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


def film() -> None:
    """One real round of a run: a throw that falls short, a tip, and the count."""
    with TemporaryDirectory() as home:
        driver = Driver(Path(home), "--size", "960x540")
        at_table("temper", ("tankard", "feather", "scales"), "", driver, boss="taxman")
        driver.table.director.bet_picker.set(15)
        frames: list[Image.Image] = []
        driver.stride = 0.04
        driver.after_frame = lambda: frames.append(
            _picture(driver).resize((720, 405), Image.Resampling.LANCZOS)
        )
        driver.play("8")
        driver.wait(0.8)
        driver.stack(2, 5)
        driver.press("shadow")
        driver.wait(1.4)
        driver.press("face_4")
        while not driver.table.sitting.betting:
            driver.press(driver.ui.highlighted or "")
        driver.wait(1.0)
        driver.close()
    sample = Image.new("RGB", (720, 810))
    sample.paste(frames[len(frames) // 2])
    sample.paste(frames[-1], (0, 405))
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames[18::2])
    first.save(IMAGES / "throw.gif", save_all=True, append_images=rest, duration=80, loop=0)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.shots", description=__doc__)
    parser.add_argument("names", nargs="*", default=[""])
    parser.add_argument("--size", action="append")
    parser.add_argument("--readme", action="store_true")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    if args.readme:
        IMAGES.mkdir(exist_ok=True)
        for name in README:
            Image.open(shoot(name, SIZES[0])).save(IMAGES / f"{name}.jpg", quality=88)
        film()
        return
    names = [name for name in GALLERY if name.startswith(tuple(args.names))]
    sizes = args.size or SIZES
    with ProcessPoolExecutor() as pool:
        jobs = {(size, name): pool.submit(shoot, name, size) for size, name in product(sizes, names)}
    for size in sizes:
        contact_sheets(size, [jobs[size, name].result() for name in names])
    print(f"{len(jobs)} pictures and their contact sheets are in {SHOTS}")


if __name__ == "__main__":
    main()
