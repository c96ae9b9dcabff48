"""Every scene, overlay and named event, and how to get there from the title."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from play.real_dice import RealDice
from rules.house import PRESETS
from saves import backup
from saves.storage.disk import Disk
from saves.storage.ownership import Access
from scenes.shell.crash import Crash
from tools.gallery.driver import Driver
from tools.gallery.night import NIGHT_GALLERY
from tools.gallery.party import PARTY_GALLERY, party_round
from tools.gallery.routes import Route, then
from tools.gallery.run import RUN_GALLERY
from tools.gallery.story import STORY_GALLERY
from ui.scene import Push
from ui.system import Brought

DEEP = "5 3 4 deeper 9 5 5 deeper 11 6 6 deeper"
ROUNDS = {
    "vault-roll": "vaults 5",
    "vault-opened": "vaults 5 3 4",
    "vault-walked": "vaults 5 3 4 walk",
    "vault-locked": "vaults 7 2 3",
    "vault-trap": "vaults 5 4 5",
    "vault-mimic": "vaults 1",
    "vault-door-mimic": "vaults 5 3 4 deeper 1",
    "vault-trapdoor": "vaults 6 3 3 4",
    "vault-third": "vaults 5 3 4 deeper 9 5 5 deeper 11 6 6",
    "vault-tool": f"vaults {DEEP}",
    "vault-crowbar": f"vaults {DEEP} crowbar 13",
    "vault-cracked": f"vaults {DEEP} crowbar 13 6 5 3",
    "giant-roll": "giants 7",
    "giant-win": "giants 6 4 4",
    "giant-short": "giants 7 2 4",
    "giant-kick": "giants 1",
    "giant-snake": "giants 2 1 1",
    "giant-maw": "giants 3 6 5",
    "giant-knee": "giants 7 3 4",
    "giant-split": "giants 7 3 4 split 6 1 2 2",
    "giant-eight-dice": "giants 7 3 4 split 6 1 2 2 legendary",
    "giant-legendary": "giants 7 3 4 split 6 1 2 2 legendary 4 4 6 6 1 1 5 2",
    "pickpocket-roll": "pickpocket 8",
    "pickpocket-lift": "pickpocket 4 1 3 stand",
    "pickpocket-coins": "pickpocket 4 2 3",
    "pickpocket-near": "pickpocket 4 3 3",
    "pickpocket-miss": "pickpocket 4 3 4",
    "pickpocket-sap": "pickpocket 1",
    "pickpocket-snake": "pickpocket 6 1 1",
    "pickpocket-watch": "pickpocket 9 5 6",
}


def sit(driver: Driver, game: str, taught: bool = True) -> None:
    if taught:
        driver.context.profile.taught.append(game)
    driver.press("free_play", game)


def round_of(line: str, driver: Driver) -> None:
    game, moves = line.split(maxsplit=1)
    sit(driver, game)
    driver.play(moves)


def first_visit(driver: Driver) -> None:
    sit(driver, "pickpocket", taught=False)
    driver.play("6")


def mid_throw(line: str, id_: str, seconds: float, driver: Driver) -> None:
    round_of(line, driver)
    driver.stride = 0.05
    driver.click(id_)
    driver.wait(seconds)


def helped(line: str, driver: Driver) -> None:
    driver.context.settings.odds_helper = True
    round_of(line, driver)
    think(driver)


def think(driver: Driver) -> None:
    while driver.app.stack.lively:
        driver.frame(seconds=0.1)


def fortune(more: str, driver: Driver) -> None:
    purse = driver.context.purse
    purse.gold = purse.peak = 98_765_432_109_876_543_210
    purse.hoard, purse.last_bet = 1_234_567_890_123, 24_691_358_027_469_135_802
    round_of("giants 7 3 4 split 6 1 2 2" + more, driver)


def an_evening(driver: Driver) -> None:
    """Play forty rounds of free play without the window."""
    driver.context.purse.chance.seed = 5
    for number in range(40):
        sitting = driver.context.sit(("giants", "vaults", "giants", "pickpocket")[number % 4])
        if sitting.purse.broke:
            sitting.purse.borrow()
        sitting.bet(max(1, sitting.gold // 6))
        while sitting.round and not sitting.betting:
            options = getattr(sitting.round.prompt, "options", None)
            _ = sitting.choose(options[0].choice) if options else sitting.throw()
    driver.wait(2.5)


def real_dice(line: str, driver: Driver) -> None:
    round_of(line, driver)
    driver.context.profile.real_dice = RealDice(True, True)
    driver.frame()


def house_rules(driver: Driver) -> None:
    driver.context.profile.rules = PRESETS["Nearly fair"]
    driver.press("free_play", "house_rules")
    think(driver)


def at(line: str) -> Route:
    return partial(round_of, line)


def all_in(driver: Driver) -> None:
    sit(driver, "giants")
    driver.press("all_in")
    driver.play("1")


def by_gamepad(route: Route, driver: Driver) -> None:
    route(driver)
    driver.pad(pygame.CONTROLLER_BUTTON_DPAD_LEFT)


def importing(driver: Driver) -> None:
    party_round(2, driver)
    driver.app.on_file(Brought("backup.json", backup.pack(driver.context.store).data))
    driver.settle()


def crash(driver: Driver) -> None:
    driver.app.stack.go(Push(Crash("The details are in tavern-dice/exports/crash.log")))


def _folder(driver: Driver) -> Path:
    storage = driver.context.store.storage
    assert isinstance(storage, Disk)
    return storage.folder


def elsewhere(access: Access, driver: Driver) -> None:
    """Stops the store's clock, so that the screen stays whatever the lock says."""
    ownership = driver.context.store.ownership
    ownership.access = access
    vars(ownership)["update"] = lambda seconds: None
    driver.wait(0.4)


