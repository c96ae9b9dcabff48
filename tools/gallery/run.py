"""The routes to a run's screens. Each sets its run up directly, and plays no rounds."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from play.run import visits
from play.run.build import SLOTS, Held
from play.run.content.bosses import BOSSES
from play.run.content.charms import CHARMS
from play.run.content.dice import NAMED_DICE, named
from play.run.content.drinks import DRINKS
from play.run.feats import FEATS
from play.run.history import PastRun, Score
from play.run.position import BestThrow, Phase
from play.run.schedule import NIGHTS
from play.run.shop import CharmWare
from play.run.state import Run
from rules.catalogue import GAMES
from rules.dice import Face, Setting
from scenes.run.flow import run_scene
from scenes.run.pawn import Pawn
from scenes.run.pouch import Pouch
from tools.gallery.driver import Driver
from tools.gallery.routes import Route, then
from ui.scene import Push, Scene

GAINED = ("piggy", "foot", "shears", "ivy", "tally")
"""The run gains one of these at each fence. They include charms that grow, run out, idle and earn."""
STALL = ("whetstone", "needle", "lantern")
SHARES_OF_DEBT = (0.3, 0.2, 0.7, 0.5, 1.6)
SCORES = (Score("Wren", 21_400, 7, 1, "A", False), Score("Ilsabet the Unready", 310, 3, 0, "B", True))


def run_at(night: int, phase: Phase) -> Run:
    """Return a run that gained a charm and a set face at each fence. At `Phase.OVER` it is ruined."""
    run = Run.begin("TAVRN")
    if (night, phase) == (1, Phase.PATRON):
        return run
    run.answers["gift"] = "favours"
    run.leave_patron()
    for index in range(night - 1):
        _play_night(run, paying=True)
        run.leave_dawn()
        build = run.build
        build.favours = 7
        build.charms += [Held(id_) for id_ in GAINED[index : index + 1]]
        if index < len(Setting):
            worked = build.dice[0].with_face(index + 1, Face(5, list(Setting)[index]))
            build.dice = (worked, *build.dice[1:])
        if phase is Phase.PATRON and run.night_number == night:
            return run
        run.leave_patron()
        if phase is Phase.FENCE and run.night_number == night:
            return run
        run.leave_fence()
    if phase is Phase.PLAY:
        run.sit(0)
    elif phase is not Phase.TABLES:
        _play_night(run, paying=phase is not Phase.OVER)
    return run


def _play_night(run: Run, paying: bool) -> None:
    run.sit(0)
    run.trail += [max(1, round(run.debt * share)) for share in SHARES_OF_DEBT[: None if paying else -1]]
    run.purse, run.tonight.rounds_left = run.trail[-1], int(paying and not run.night.tour)
    run.tonight.highest, run.tonight.rounds_played = max(run.trail[-4:]), len(SHARES_OF_DEBT)
    run.best = BestThrow(run.game, run.night_number, run.night.stake, run.purse)
    run.face_dawn()


def show(run: Run, driver: Driver, overlay: Scene | None = None) -> None:
    """Open the run's current screen, with all of its feats counted as new."""
    profile = driver.context.profile
    profile.arcade.run, profile.taught = run, list(GAMES)
    profile.arcade.scores, profile.arcade.feats = list(SCORES), list(run.feats)
    driver.app.stack.go(Push(run_scene(driver.context, 0), *([overlay] if overlay else [])))
    driver.settle()
    driver.until(lambda: not driver.app.stack.lively)


def in_run(night: int, phase: Phase, driver: Driver, change: Callable[[Run], None] | None = None) -> None:
    run = run_at(night, phase)
    if change:
        change(run)
    show(run, driver)


def _at(night: int, phase: Phase, change: Callable[[Run], None] | None = None) -> Route:
    return partial(in_run, night, phase, change=change)


def _waiting(driver: Driver) -> None:
    driver.context.profile.arcade.run = run_at(3, Phase.TABLES)
    driver.press("run")


def _with_feats(count: int) -> Callable[[Run], None]:
    return lambda run: run.feats.extend(list(FEATS)[:count])


def _wordy_stall(run: Run) -> None:
    wares = run.shop.wares
    wares[: len(STALL)] = [CharmWare(id_, 6 + index) for index, id_ in enumerate(STALL)]


def _laden(run: Run) -> None:
    """Fill the pouch and both hands."""
    _wordy_stall(run)
    run.build.dice += tuple(map(named, ("glass", "tooth", "pippin")))
    run.build.drinks = ["coffee", "goldwater"]


def _patron_chosen(driver: Driver) -> None:
    run = run_at(4, Phase.PATRON)
    show(run, driver)
    driver.press(f"answer_{visits.talk(run).answers[-1].id}")


def _one_table_played(run: Run) -> None:
    run.tonight.tables.append(0)


def _boss_seated(driver: Driver) -> None:
    in_run(3, Phase.TABLES, driver)
    driver.frame(*driver.tap((1, 1)))
    driver.wait(0.6)


