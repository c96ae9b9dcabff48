"""How long the frames of the busiest scene take, beside the least that a frame could cost."""

import time
from pathlib import Path
from statistics import median

import pygame

from tools.gallery.driver import FRAME, Driver
from tools.gallery.night import COUNT_UP, at_counting_table
from tools.measure.timing import open_game, time_frames


def _percentile_99(seconds: list[float]) -> float:
    return sorted(seconds)[len(seconds) * 99 // 100]


def _spread(seconds: list[float]) -> str:
    usual, slow, worst = (1000 * figure(seconds) for figure in (median, _percentile_99, max))
    return f"median {usual:5.2f} ms, 99% {slow:5.2f} ms, worst {worst:5.2f} ms"


def _play_legendary(driver: Driver) -> list[float]:
    """Time each frame of a run's Legendary at 60 Hz, from the bet to the last coin of its count-up."""
    at_counting_table(driver)
    driver.stride = 0.05
    driver.wait(2)  # a player takes a moment to bet, and the game preloads in it
    work: list[float] = []

    def took(seconds: float) -> None:
        work.append(seconds)
        time.sleep(max(0, FRAME - seconds))

    time_frames(driver, took)
    driver.stride = FRAME
    driver.play(COUNT_UP)
    driver.until(lambda: not driver.app.stack.lively)
    return work


def _floor(driver: Driver) -> list[float]:
    """Time frames that do nothing but one opaque full-screen blit and a flip."""
    screen, work = driver.ui.canvas.surface, []
    picture = screen.copy()
    for _ in range(200):
        began = time.perf_counter()
        screen.blit(picture)
        driver.context.screen.flip()
        work.append(time.perf_counter() - began)
        time.sleep(FRAME)
    return work


def _report(home: Path, size: str) -> None:
    driver = open_game(home, "--size", size, "--seed", "1")
    work, floor = _play_legendary(driver), _floor(driver)
    driver.close()
    slow = _percentile_99(work)
    print(f"Legendary {size:9} {_spread(work)} ({len(work)} frames)")
    print(f"    floor {size:9} {_spread(floor)}")
    print(f"    99% is {slow / FRAME:.2f} of a frame, and {slow / median(floor):.1f}x the floor's median")


def first_run(home: Path) -> None:
    """Press Space from the title on, for a minute of the game's time, with preloading as a player has it."""
    driver, work = open_game(home, "--size", "1920x1080"), list[float]()
    time_frames(driver, work.append)
    driver.stride = FRAME
    driver.wait(3)
    preloading = len(work)
    for _ in range(85):
        driver.key(pygame.K_SPACE)
        driver.wait(0.7)
    driver.close()
    print(f"At the title, preloading: {_spread(work[2:preloading])}")
    print(f"First run: {_spread(work)}; {sum(each <= FRAME for each in work) / len(work):.1%} within a frame")


def frames(home: Path) -> None:
    _report(home, "1920x1080")


def frames_4k(home: Path) -> None:
    _report(home, "3840x2160")
