import os
import subprocess
import sys

from play.round import Round
from play.run.build import Held
from play.run.content.bosses import BOSSES
from play.run.content.twists import TWISTS
from play.run.night import Night, Offer
from play.run.position import Phase
from play.run.state import Run
from play.terms import Terms
from rules.dice import HOUSE, OwnDie
from rules.house import parse_rules
from rules.machine import Choice, Choose, Landing, LetLie, Pick, Reach, Touch, Zone
from tools import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
LANDINGS = {
    "L": Landing(Zone.LIGHT),
    "S": Landing(Zone.SHADOW),
    "B": Landing(banked=True),
    "C": Landing(clacked=True),
    "X": Landing(Zone.LIGHT, banked=True),
}
D6 = OwnDie.plain(6)


def moves(text):
    return tuple(int(word) if word.isdigit() else Choice(word) for word in text.split())


def round_of(game, text, bet=10, rules=(), effects=()):
    return Round(game, bet, Terms(parse_rules(rules), tuple(effects)), moves(text))


def play(sitting, bet, text):
    """Bet, and make these moves. The faces of one throw are written together.

    `4L` stops in the light and `4S` in the shadow; `4B` is banked, `4C` clacked, and `4X` banked and lit.
    `0+3` picks those two dice of the pouch.
    `foot:1` flicks the second die by that source, `sleight:0:4` turns the first to side 4, and `risk:red`
    flicks the house's. Where no sleight is written, the dice are let lie, unless the text ends in `?`.
    """
    if bet:
        sitting.bet(bet)
    left = text.split()
    while left != ["?"] and (left or in_reach(sitting)):
        rolls = [word for word in left if word.rstrip("LSBCX").isdigit()]
        faces, before = [int(word.rstrip("LSBCX")) for word in rolls], len(sitting.round.moves)
        zones = [LANDINGS.get(word[-1], Landing()) for word in rolls]
        if left and ":" in left[0]:
            source, *place = left[0].split(":")
            touch = Touch(source, HOUSE, 0) if place == ["red"] else Touch(source, 0, *map(int, place))
            step = sitting.touch(touch, faces, in_turn(zones[source == "risk" :]))
        elif in_reach(sitting):
            step = sitting.touch(LetLie())
        elif left[0].isalpha():
            step = sitting.choose(Choice(left[0]))
        else:
            pick = Pick(*map(int, left[0].split("+"))) if "+" in left[0] else None
            step = sitting.throw(faces, pick, in_turn(zones))
        del left[: sum(not isinstance(move, Landing | LetLie) for move in step.round.moves[before:])]


def in_turn(zones):
    landings = iter(zones)
    return lambda die: next(landings, Landing())


die_of = OwnDie.written


def in_reach(sitting):
    return sitting.round is not None and isinstance(sitting.round.prompt, Reach)


def seated(table, *charms, boss=None, gold=1000, character="sharp", dice=None, debt=10**6):
    """A run at its first table, which is a twist's, or a game's under the published rules.

    Its pouch is two plain d6 unless `dice` are given.
    """
    twist = TWISTS.get(table)
    offer = Offer(twist.game, table, twist.terms) if twist else Offer(table, "plain", Terms())
    night = Night(gold, debt, 8, (offer, offer))
    run = Run.begin("TEST", character=character)
    run.answers["gift"] = "favours"
    run.nights[:2] = [BOSSES[boss].over(night) if boss else night, night]
    run.build.charms, run.build.dice = [Held(charm) for charm in charms], dice or (D6, D6)
    run.phase, run.purse = Phase.FENCE, 0
    run.leave_fence()
    run.sit(0)
    run.last_bet = 5
    return run


def next_night(run):
    """Pay the debt, buy nothing, and sit at the same table again."""
    run.nights[run.night_number], run.purse = run.night, run.debt
    run.face_dawn()
    to_fence(run)
    run.leave_fence()
    run.sit(0)


def begun(*args, **options):
    """A run at its first choice of tables, without a gift."""
    run = Run.begin(*args, **options)
    run.answers["gift"] = "favours"
    run.leave_patron()
    return run


def to_fence(run):
    """Go from a paid dawn to the fence, past the patron."""
    run.leave_dawn()
    run.leave_patron()


def random_step(sitting, random):
    def anywhere(die):
        return Landing(random.choice(list(Zone)))

    if sitting.betting:
        return sitting.bet(random.randint(*sitting.limits))
    prompt = sitting.round.prompt
    if isinstance(prompt, Choose):
        options = [choice for choice, _ in prompt.options]
        return sitting.choose(random.choice([c for c in options if not sitting.shortfall(c)]))
    if isinstance(prompt, Reach):
        touch = random.choice([LetLie(), random.choice(prompt.options).touch])
        return sitting.touch(touch, (), anywhere)
    if prompt.touches and random.random() < 0.1:
        return sitting.touch(random.choice(prompt.touches).touch)
    return sitting.throw(
        (), Pick(*sorted(random.sample(prompt.fresh, 2))) if prompt.fresh else None, anywhere
    )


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