def under(boss: str) -> Callable[[Run], None]:
    """Return a change that makes this the boss of the current night."""

    def change(run: Run) -> None:
        run.nights[run.night_number - 1] = BOSSES[boss].over(run.night)

    return change


def _table_tapped(driver: Driver) -> None:
    in_run(2, Phase.TABLES, driver)
    driver.touch("table_1")


def _pouch(driver: Driver) -> None:
    run = run_at(SLOTS + 1, Phase.PLAY)
    show(run, driver, Pouch(driver.context, run))


def _walked_free(driver: Driver) -> None:
    then(_at(NIGHTS, Phase.WON), "walk_free")(driver)
    driver.until(lambda: not driver.app.stack.lively)


def _pawn(driver: Driver) -> None:
    run = run_at(SLOTS + 1, Phase.PLAY)
    run.tonight.rounds_left = 0
    show(run, driver, Pawn(driver.context, run, lambda: None))


def _veteran(driver: Driver) -> None:
    arcade = driver.context.profile.arcade
    arcade.feats, arcade.unlocked = list(FEATS)[::2], 1
    arcade.scores, arcade.old_scores = list(SCORES), [replace(SCORES[0], score=8_765_432)]
    arcade.met = [*list(CHARMS)[::3], *NAMED_DICE, *list(DRINKS)[1:], *list(BOSSES)[::2], "regular-orc"]
    arcade.won_at = {"sharp": [0], "seer": [0, 1], "lights_out": [0]}
    past = replace(PastRun.of(run_at(6, Phase.OVER)), locked=("axe",), guided=True)
    arcade.history = [replace(past, number=number, won=number % 3 == 0) for number in range(12)]
    driver.press("run")


_FENCE, _FULL_FENCE = _at(2, Phase.FENCE), _at(SLOTS + 1, Phase.FENCE, _laden)
_RUINED = _at(5, Phase.OVER, _with_feats(5))

RUN_GALLERY: dict[str, Route] = {
    "run-start": then(None, "run"),
    "run-start-locked": then(_veteran, "character_smith", "stakes_up", "stakes_up"),
    "run-start-waiting": _waiting,
    "run-seed": then(None, "run", "type_seed"),
    "run-scores": then(_veteran, "records"),
    "run-wins": then(_veteran, "records", "tab_wins"),
    "run-history": then(_veteran, "records", "tab_history"),
    "run-history-run": then(_veteran, "records", "tab_history", "run_1"),
    "run-daily": then(None, "run", "daily"),
    "run-challenges": then(_veteran, "challenges"),
    "run-collection-dice": then(_veteran, "collection", "tab_dice"),
    "run-collection-people": then(_veteran, "collection", "tab_characters"),
    "run-gift": _at(1, Phase.PATRON),
    "run-patron": _patron_chosen,
    "run-patron-reply": then(_patron_chosen, "choose"),
    "run-collection": then(_veteran, "collection"),
    "run-collection-feats": then(_veteran, "collection", "tab_feats", "feat_long_count"),
    "run-tables": _at(1, Phase.TABLES),
    "run-boss": _at(5, Phase.TABLES),
    "run-tables-tapped": _table_tapped,
    "run-cooper": _at(4, Phase.TABLES, under("cooper")),
    "run-boss-seated": _boss_seated,
    "run-tour": _at(NIGHTS, Phase.TABLES, _one_table_played),
    "run-night": then(_FULL_FENCE, f"night_{NIGHTS}"),
    "run-pouch": _pouch,
    **{f"run-pouch-{tab}": then(_pouch, f"tab_{tab}") for tab in ("charms", "dice", "sleights")},
    "run-pawn": then(_pawn, "charm_foot"),
    "run-dawn": _at(6, Phase.PAID, _with_feats(1)),
    "run-unlocks": then(_at(3, Phase.PAID, _with_feats(2)), "new_feats"),
    "run-fence": _FENCE,
    "run-fence-boss": _FULL_FENCE,
    "run-fence-buy": then(_at(2, Phase.FENCE, _wordy_stall), "ware_1"),
    "run-fence-swap": then(_FULL_FENCE, "ware_2", "charm_ivy"),
    "run-fence-die": then(_FULL_FENCE, "ware_3", "die_1"),
    "run-fence-drink": then(_FULL_FENCE, "ware_4", "drink_coffee"),
    "run-fence-carve": then(_FULL_FENCE, "ware_5", "die_1", "face_1_6", "number_down"),
    "run-fence-work": then(_FULL_FENCE, "ware_6", "die_1", "face_1_6"),
    "run-fence-sell": then(_FULL_FENCE, "charm_shears"),
    "run-won": _at(NIGHTS, Phase.WON, lambda run: run.feats.append("debt_cleared")),
    "run-free": _walked_free,
    "run-ruined": _RUINED,
    "run-results": then(_RUINED, "reckoning"),
}