def reopened(change: Callable[[Path], object], driver: Driver) -> None:
    """Change the files while another copy has the saves, and take them back."""
    driver.frame()
    other = Disk(_folder(driver))
    other.lock.seize()
    change(other.folder)
    driver.settle()
    driver.press("play_here")


def damaged(driver: Driver) -> None:
    def damage(folder: Path) -> None:
        tree = json.loads((folder / "save.json").read_bytes())
        spare = json.loads((folder / "save.bak").read_bytes())
        tree["settings"]["music"], tree["arcade"]["run"], spare["arcade"]["run"] = 101, "?", "?"
        (folder / "save.json").write_text(json.dumps(tree))
        (folder / "save.bak").write_text(json.dumps(spare))

    round_of("giants 7 3 4", driver)
    reopened(damage, driver)


def unsaved(driver: Driver) -> None:
    reopened(lambda folder: (folder / "save.json").write_text('{"version": 99}'), driver)
    round_of(ROUNDS["giant-knee"], driver)


GALLERY: dict[str, Route] = {
    "title": lambda driver: driver.wait(2.5),
    "title-continue": an_evening,
    "select": then(None, "free_play"),
    "settings": then(None, "settings"),
    "backup": then(None, "settings", "backup"),
    "import": importing,
    "gamepad": partial(by_gamepad, at("giants 6 4 4")),
    "gamepad-fence": partial(by_gamepad, RUN_GALLERY["run-fence"]),
    "gamepad-name": partial(by_gamepad, then(None, "party", "new_party")),
    "record": then(an_evening, "record"),
    "first-visit": first_visit,
    "betting": partial(sit, game="vaults", taught=False),
    **{name: at(line) for name, line in ROUNDS.items()},
    "legendary-call": partial(mid_throw, ROUNDS["giant-split"], "legendary", 0.9),
    "legendary-throw": partial(mid_throw, ROUNDS["giant-eight-dice"], "roll", 0.3),
    "fortune": partial(fortune, ""),
    "fortune-won": partial(fortune, " legendary 4 4 6 6 1 1 5 2"),
    "helper-throw": partial(helped, "pickpocket 7"),
    "helper-choice": partial(helped, "vaults 5 3 4"),
    "amount": then(at("giants 6 4 4"), "amount"),
    "pause": then(at("giants 7"), "pause"),
    **{f"rules-{game}": then(at(f"{game} 7"), "rules") for game in ("vaults", "giants", "pickpocket")},
    "results": then(an_evening, "continue", "pause", "leave_table"),
    "broke": then(all_in, "results"),
    "afresh": then(all_in, "results", "start_afresh"),
    "house-rules": house_rules,
    "presets": then(house_rules, "presets"),
    "real-dice": then(house_rules, "real_dice"),
    "faces": then(partial(real_dice, ROUNDS["giant-eight-dice"]), "face_4", "face_2", "face_6"),
    "faces-d20": then(partial(real_dice, ROUNDS["vault-tool"]), "barehanded", "face_1", "face_7"),
    **RUN_GALLERY,
    **NIGHT_GALLERY,
    **PARTY_GALLERY,
    **STORY_GALLERY,
    "already-open": partial(elsewhere, Access.OUTSIDE),
    "taking-over": partial(elsewhere, Access.ASKING),
    "would-lose": partial(elsewhere, Access.WOULD_LOSE),
    "displaced": partial(elsewhere, Access.DISPLACED),
    "first-release": partial(elsewhere, Access.FIRST_RELEASE),
    "damaged": damaged,
    "unsaved": unsaved,
    "crash": crash,
}
