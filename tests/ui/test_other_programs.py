"""What a program that the game opens inherits."""

import sys
import time

import pytest

from ui.system import Desktop


@pytest.mark.skipif(sys.platform != "linux", reason="the variable is Linux's")
@pytest.mark.parametrize(
    ("frozen", "original", "inherited"), [(True, None, ""), (True, "/own", "/own"), (False, None, "/set")]
)
def test_it_gets_the_players_library_path(frozen, original, inherited, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/set")
    monkeypatch.delenv("LD_LIBRARY_PATH_ORIG", raising=False)
    if original:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    (tmp_path / "xdg-open").write_text('#!/bin/sh\necho "$LD_LIBRARY_PATH" > "$1"\n')
    (tmp_path / "xdg-open").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    told, deadline = tmp_path / "told", time.monotonic() + 10
    told.touch()
    assert Desktop().open(str(told))
    while not told.read_text() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert told.read_text() == f"{inherited}\n"


@pytest.mark.skipif(sys.platform != "win32", reason="the setting is Windows's")
def test_it_does_not_get_the_apps_folder_of_libraries(tmp_path, monkeypatch):
    import ctypes

    def folder():
        text = ctypes.create_unicode_buffer(1000)
        ctypes.windll.kernel32.GetDllDirectoryW(len(text), text)
        return text.value

    inherited = []
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    monkeypatch.setattr("os.startfile", lambda path: inherited.append(folder()))
    ctypes.windll.kernel32.SetDllDirectoryW(str(tmp_path))
    try:
        assert Desktop().open("ledger.csv")
        assert (inherited, folder()) == ([""], str(tmp_path))
    finally:
        ctypes.windll.kernel32.SetDllDirectoryW(None)
