"""What a program that the game opens inherits."""

import sys
from unittest.mock import patch

import pytest

from ui.system import Desktop


@pytest.mark.skipif(sys.platform != "linux", reason="the variable is Linux's")
@pytest.mark.parametrize(
    ("frozen", "original", "inherited"), [(True, None, None), (True, "/own", "/own"), (False, None, "/set")]
)
def test_it_gets_the_players_library_path(frozen, original, inherited, monkeypatch):
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/set")
    monkeypatch.delenv("LD_LIBRARY_PATH_ORIG", raising=False)
    if original:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    with patch("subprocess.Popen") as start:
        assert Desktop().open("ledger.csv")
    assert start.call_args.kwargs["env"].get("LD_LIBRARY_PATH") == inherited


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
