"""Measure the real game against its targets: `python -m tools.benchmark [PART...]`.

The parts are frames, frames_4k, first_run, entering, odds, launch, idle, memory, assets, parties and phones.
It needs Linux and a display of 3840×2160; under Xvfb, set SDL_FRAMEBUFFER_ACCELERATION=0, or a software
OpenGL does every flip.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import ROOT
from tools.measure.entering import entering
from tools.measure.frames import first_run, frames, frames_4k
from tools.measure.odds import odds
from tools.measure.party import parties
from tools.measure.phones import phones
from tools.measure.process import idle, launch
from tools.measure.size import assets, memory

PARTS = {
    part.__name__: part
    for part in (frames, frames_4k, first_run, entering, odds, launch, idle, memory, assets, parties, phones)
}


def main(names: list[str]) -> None:
    if not set(names) <= PARTS.keys():
        sys.exit(__doc__)
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    if len(names) != 1:  # each in a process of its own, so that none inherits another's memory
        for name in names or PARTS:
            subprocess.run([sys.executable, "-m", "tools.benchmark", name], cwd=ROOT, check=True)
        return
    with TemporaryDirectory() as home:
        os.environ.update(XDG_DATA_HOME=home, TAVERN_DICE_HOME="")
        PARTS[names[0]](Path(home))


if __name__ == "__main__":
    main(sys.argv[1:])
