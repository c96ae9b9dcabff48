"""The files that a phone is sent. They are read once, so that no request ever names a path."""

import gzip
from pathlib import Path
from typing import NamedTuple

from play.party.standing import MOST_RIVALS

PAGE = Path(__file__).parent / "page"
SPRITES = Path(__file__).parent.parent / "sprites"
SHARED = ("fonts/display.ttf", "fonts/text.ttf", "fonts/bold.ttf", "baked/dice-cup.png")
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".ttf": "font/ttf",
    ".png": "image/png",
    ".webp": "image/webp",
}


class PageFile(NamedTuple):
    type: str
    data: bytes
    zipped: bytes


def page_files() -> dict[str, PageFile]:
    """Each file by its name. The page itself has an empty one."""
    paths = [
        *(path for path in PAGE.rglob("*") if path.suffix in TYPES),
        *(SPRITES / name for name in SHARED),
    ]
    contents = {path: path.read_bytes() for path in paths}
    return {
        path.name.removesuffix("index.html"): PageFile(TYPES[path.suffix], data, gzip.compress(data))
        for path, data in contents.items()
    }


def first_load() -> int:
    """The most bytes of a first visit: all but the crowbar's dice, other endings and absent faces."""
    sizes = {name: len(file.zipped) for name, file in page_files().items() if not name.startswith("d4")}
    endings = [sizes.pop(name) for name in list(sizes) if name.startswith("ending-")]
    faces = sorted(sizes.pop(name) for name in list(sizes) if name.startswith("face-"))
    return sum(sizes.values()) + max(endings) + sum(faces[-1 - MOST_RIVALS :])
