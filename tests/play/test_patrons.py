"""The patrons' scenes, and the pacts that are made in them."""

from copy import deepcopy
from random import Random

import pytest

from play.run import visits
from play.run.content.pacts import PACTS, WAGERS
from play.run.content.patrons import GIFT, SCENES
from play.run.position import Phase
from play.run.state import Run
from rules.felt import Felt
from rules.machine import Refused
from sprites import art
from tests.helpers import begun, next_night, play, seated
from tests.play.helpers import any_run
from words.run import changes, patrons


def before_night(night, seed="MEET", **options):
    run = begun(seed, **options)
    run.phase, run.night_number, run.purse = Phase.PATRON, night, 0
    return run


@pytest.fixture
def meet(monkeypatch):
    def meet(scene, **answers):
        monkeypatch.setattr(visits, "scene_for", lambda run: scene)
        run = before_night(4)
        run.answers |= answers
        return run

    return meet


def test_there_are_enough_scenes_and_every_regular_has_one_and_a_picture():
    assert len(SCENES) >= 15
    assert {scene.patron for scene in SCENES.values()} == set(patrons.SPEAKERS)
    assert all(f"regular-{who}" in art.boxes() for who in patrons.SPEAKERS)


@pytest.mark.parametrize("scene", [GIFT, *SCENES.values()], ids=lambda scene: scene.id)
def test_a_scene_always_has_an_open_answer_and_each_does_what_it_lists(meet, scene):
    random = Random(scene.id)
    for _ in range(12):
        run = any_run(meet(scene), random)
        answers = visits.talk(run).answers
        assert 1 <= len(answers) <= 3 and not all(visits.obstacle(run, each) for each in answers)
        for answer in answers:
            tried = deepcopy(run)
            if visits.obstacle(run, answer):
                with pytest.raises(Refused):
                    visits.give(tried, answer.id)
                assert tried == run
                continue
            upshot = visits.give(tried, answer.id)
            assert (tried.build, tried.phase) == (run.build.after(upshot.changes), Phase.FENCE)
            assert upshot == visits.give(deepcopy(run), answer.id)
            assert (changes.offered(upshot.changes, run.build) == changes.NOTHING) == (not upshot.changes)


@pytest.mark.parametrize(
    "sequel", [scene for scene in SCENES.values() if scene.sequel_to], ids=lambda s: s.id
)
def test_a_sequel_remembers_the_answer(meet, sequel):
    first, speeches = SCENES[sequel.sequel_to], set()
    for answer in visits.talk(meet(first)).answers:
        run = meet(first)
        run.build.favours = 9
        visits.give(run, answer.id)
        later = meet(sequel, **run.answers)
        later.build = run.build
        speeches.add(visits.talk(later).speech)
    assert len(speeches) > 1


def test_a_week_repeats_no_scene_and_a_sequel_follows_its_story():
    met = set()
    for seed in range(40):
        week = [visits.scene_for(before_night(night, f"S{seed}")) for night in range(2, 8)]
        ids = [scene.id for scene in week]
        assert len(set(ids)) == 6 and all(each.sequel_to in ("", *ids[:3]) for each in week)
        assert not any(scene.sequel_to for scene in week[:3])
        met |= set(ids)
    assert met == set(SCENES)


def test_a_run_begins_with_a_gift_which_works_on_its_first_night():
    run = Run.begin("GIFT")
    assert (run.phase, visits.scene_for(run)) == (Phase.PATRON, GIFT)
    visits.give(run, "charm")
    assert (run.phase, len(run.build.charms), run.tonight.rounds_left) == (Phase.TABLES, 1, 6)


def test_a_gamble_is_lost_as_often_as_it_says(meet):
    lost = 0
    for seed in range(300):
        run = meet(SCENES["arm_wrestling"])
        run.seed = str(seed)
        visits.give(run, "fair")
        lost += bool(run.build.pacts)
    assert lost / 300 == pytest.approx(3 / 6, abs=0.07)


def test_the_keepers_slate_changes_tonights_debt_alone(meet):
    run = meet(SCENES["slate"])
    debts = [night.debt for night in run.nights]
    visits.give(run, "add")
    assert [night.debt for night in run.nights] == [*debts[:3], 5 * debts[3], *debts[4:]]


WON_AND_LOST = {"haste": ("rounds_left", 3, 2), "nerve": ("risks", 2, 1), "glory": ("purse", 2000, 1999)}


@pytest.mark.parametrize("wager", WAGERS, ids=lambda wager: wager.id)
def test_a_wager_pays_or_costs_what_it_says(wager):
    figure, *values = WON_AND_LOST[wager.id]
    earned = []
    for value in values:
        run = seated("giants", debt=100)
        run.build.pacts = [wager.id]
        setattr(run if figure == "purse" else run.tonight, figure, value)
        run.face_dawn()
        earned += [each.favours for each in run.dawns[-1].earnings if each.source == wager.id]
        assert run.build.favours == sum(each.favours for each in run.dawns[-1].earnings)
    assert f"for {earned[0]} favours, or lose {-earned[1]}." in wager.text


def _win(run):
    play(run, 10, "4 2 3")
    return run.round.net


PACT_FIGURES = {
    "reel": (_win, 10),
    "encore": (lambda run: run.tonight.rounds_left, 1),
    "dirge": (lambda run: run.tonight.rounds_left, -1),
    "lookout": (lambda run: 5 * run.tonight.eye, -25),
    "rumour": (lambda run: 5 * run.tonight.eye, 30),
    "hex": (lambda run: len(run.terms(1).first(Felt).radii), -1),
    "sprain": (lambda run: run.tonight.sleights, -1),
    "mates": (lambda run: run.resolved.figures.charm_price, -2),
    "snub": (lambda run: run.resolved.figures.charm_price, 2),
}


@pytest.mark.parametrize("id_", sorted(PACTS.keys() - WON_AND_LOST.keys()))
def test_a_pact_holds_for_one_night(id_):
    (measure, change), run = PACT_FIGURES[id_], seated("giants")
    usual, run.phase, run.build.pacts = measure(run), Phase.FENCE, [id_]
    run.leave_fence()
    run.sit(0)
    assert measure(run) == usual + change
    next_night(run)
    assert measure(run) == usual
