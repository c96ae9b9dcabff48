"""How much memory the game holds as play goes on, and how large its assets are."""

import os
from pathlib import Path

import pygame

from tools import ROOT
from tools.gallery.driver import Driver
from tools.gallery.screens import sit


def memory(home: Path) -> None:
    def resident() -> str:
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return f"{pages * os.sysconf('SC_PAGE_SIZE') / 1e6:.0f} MB"

    driver = Driver(home, "--size", "1920x1080")
    sit(driver, "giants")
    driver.context.purse.gold = 10**6
    for goal in (200, 1000, 3000):
        while driver.context.profile.record.rounds < goal:
            driver.frame(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_SPACE), seconds=0.25)
        print(f"Memory at round {goal}: {resident()}")
    for count in range(1, 201):
        driver.resize((1920 - count % 50 * 16, 1080 - count % 50 * 7))
        if count % 100 == 0:
            print(f"Memory after {count} resizes: {resident()}")
    driver.close()


def assets(home: Path) -> None:
    folders = (ROOT / "sprites" / "baked", ROOT / "sprites" / "fonts")
    files = [*(path for folder in folders for path in folder.iterdir()), *ROOT.glob("sounds/*.ogg")]
    print(f"Assets: {sum(path.stat().st_size for path in files) / 1e6:.1f} MB")
