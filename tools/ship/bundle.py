"""What goes into the packaged app, and what stays out. `package.spec` asks."""

import re
import tomllib
from pathlib import Path

from tools import ROOT

NAME = "tavern-dice"
MAC_APP = "Tavern Dice.app"
LICENCES = "licences"
ICON = ROOT / "sprites" / "baked" / "icon.png"

UNUSED_MODULES = [
    *("numpy", "PIL", "setuptools", "pkg_resources", "packaging", "pytest"),
    *("multiprocessing", "_hashlib", "_uuid", "_wmi", "_zstd"),
    *("tkinter", "readline", "curses", "sqlite3", "unittest", "pydoc", "doctest"),
]
"""Something imports each if it is there, or only in a browser."""
UNWANTED_FILES = re.compile(
    r"lib(gcc_s|stdc\+\+)\.so.*"  # the player's graphics driver may need newer ones than the builder has
    r"|ucrtbase\.dll|api-ms-win-.*"  # parts of Windows
    r"|freesansbold\.ttf",  # pygame's default font, which the game never uses
    re.IGNORECASE,
)

Entry = tuple[str, str, str]
"""PyInstaller's: where a file goes, where it comes from, and its kind."""


def wanted(entries: list[Entry]) -> list[Entry]:
    """On Windows pygame's libraries are found twice, and `ui.partial_flip` would load the idle SDL."""
    paths = [Path(name) for name, _, _ in entries]
    twins = {Path(path.name) for path in paths if path.parent.name == "pygame" and path.suffix == ".dll"}
    return [
        entry
        for entry, path in zip(entries, paths, strict=True)
        if path not in twins and not UNWANTED_FILES.fullmatch(path.name)
    ]


def modules() -> list[str]:
    """Every one of the game's, however late it is imported, and one that pymunk imports from C."""
    paths = (path.with_suffix("") for path in _files() if path.suffix == ".py")
    return [*(".".join(path.parts).removesuffix(".__init__") for path in paths), "_cffi_backend"]


def assets() -> list[tuple[str, str]]:
    """Each file, and the folder that it goes in."""
    return [(str(ROOT / path), str(path.parent)) for path in _files() if path.suffix != ".py"]


def _files() -> list[Path]:
    """What the wheel holds."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    folders = project["tool"]["hatch"]["build"]["targets"]["wheel"]["sources"]
    paths = (
        path.relative_to(ROOT) for name in folders for path in (ROOT / name).rglob("*") if path.is_file()
    )
    return sorted(path for path in paths if not any(p.startswith((".", "__pycache__")) for p in path.parts))
