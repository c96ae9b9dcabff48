"""Build an app that needs no Python, for this system, into `build`: `python -m tools.package`."""

import argparse
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from cli import __version__
from tools import ROOT
from tools.ship.bundle import ICON, LICENCES, MAC_APP, NAME

SYSTEMS = {"linux": ("linux", "tar.gz"), "win32": ("windows", "zip"), "darwin": ("macos", "zip")}
PROCESSORS = {"amd64": "x86_64", "aarch64": "arm64"}
"""The other names that systems have for the same two."""


def archive_name(system: str, machine: str) -> str:
    (name, ending), processor = SYSTEMS[system], PROCESSORS.get(machine.lower(), machine.lower())
    return f"{NAME}-{__version__}-{name}-{processor}.{ending}"


def build(out: Path) -> Path:
    """Returns the archive."""
    if sys.platform not in SYSTEMS:
        sys.exit(f"There is no recipe for {sys.platform}.")
    work, archive = out / "package", out / archive_name(sys.platform, platform.machine())
    shutil.rmtree(work, ignore_errors=True)
    archive.unlink(missing_ok=True)
    _freeze(work)
    if sys.platform == "darwin":  # `ditto` keeps the links and the signature, which `zipfile` would not
        subprocess.run(["ditto", "-c", "-k", "--keepParent", work / MAC_APP, archive], check=True)
    else:
        shutil.copytree(work / "steps" / "package" / LICENCES, work / NAME / LICENCES)
        _pack(work / NAME, archive)
    shutil.rmtree(work)
    return archive


def _freeze(work: Path) -> None:
    places = ["--distpath", str(work), "--workpath", str(work / "steps")]
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", *places, "tools/ship/package.spec"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        sys.exit(f"PyInstaller failed:\n{done.stderr[-3000:]}")


def _pack(folder: Path, archive: Path) -> None:
    if archive.suffix == ".zip":
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, folder.name)
        return
    shutil.copyfile(ICON, folder / f"{NAME}.png")  # a Linux program cannot hold its own
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(folder, folder.name, filter=_without_owner)


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def main() -> None:
    argparse.ArgumentParser(prog="python -m tools.package", description=__doc__).parse_args()
    archive = build(ROOT / "build")
    print(f"Built build/{archive.name} ({archive.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
