"""Run a command in the project's environment, which is set up first if need be.

    python3 -m tools.run tavern-dice
    python3 -m tools.run pytest

It needs nothing but Python. The environment is `.venv`, or the folder in `TAVERN_DICE_VENV`.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools import ROOT

VENV = Path(os.environ.get("TAVERN_DICE_VENV", ROOT / ".venv")).absolute()
SCRIPTS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
GROUPS = {"tavern-dice": [], "pytest": ["test"], "python -m tools.package": ["package"]}
"""The dependency groups that a command needs. Any other command gets them all."""


def prepare(argv: list[str]) -> None:
    import tomllib  # only now that the version of Python is known to have it

    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    groups = tomllib.loads(project)["dependency-groups"]
    wanted = GROUPS.get(argv[0], GROUPS.get(" ".join(argv[:3]), list(groups)))
    stamps = [VENV / f"{name}.installed" for name in ("game", *wanted)]
    if all(stamp.exists() and stamp.read_text(encoding="utf-8") == project for stamp in stamps):
        return
    print(f"Setting up {VENV}", file=sys.stderr)
    if not shutil.which("pip", path=SCRIPTS):
        subprocess.run([sys.executable, "-m", "venv", str(VENV)], check=True)
    extras = [need for group in wanted for need in groups[group] if isinstance(need, str)]
    pip = [str(SCRIPTS / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", str(ROOT), *extras], check=True)
    for stamp in stamps:
        stamp.write_text(project, encoding="utf-8")


def main(argv: list[str]) -> int | str | None:
    if not argv:
        return __doc__
    if sys.version_info < (3, 11):  # noqa: UP036  (any Python may be the one that runs this)
        return f"Tavern Dice needs Python 3.11 or later, and this is {sys.version.split()[0]}."
    try:
        prepare(argv)
    except subprocess.CalledProcessError:
        return "Setting up failed: the lines above say why."
    program = shutil.which(argv[0], path=SCRIPTS)
    if program is None:
        return f"The project's environment has no command {argv[0]!r}."
    try:
        return subprocess.run([program, *argv[1:]], check=False).returncode
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
