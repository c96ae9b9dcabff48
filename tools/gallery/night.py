"""The routes to a run's table: sleights, risks and the count-up."""

from functools import partial

from play.run.build import Held
from play.run.content.bosses import BOSSES
from play.run.content.dice import FIRST_POUCH, named
from play.run.content.twists import TWISTS
from play.run.first_night import Lesson
from play.run.night import Night, Offer
from play.run.position import Phase
from rules.dice import OwnDie
from rules.touches import SHADOW
from tools.gallery.driver import Driver
from tools.gallery.routes import Route, then
from tools.gallery.run import run_at, show

LEGENDARY = "7 3 4 let_lie split 6 1 2 2 let_lie legendary 5 5 6 6 1 2 5 2"
COUNT_UP = f"{LEGENDARY} let_lie"
SET_DICE = (OwnDie.plain(6, gold=5), *FIRST_POUCH[1:])
COUNTED = ("honey", "stilts", "tankard", "scales", "bell")


def at_table(
    twist: str, charms: tuple[str, ...], moves: str, driver: Driver, boss: str = "", sleights: int = 3
) -> None:
    """Sit at the fifth night with two d6 ready, each with a set 5, and `Driver.play` the moves."""
    run, offer = run_at(5, Phase.PLAY), Offer(TWISTS[twist].game, twist, TWISTS[twist].terms)
    night = Night(run.night.stake, run.night.debt, run.night.rounds, (offer, offer))
    run.nights[run.night_number - 1] = BOSSES[boss].over(night) if boss else night
    run.build.charms, run.tonight.sleights, run.tonight.sealed = list(map(Held, charms)), sleights, None
    if boss == "bailiff":
        run.tonight.sealed = charms[0]
    run.build.dice, run.last_bet = SET_DICE, 5
    show(run, driver)
    if moves:
        driver.play(moves)
        driver.until(lambda: not driver.app.stack.lively)


def laden(presses: str, driver: Driver) -> None:
    """Sit with eight dice, two drinks and charms that copy and grow, and roll for the house."""
    at_table("hungry", ("parrot", "whetstone", "prism"), "", driver, boss="potboy")
    if run := driver.context.profile.arcade.run:
        run.build.dice = (*SET_DICE[:2], *map(named, ("moth", "echo", "tooth", "midge", "imp", "flea")))
        run.build.drinks, run.build.charms[1].grown = ["brandy", "nightcap"], 7
    driver.table.director.show_now()
    driver.play("8")
    driver.press(*presses.split())


def small_shadow(driver: Driver) -> None:
    at_table("hungry", (), "", driver)
    if run := driver.context.profile.arcade.run:
        run.tonight.used[SHADOW] = 3
    driver.play("8")


def at_counting_table(driver: Driver, moves: str = "") -> None:
    """Sit at the table where the moves of `COUNT_UP` make the busiest scene in the game."""
    at_table("hungry", COUNTED, moves, driver, boss="taxman")


def in_lesson(lesson: Lesson, presses: str, driver: Driver) -> None:
    """Begin the guided night at this lesson, and press these."""
    driver.press("run", "begin")
    if run := driver.context.profile.arcade.run:
        run.tonight.rounds_played += lesson
        run.tonight.rounds_left -= lesson
    driver.table.director.show_now()
    driver.press(*presses.split())


def noted(title: str, driver: Driver) -> None:
    at_table("temper", ("ivy", "foot"), "8", driver, boss="cooper")
    driver.frame(
        *driver.tap(next(note for note in driver.ui.notes.offered if note.title == title).rect.center)
    )


NIGHT_GALLERY: dict[str, Route] = {
    "guide-bet": then(None, "run", "begin"),
    "guide-roll": then(None, "run", "begin", "bet"),
    "guide-debt": then(None, "run", "begin", "bet", "roll"),
    "guide-pick": partial(in_lesson, Lesson.PICK, "bet"),
    "guide-sleight": partial(in_lesson, Lesson.TIP, "bet roll"),
    "guide-aim": partial(in_lesson, Lesson.AIM, "bet"),
    "guide-red-die": partial(in_lesson, Lesson.RED_DIE, "bet"),
    "night-pick": partial(at_table, "hungry", ("foot", "stilts", "owl"), "8"),
    "night-laden": partial(laden, "die_2 die_3"),
    "night-drinks": partial(laden, "drinks"),
    "night-small-shadow": small_shadow,
    "night-red-die": partial(at_table, "generous", ("cat",), "1"),
    "night-vault": partial(at_table, "deep", ("key", "scales", "lantern"), "4 2 5 let_lie"),
    "night-note": partial(noted, "Sprig of Ivy"),
    "night-bailiff": partial(at_table, "jewel", ("bell", "foot"), "", boss="bailiff"),
    "night-bet": partial(at_table, "deep", ("foot", "key", "piggy"), ""),
    "night-sleight": partial(
        at_table, "temper", ("mirror", "feather", "scales"), "8 2 5", boss="constable", sleights=1
    ),
    "night-sleight-vault": partial(at_table, "ride", ("lodestone", "thimble"), "5 1 4"),
    "night-sleight-eight": partial(at_table, "hungry", ("foot",), LEGENDARY),
    "night-risk": partial(at_table, "generous", ("dagger",), "7 2 4", sleights=0),
    "night-caught": partial(at_table, "generous", ("dagger",), "7 2 4 face_3 1", sleights=0),
    "night-count": partial(at_counting_table, moves=COUNT_UP),
}
