"""The routes to a run's table: sleights, risks and the count-up."""

from functools import partial

from play.run.bosses import BOSSES
from play.run.build import Held
from play.run.dice import PLAIN_PAIR, with_face
from play.run.night import Night, Offer
from play.run.state import Phase
from play.run.twists import TWISTS
from rules.dice import Face, Setting
from tools.driver import Driver
from tools.routes import Route
from tools.run_gallery import run_at, show

LEGENDARY = "7 3 4 split 6 1 2 2 let_lie legendary 5 5 6 6 1 2 5 2"
SET_DICE = with_face(with_face(PLAIN_PAIR, 0, 5, Face(5, Setting.GOLD)), 1, 5, Face(5, Setting.RUBY))
COUNTED = ("honey", "stilts", "tankard", "scales", "bell")


def at_table(
    twist: str, charms: tuple[str, ...], moves: str, driver: Driver, boss: str = "", sleights: int = 4
) -> None:
    """On the fifth night, with set faces on both dice. The moves are as `Driver.play` takes them."""
    run, offer = run_at(5, Phase.PLAY), Offer(TWISTS[twist].game, twist, TWISTS[twist].terms)
    night = Night(run.night.stake, run.night.debt, run.night.rounds, (offer, offer))
    run.nights[run.night_number - 1] = BOSSES[boss].over(night) if boss else night
    run.build.charms, run.tonight.sleights, run.tonight.sealed = list(map(Held, charms)), sleights, None
    run.build.dice = SET_DICE
    show(run, driver)
    if moves:
        driver.play(moves)
        driver.until(lambda: not driver.app.stack.lively)


NIGHT_GALLERY: dict[str, Route] = {
    "night-bet": partial(at_table, "deep", ("foot", "key", "piggy"), ""),
    "night-sleight": partial(at_table, "temper", ("mirror", "feather", "scales"), "8 2 5"),
    "night-sleight-vault": partial(at_table, "ride", ("lodestone", "thimble"), "5 1 4"),
    "night-sleight-eight": partial(at_table, "hungry", ("foot",), LEGENDARY),
    "night-risk": partial(at_table, "generous", ("dagger",), "7 2 4", sleights=0),
    "night-caught": partial(at_table, "generous", ("dagger",), "7 2 4 tip_0 1", sleights=0),
    "night-count": partial(at_table, "hungry", COUNTED, f"{LEGENDARY} let_lie", boss="taxman"),
}
