import sys
from pathlib import Path

import pytest

from tools.ship import licences


@pytest.mark.parametrize(
    ("library", "text"),
    [
        ("libSDL2-2-50d19f93.0.so.0.3200.10", "sdl2.txt"),
        ("SDL2_ttf.dll", "sdl2_ttf.txt"),
        ("libz.1.3.1.zlib-ng.dylib", "zlib.txt"),
        ("libcrypto-3-x64.dll", "openssl.txt"),
        ("VCRUNTIME140_1.dll", "visual-c-runtime.txt"),
    ],
)
def test_a_library_is_known_by_each_systems_name_for_it(library, text):
    assert text in licences.of_library(Path(library))


def test_an_unknown_library_stops_the_build():
    with pytest.raises(licences.UnknownLicence, match="libgremlin"):
        licences.of_library(Path("libgremlin.so.1"))


def test_the_texts_that_are_kept_are_those_that_are_named():
    named = {name for names in (licences.LIBRARIES | licences.COMPILED_IN).values() for name in names}
    assert named == {path.stem for path in licences.TEXTS.iterdir()}


@pytest.mark.skipif(
    sys.platform != "linux" or not Path("/usr/share/doc/libselinux1").exists(),
    reason="it asks Debian's packages",
)
def test_another_system_library_gets_its_packages_licence():
    texts = licences.of_library(next(Path("/usr/lib").glob("*/libselinux.so.1")))
    assert "libselinux1.txt" in texts
    assert "gpl-2.txt" in texts
