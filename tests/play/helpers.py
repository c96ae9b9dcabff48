"""Moving a run along, and reading the figures in a ware's sentence."""

import re
from contextlib import suppress
from fractions import Fraction

from play.run import bar, fence, visits
from play.run.build import Held
from play.run.content.charms import CHARMS
from play.run.content.dice import FIRST_POUCH, NAMED_DICE, named
from play.run.content.patrons import SCENES
from play.run.feats import locked_wares
from play.run.position import Phase
from play.run.shop import Goods
from rules.machine import Refused
from tests.helpers import random_step, seated, to_fence

BET = 1200
WIN, LOSS, PUSH = "4 2 3", "7 1 2", "7 1 1"


def shop(run, random):
    for index, ware in enumerate(run.shop.wares):
        with suppress(Refused):
            if isinstance(ware, Goods):
                fence.buy(run, index, random.choice([None, *fence.tradable(run, ware)]))
            elif ware and (faces := ware.results(run.build.dice[0], 2)):
                fence.buy_work(run, index, 0, 2, random.choice(faces))
    with suppress(Refused):
        fence.reroll(run)


def step(run, random):
    drinks = bar.ready_drinks(run)
    if run.phase is Phase.TABLES:
        run.sit(random.choice([at for at in range(len(run.night.offers)) if at not in run.tonight.tables]))
    elif run.phase in (Phase.PAID, Phase.WON):
        run.leave_dawn()
    elif run.phase is Phase.PATRON:
        visits.give(
            run, random.choice([a for a in visits.talk(run).answers if not visits.obstacle(run, a)]).id
        )
    elif run.phase is Phase.FENCE:
        shop(run, random)
        run.leave_fence()
    elif drinks and random.random() < 0.3:
        bar.drink(run, drinks[0])
    elif run.may_move_on:
        run.move_on()
    elif run.can_pawn:
        run.pawn(random.choice(run.pawnable).id)
    elif run.betting and not run.can_bet:
        run.face_dawn()
    else:
        random_step(run, random)


def pay(run):
    if run.phase is Phase.TABLES:
        run.sit(0)
    run.purse = run.debt
    run.tonight.rounds_left *= not run.night.tour
    run.face_dawn()


def at_the_fence(*charms, favours=20, wares=None):
    run = seated("giants", *charms, dice=FIRST_POUCH)
    pay(run)
    to_fence(run)
    run.build.favours, run.shop.wares = favours, wares or run.shop.wares
    return run


def any_run(run, random):
    """Anything from a bare build to a full one, with any earlier answers."""
    build, full = run.build, random.random() < 0.5
    build.charms = [
        Held(id_, random.randrange(3))
        for id_ in random.sample(list(CHARMS), 5 if full else random.randrange(5))
    ]
    build.dice = tuple(map(named, random.sample(list(NAMED_DICE), 8 if full else 4)))
    build.favours, build.drinks = random.choice([-4, 0, 30]), ["ale", "gin"] * full
    run.seed, run.shop.locked = str(random.random())[2:8], list(locked_wares([])) * random.randrange(2)
    for first in filter(None, (scene.sequel_to for scene in SCENES.values())):
        talk = SCENES[first].talk(visits.Meeting("any", build, {}, ()))
        run.answers[first] = random.choice(talk.answers).id
    return run


def figure(pattern, text):
    found = re.search(pattern, text)
    words = {"a": 1, "once": 1, "twice": 2, "½": "1/2", "1½": "3/2", "¼": "1/4"}
    return found and Fraction(words.get(found[1], found[1]))


def promised(text, net, times):
    """What a sentence makes of a net."""
    if bets := figure(r"[Aa]dds? (\S+) to the odds", text) or figure(r"pays (\d+):1", text):
        return net + times * bets * BET
    if more := figure(r"(\d+)% more", text):
        return net * (1 + times * more / 100)
    return net * figure(r"×(\d+(?:\.\d+)?)", text) ** times
