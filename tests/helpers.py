import os
import subprocess
import sys

from play.round import Round
from play.run.bosses import BOSSES
from play.run.build import Held
from play.run.night import Night, Offer
from play.run.state import Phase, Run
from play.run.twists import TWISTS
from play.terms import Terms
from rules.house import parse_rules
from rules.machine import Choice, Choose, LetLie, Reach, Touch
from tools import ROOT

FIXTURES = ROOT / "tests" / "fixtures"


def moves(text):
    return tuple(int(word) if word.isdigit() else Choice(word) for word in text.split())


def round_of(game, text, bet=10, rules=(), effects=()):
    return Round(game, bet, Terms(parse_rules(rules), tuple(effects)), moves(text))


def play(sitting, bet, text):
    """Bet, and make these moves. The faces of one throw are written together.

    `foot:1` flicks the second die by that source, and `sleight:0:4` turns the first to side 4.
    Where no sleight is written, the dice are let lie, unless the text ends in `?`.
    """
    if bet:
        sitting.bet(bet)
    left = text.split()
    while left != ["?"] and (left or in_reach(sitting)):
        before, faces = len(sitting.round.moves), [int(word) for word in left if word.isdigit()]
        if left and ":" in left[0]:
            source, *place = left[0].split(":")
            step = sitting.touch(Touch(source, 0, *map(int, place)), faces)
        elif in_reach(sitting):
            step, before = sitting.touch(LetLie()), before + 1
        else:
            step = sitting.throw(faces) if left[0].isdigit() else sitting.choose(Choice(left[0]))
        del left[: len(step.round.moves) - before]


def in_reach(sitting):
    return sitting.round is not None and isinstance(sitting.round.prompt, Reach)


def seated(table, *charms, boss=None, gold=1000, character="sharp", dice=None, debt=10**6):
    """A run at its first table, which is a twist's, or a game's under the published rules."""
    twist = TWISTS.get(table)
    offer = Offer(twist.game, table, twist.terms) if twist else Offer(table, "plain", Terms())
    night = Night(gold, debt, 8, (offer, offer))
    run = Run.begin("TEST", character=character)
    run.nights[:2] = [BOSSES[boss].over(night) if boss else night, night]
    run.build.charms, run.build.dice = [Held(charm) for charm in charms], dice or run.build.dice
    run.phase, run.purse = Phase.FENCE, 0
    run.leave_fence()
    run.sit(0)
    run.last_bet = 5
    return run


def next_night(run):
    """Pay the debt, buy nothing, and sit at the same table again."""
    run.nights[run.night_number], run.purse = run.night, run.debt
    run.face_dawn()
    run.visit_fence()
    run.leave_fence()
    run.sit(0)


def random_step(sitting, random):
    if sitting.betting:
        return sitting.bet(random.randint(*sitting.limits))
    prompt = sitting.round.prompt
    if isinstance(prompt, Choose):
        options = [choice for choice, _ in prompt.options]
        return sitting.choose(random.choice([c for c in options if not sitting.shortfall(c)]))
    if isinstance(prompt, Reach):
        return sitting.touch(random.choice([LetLie(), *(option.touch for option in prompt.options)]))
    return sitting.throw()


def command(*argv, cwd=ROOT, **environment):
    """Run the real program with no display."""
    env = {
        k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "PYGAME_")) and "DISPLAY" not in k
    }
    if sys.platform != "linux":  # these always have one
        env["SDL_VIDEODRIVER"] = "none"
    return subprocess.run(
        [sys.executable, str(ROOT / "main.py"), *argv],
        cwd=cwd,
        env=env | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )


def luminance(colour):
    linear = [c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (v / 255 for v in colour)]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(a, b):
    dark, light = sorted((luminance(a), luminance(b)))
    return (light + 0.05) / (dark + 0.05)
