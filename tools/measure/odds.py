"""How long the house-rules screen takes to work out its odds."""

import time
from pathlib import Path

from rules.house import CUTS, PRESETS, PUBLISHED
from tools.gallery.driver import FRAME
from tools.measure.timing import open_game

SLOWEST_RULES = PUBLISHED.but(
    split="keep",
    pickpocket_snake="scores",
    vault_payout="let_it_ride",
    vault_pays=(2, 6, 18, 20, 19),
    giant_pays=(17, 18, 19, 20),
    pickpocket_pays=(20, 6),
    **dict.fromkeys(CUTS, 37),
)
"""These give the solver the most states, because different wins seldom come to the same net."""


def odds(home: Path) -> None:
    """Time from opening the house rules until all three games have their odds."""
    driver = open_game(home, "--size", "1280x720", "--seed", "1")
    driver.press("free_play")
    keep = PUBLISHED.but(split="keep")
    for name, rules in {**PRESETS, "Splits keep their dice": keep, "The slowest": SLOWEST_RULES}.items():
        driver.context.profile.rules = rules
        began = time.perf_counter()
        driver.click("house_rules")
        while driver.app.stack.top.lively:
            due = time.perf_counter() + FRAME
            driver.frame()
            time.sleep(max(0, due - time.perf_counter()))
        print(f"House-rules odds, {name}: {time.perf_counter() - began:.2f} s")
        driver.press("back")
    driver.close()
