import os
import subprocess
import sys

from play.round import Round
from play.run.bosses import BOSSES
from play.run.night import Night, Offer
from play.run.state import Run
from play.run.twists import TWISTS
from play.terms import Terms
from rules.house import parse_rules
from rules.machine import Choice, Choose
from tools import ROOT

FIXTURES = ROOT / "tests" / "fixtures"


def moves(text):
    return tuple(int(word) if word.isdigit() else Choice(word) for word in text.split())


def round_of(game, text, bet=10, rules=(), effects=()):
    return Round(game, bet, Terms(parse_rules(rules), tuple(effects)), moves(text))


def play(sitting, bet, text):
    """Bet, and make these moves. The faces of one throw are written together."""
    if bet:
        sitting.bet(bet)
    left = list(moves(text))
    while left:
        if isinstance(left[0], Choice):
            sitting.choose(left.pop(0))
        else:
            before = len(sitting.round.moves)
            step = sitting.throw(face for face in left if isinstance(face, int))
            del left[: len(step.round.moves) - before]


def seated(table, *charms, boss=None, gold=1000):
    """A run at its first table, which is a twist's, or a game's under the published rules."""
    twist = TWISTS.get(table)
    offer = Offer(twist.game, table, twist.terms, 1, 360) if twist else Offer(table, "plain", Terms(), 1, 360)
    night = Night(100, 8, (offer, offer))
    run = Run.begin("TEST")
    run.nights[:2] = [BOSSES[boss].over(night) if boss else night, night]
    run.purse, run.charms = gold, dict.fromkeys(charms, 1)
    run.sit(0)
    return run


def random_step(sitting, random):
    if sitting.betting:
        return sitting.bet(random.randint(*sitting.limits))
    if isinstance(sitting.round.prompt, Choose):
        options = [choice for choice, _ in sitting.round.prompt.options]
        return sitting.choose(random.choice([c for c in options if not sitting.shortfall(c)]))
    return sitting.throw()


def command(*argv, cwd=ROOT, **environment):
    """Run the real program with no display."""
    env = {
        k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "PYGAME_")) and "DISPLAY" not in k
    }
    return subprocess.run(
        [sys.executable, str(ROOT / "main.py"), *argv],
        cwd=cwd,
        env=env | environment,
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )


def luminance(colour):
    linear = [c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (v / 255 for v in colour)]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(a, b):
    dark, light = sorted((luminance(a), luminance(b)))
    return (light + 0.05) / (dark + 0.05)
