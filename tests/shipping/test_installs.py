import json
import os
import subprocess
import sys
import zipfile

import pytest

from tools import ROOT

pytestmark = pytest.mark.shipping

# Loaded by the installed command's Python: presses Space until a round is saved, then opens every asset.
PLAYER = """
import json, os, pathlib, sys, time, pygame
get, skipped, clock = pygame.event.get, [0], time.perf_counter
time.perf_counter = lambda: clock() + skipped[0]
def played():
    save = pathlib.Path(os.environ['TAVERN_DICE_HOME'], 'save.json')
    return save.exists() and json.loads(save.read_bytes())['record']['games']
def press():
    skipped[0] += 0.25
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_SPACE))
    if skipped[0] >= 20 and played():
        pygame.event.get = get
        art, bank = sys.modules['sprites.art'], sys.modules['sounds.bank']
        pictures = [art.original(name) for name in art.boxes()]
        sounds = [pygame.mixer.Sound(path) for path in bank.FOLDER.glob('*.ogg')]
        print(len(pictures), len(sounds), 'site-packages' in art.__file__)
        pygame.event.post(pygame.event.Event(pygame.QUIT))
    return get()
pygame.event.get = press
"""


def assert_it_plays(commands, folder):
    (folder / "sitecustomize.py").write_text(PLAYER)
    subprocess.run(["chmod", "-R", "a-w", commands.parent], check=True)
    files = sorted(commands.parent.rglob("*"))
    env = os.environ | {"PYTHONPATH": str(folder), "PYTHONDONTWRITEBYTECODE": "1"}
    said = subprocess.check_output(
        [commands / "tavern-dice", "--game", "giants"], cwd=folder, env=env, text=True, timeout=120
    )
    pictures = len(json.loads((ROOT / "sprites" / "baked" / "boxes.json").read_text()))
    assert said.split() == [str(pictures), str(len(list(ROOT.glob("sounds/*.ogg")))), "True"]
    assert sorted(commands.parent.rglob("*")) == files
    subprocess.run(["chmod", "-R", "u+w", commands.parent], check=True)
    stats = subprocess.check_output([commands / "tavern-dice", "stats", "--json"], cwd=folder)
    assert json.loads(stats)["rounds"] > 0


def test_the_wheel_adds_one_name_and_plays(uv, tmp_path):
    uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.split("/")[0] for name in names if ".dist-info/" not in name} == {"tavern_dice"}
    assert not [name for name in names if "__pycache__" in name]
    assert_it_plays(uv.environment(sys.executable, wheel), tmp_path)


def test_an_install_from_git_plays(uv, tmp_path):
    assert_it_plays(uv.environment(sys.executable, f"git+{ROOT.as_uri()}"), tmp_path)
