"""Remake the README's pictures in `docs/images`: `python -m tools.readme`. The phones need Chromium."""

import io
import os
import random
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

import imagequant
import pygame
from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

from play.party import bets, seats
from play.party.moves import Show, Throw
from play.party.story.contests import OpenContest
from rules.machine import Zone
from scenes.table.acting import lit_felt
from sprites.canvas import Point
from sprites.theme import CREAM, INK, WALNUT
from tools import ROOT
from tools.gallery import story
from tools.gallery.driver import Driver
from tools.gallery.night import at_table
from tools.shots import picture_of, shoot
from ui.motion import smooth

IMAGES = ROOT / "docs" / "images"
STILLS = ("run-fence-boss", "vault-cracked", "pickpocket-watch", "run-won")
FILM_SIZE, FILM_STEP = (800, 450), 0.06
POINTER = ((0, 0), (0, 25), (6, 19), (11, 29), (15, 27), (11, 18), (19, 18))
PHONE, BEZEL, GAP = (360, 640), 14, 24


class Camera:
    """Keeps every frame, with a pointer that moves as a hand would."""

    def __init__(self, driver: Driver) -> None:
        self._driver, self._pointer = driver, pygame.Vector2(driver.ui.canvas.bounds.center)
        self.frames: list[Image.Image] = []
        driver.stride, driver.after_frame = FILM_STEP, self._keep

    def _keep(self) -> None:
        canvas = self._driver.ui.canvas
        canvas.fine, frame, (x, y) = True, picture_of(self._driver), self._pointer * canvas.scale
        ImageDraw.Draw(frame).polygon([(x + dx, y + dy) for dx, dy in POINTER], CREAM, INK, 2)
        self.frames.append(frame.resize(FILM_SIZE, Image.Resampling.LANCZOS))

    def mouse(self, kind: int) -> None:
        self._driver.frame(self._driver.mouse(kind, (self._pointer.x, self._pointer.y)), seconds=FILM_STEP)

    def glide(self, to: Point, steps: int = 6) -> None:
        start = self._pointer
        for step in range(1, steps + 1):
            self._pointer = start.lerp(to, smooth(step / steps))
            self.mouse(pygame.MOUSEMOTION)

    def click(self, id_: str, pause: float = 0.3) -> None:
        self.glide(self._driver.control(id_).rect.center)
        self._driver.wait(pause)
        self.mouse(pygame.MOUSEBUTTONDOWN)
        self.mouse(pygame.MOUSEBUTTONUP)
        self._driver.settle()


def film(home: Path) -> None:
    """One real round of a run: a pick, an aimed throw, a chain of tips, and its count."""
    random.seed(1)
    driver = Driver(home, "--size", "960x540")
    at_table("hungry", ("wedge", "honey", "scales", "tankard"), "", driver, boss="taxman")
    if run := driver.context.profile.arcade.run:
        run.purse = 9_000_000
    driver.table.director.show_now()
    driver.table.director.bet_picker.set(4_500_000)
    driver.play("9")
    camera, tray = Camera(driver), driver.table.presenter.tray
    assert tray.felt
    driver.wait(0.6)
    camera.click("die_4")
    driver.stack(4, 4)
    camera.glide(tray.spot_of(tray.in_hand[0].die))
    camera.mouse(pygame.MOUSEBUTTONDOWN)
    camera.glide(tray.spot_at(lit_felt.centre(tray.felt, Zone.SHADOW)), steps=10)
    driver.wait(0.3)
    camera.mouse(pygame.MOUSEBUTTONUP)
    driver.settle()
    for id_ in ("face_5", "face_8"):
        camera.click(id_, pause=0.7)
    while not driver.table.sitting.betting:
        camera.click("let_lie")
    driver.wait(1.2)
    driver.close()
    _save_gif(camera.frames, IMAGES / "round.gif")


def _save_gif(frames: list[Image.Image], path: Path) -> None:
    """One palette for all the frames lets each store only what has changed."""
    samples = frames[:: len(frames) // 6]
    sheet = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
    for index, frame in enumerate(samples):
        sheet.paste(frame, (0, FILM_SIZE[1] * index))
    palette = (
        imagequant.quantize_pil_image(sheet, dithering_level=0, max_colors=255).convert("RGB").quantize(255)
    )
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=round(1000 * FILM_STEP), loop=0)


def phones(home: Path) -> None:
    """The window of a party in a contest, beside two of its phones. One looks under the cup."""
    driver = Driver(home, "--size", "1138x640")
    made = story.scene(4, 1, driver)
    players = made.now.members
    story.give(made, seats.SetSkill(players[0].id, 2, None), OpenContest(5, 3, made.now.things[1].id))
    driver.press("invite")
    assert driver.context.host
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=which("chromium"))
        pages = [browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]}) for _ in players]

        def pass_time(seconds: float) -> None:
            for _ in range(round(seconds / 0.05)):
                driver.frame(seconds=0.05)
                pages[0].wait_for_timeout(50)

        for page, player in zip(pages, players, strict=True):
            page.goto(driver.context.host.link(master=False))
            pass_time(1)
            page.get_by_role("button", name=player.name, exact=True).click()
            pass_time(0.5)
        driver.press("done")
        driver.click("to_table")
        driver.stack(7, 3, 5, 2, 4, 5, 4, 1, 1)
        story.give(made, *(bets.Answer(player.id, 3) for player in players), bets.Begin())
        story.give(
            made, *(Throw(player.id) for player in players[:3]), Show(players[1].id), Show(players[2].id)
        )
        pass_time(9)
        screens = [picture_of(driver), *map(_screen_of, pages[:2])]
    driver.close()
    _side_by_side(screens).save(IMAGES / "phones.jpg", quality=88)


def _screen_of(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def _side_by_side(screens: list[Image.Image]) -> Image.Image:
    step = 2 * BEZEL + GAP
    whole = Image.new(
        "RGB", (sum(screen.width + step for screen in screens) + GAP, PHONE[1] + step + GAP), WALNUT
    )
    x = GAP
    for screen in screens:
        case = (x, GAP, x + screen.width + 2 * BEZEL, GAP + screen.height + 2 * BEZEL)
        ImageDraw.Draw(whole).rounded_rectangle(case, 2 * BEZEL, "black")
        whole.paste(screen, (x + BEZEL, GAP + BEZEL))
        x += screen.width + step
    return whole


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for name in STILLS:
        Image.open(shoot(name, "1280x720")).save(IMAGES / f"{name}.jpg", quality=88)
    for make in (film, phones):
        with TemporaryDirectory() as home:
            make(Path(home))


if __name__ == "__main__":
    main()
