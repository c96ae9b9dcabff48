import re

from tools import ROOT
from tools.package import archive_name
from tools.ship import bundle


def kept(*names):
    return [name for name, _, _ in bundle.wanted([(name, "source", "BINARY") for name in names])]


def test_windows_gets_one_copy_of_sdl():
    assert kept("SDL2.dll", "pygame/SDL2.dll", "libxmp.dll") == ["pygame/SDL2.dll", "libxmp.dll"]


def test_the_systems_own_runtime_is_left_to_it():
    assert kept("libstdc++.so.6", "libgcc_s.so.1", "ucrtbase.dll", "libz.so.1") == ["libz.so.1"]


def test_modules_that_are_imported_late_are_named():
    assert {"ui.partial_flip", "saves.party_files", "scenes.shell", "_cffi_backend"} <= set(bundle.modules())


def test_nothing_that_the_game_imports_is_left_out():
    sources = (ROOT / f"{name.replace('.', '/')}.py" for name in bundle.modules())
    text = "\n".join(path.read_text("utf-8") for path in sources if path.exists())
    imported = set(re.findall(r"^ *(?:import|from) (\w+)", text, re.MULTILINE))
    assert "pygame" in imported
    assert not imported & set(bundle.UNUSED_MODULES)


def test_an_archive_is_named_for_its_system_and_processor():
    machines = (("darwin", "arm64"), ("win32", "AMD64"), ("linux", "aarch64"))
    assert [archive_name(*machine).split("-", 3)[3] for machine in machines] == [
        "macos-arm64.zip",
        "windows-x86_64.zip",
        "linux-arm64.tar.gz",
    ]
