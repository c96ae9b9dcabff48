import subprocess
import sys

import pytest


class Uv:
    def __init__(self, folder):
        self._folder = folder

    def __call__(self, *argv):
        subprocess.run([sys.executable, "-m", "uv", "--quiet", *map(str, argv)], check=True, timeout=600)

    def environment(self, python, *packages):
        """A fresh environment's folder of commands."""
        self("venv", "--no-project", "--python", python, self._folder)
        self("pip", "install", "--python", self._folder, *packages)
        return self._folder / "bin"


@pytest.fixture
def uv(tmp_path):
    return Uv(tmp_path / "environment")
