"""The installed `tavern-dice` command."""

import runpy
import sys
from pathlib import Path


def launch() -> None:
    """Run `main.py`: the wheel's copy, or the checkout's in an editable install."""
    here = Path(__file__).resolve().parent
    root = here / "game" if (here / "game").is_dir() else here.parent
    sys.path.insert(0, str(root))
    runpy.run_path(str(root / "main.py"), run_name="__main__")
