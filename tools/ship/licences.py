"""The licences of all that the packaged app bundles. A library whose licence is unknown stops the build.

Most wheels carry their own. pygame-ce's has none for SDL or the libraries beside it, and pymunk's none for
Chipmunk, so `licence_texts` keeps those: from the two projects' sources, or else from the library's
Debian or conda-forge package.
"""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from tools import ROOT

TEXTS = ROOT / "tools" / "ship" / "licence_texts"
LGPL = "lgpl-2.1"
LIBRARIES = {
    "asound": ["alsa", LGPL],
    "brotli(common|dec)": ["brotli"],
    "bz2|bzip2": ["bzip2"],
    "expat": ["expat"],
    "ffi": ["libffi"],
    "flac": ["flac"],
    "fluidsynth": ["fluidsynth"],
    "freetype": ["freetype"],
    "harfbuzz": ["harfbuzz"],
    "jpeg": ["jpeg"],
    "lzma": ["xz"],
    "mpdec": ["mpdecimal"],
    "mpg123": ["mpg123"],
    "ogg|vorbis(enc|file)?": ["ogg-vorbis"],
    "opus": ["opus"],
    "opusfile": ["opusfile"],
    "png16": ["png"],
    "portmidi": ["portmidi"],
    "sdl2": ["sdl2"],
    "sdl2_image": ["sdl2_image"],
    "sdl2_mixer": ["sdl2_mixer"],
    "sdl2_ttf": ["sdl2_ttf", "freetype", "harfbuzz"],  # on Windows they are linked into it
    "sndfile": ["sndfile", LGPL],
    "ssl|crypto": ["openssl"],
    "tiff": ["tiff"],
    "vcruntime140(_1)?|msvcp140": ["visual-c-runtime"],
    "wavpack": ["wavpack"],
    "webp(demux)?|sharpyuv": ["webp"],
    "xmp": ["xmp", LGPL],
    "z|zlib1?": ["zlib"],
}
"""The texts for a shared library, by its name with no prefix or version."""
COMPILED_IN = {
    "Python": ["bzip2", "expat", "libffi", "mpdecimal", "openssl", "xz", "zlib"],
    "cffi": ["libffi"],
    "pygame-ce": [LGPL, "sdl_gfx", "sse2neon-h"],
    "pymunk": ["chipmunk"],
}
"""What may be part of something else, with no file of its own."""
HEADING = """Tavern Dice is bundled with the work below, whose licences are in this folder.

The libraries under the LGPL are unchanged, and are separate files that may be replaced. The source of
pygame-ce, with the scripts that fetch and build its libraries, is at
https://github.com/pygame-community/pygame-ce.

Portions of this software are copyright (c) The FreeType Project (www.freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group.
"""

Texts = dict[str, Path]
"""Files to copy, by the name that each gets."""


class UnknownLicence(Exception):
    pass


def write(folder: Path, modules: Iterable[str], libraries: Iterable[Path]) -> None:
    """Fill a folder with the licences of these modules and shared libraries, and an index of them."""
    providers = metadata.packages_distributions()
    packages = {name for module in modules for name in providers.get(module.partition(".")[0], ())}
    fonts = {f"font-{path.name}": path for path in sorted((ROOT / "sprites" / "fonts").glob("OFL-*.txt"))}
    works = {f"Python {sys.version.split()[0]}": _of_python(), "The fonts": fonts}
    for name in sorted((packages | {"pyinstaller"}) - {"tavern-dice"}):  # its loader starts the app
        works[f"{name} {metadata.version(name)}"] = _of_package(name)
    works |= {path.name: of_library(path) for path in sorted(libraries) if not _is_python(path)}
    folder.mkdir(parents=True)
    for texts in works.values():
        for name, source in texts.items():
            shutil.copyfile(source, folder / name)
    index = "".join(f"{work}: {', '.join(texts)}\n" for work, texts in works.items())
    (folder / "README.txt").write_text(f"{HEADING}\n{index}", encoding="utf-8")


def of_library(path: Path) -> Texts:
    name = re.split(r"[-.]", path.name.lower().removeprefix("lib"))[0]
    for pattern, texts in LIBRARIES.items():
        if re.fullmatch(pattern, name):
            return _kept(texts)
    if texts_from_debian := _from_debian(path):
        return texts_from_debian
    raise UnknownLicence(f"No licence is known for {path}: add it to LIBRARIES in tools/ship/licences.py.")


def _kept(names: Iterable[str]) -> Texts:
    return {f"{name}.txt": TEXTS / f"{name}.txt" for name in names}


def _is_python(library: Path) -> bool:
    return re.fullmatch(r"(lib)?python[\d.]*(\.(dll|so|dylib).*)?", library.name.lower()) is not None


def _of_python() -> Texts:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):
            if (path := Path(folder, name)).exists():
                return {"python.txt": path} | _kept(COMPILED_IN["Python"])
    raise UnknownLicence(f"The Python in {sys.base_prefix} has no LICENSE.txt.")


def _of_package(name: str) -> Texts:
    own = {
        f"{name}-{file.stem}.txt": Path(file.locate())
        for file in metadata.files(name) or ()
        if file.parts[0].endswith(".dist-info") and re.match("LICEN[CS]E|COPYING|NOTICE", file.name)
    }
    if texts := own | _kept(COMPILED_IN.get(name, ())):
        return texts
    raise UnknownLicence(f"The package {name} has no licence file: exclude it, or add it to COMPILED_IN.")


def _from_debian(library: Path) -> Texts:
    """A system library's copyright file, and the common licences that it refers to."""
    if not shutil.which("dpkg-query"):
        return {}
    search = ["dpkg-query", "--search", f"*/{library.resolve().name}"]
    package = subprocess.run(search, capture_output=True, text=True, check=False).stdout.partition(":")[0]
    notice = Path("/usr/share/doc", package, "copyright")
    if not package or not notice.exists():
        return {}
    common = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text(encoding="utf-8"))
    return {f"{package}.txt": notice} | {
        f"{path.name.lower()}.txt": path for path in map(Path, common) if path.exists()
    }
