"""Whatever a round can come to, under any rules that a run or a preset has, there are words for it."""

import pytest

from play.round import Round, Terms
from play.run.charms import CHARMS, edited
from play.run.twists import TWISTS
from rules.catalogue import GAMES
from rules.house import PRESETS, parse_rules
from rules.machine import Choose
from tests.helpers import round_of
from words import prompts
from words.lessons import lessons
from words.story import story

ODD = parse_rules(
    [
        "trapdoor=double_ones",
        "pickpocket_snake=scores",
        "giant_pays=0,0,0,0",
        "pickpocket_pays=0,0",
        "vault_pays=0,0,0,0,0",
    ]
)
TABLES = [(game, rules) for game in GAMES for rules in (PRESETS["As published"], PRESETS["Nearly fair"], ODD)]
TABLES += [(twist.game, twist.rules) for twist in TWISTS.values()]
TABLES += [(game, edited(ODD, game, list(CHARMS))) for game in GAMES]


def every_round(start):
    """One round for each kind of moment that the game can reach."""
    seen, waiting = set(), [start]
    while waiting:
        round_ = waiting.pop()
        if not round_.in_mid_throw:
            yield round_
        if round_.over:
            continue
        prompt = round_.prompt
        for move in (
            [o.choice for o in prompt.options] if isinstance(prompt, Choose) else prompt.dice[0].faces
        ):
            later, events = round_.after(move)
            state, kinds = later.state, tuple(e.outcome.kind for e in events if hasattr(e, "outcome"))
            moment = (later.prompt, state.number, state.faces, state.pay_table(), kinds[-1:])
            if moment not in seen:
                seen.add(moment)
                waiting.append(later)


@pytest.mark.parametrize(("game", "rules"), TABLES)
def test_every_moment_has_its_sentence(game, rules):
    assert all(lesson.text.endswith(".") for lesson in lessons(game, rules))
    for round_ in every_round(Round(game, 10, Terms(rules))):
        if round_.over:
            assert list(story(round_))[-1] == f"net {round_.net:+}"
        elif isinstance(round_.prompt, Choose):
            assert prompts.question(round_.prompt)
            assert all(prompts.offer(round_, choice) for choice, _ in round_.prompt.options)
        elif not round_.prompt.by_house:
            assert prompts.to_roll(round_).startswith(("Roll ", "Each hand: roll ", "No total wins"))


@pytest.mark.parametrize(
    ("game", "moves", "sentence"),
    [
        ("vaults", "6 3 3 6 3 3 6 3 3 barehanded 17", "No total wins: roll two 1s to escape"),
        ("vaults", "8", "No total wins: roll 8 or two 1s to escape"),
        ("vaults", "5 3 4 deeper 8", "Roll 9 or 10 to win 30"),
        ("pickpocket", "10", "Roll 10 to win 50; 9 for 10"),
        ("giants", "7 3 4 split", "Each hand: roll 7 to 10 to win 30"),
    ],
)
def test_what_to_roll(game, moves, sentence):
    assert prompts.to_roll(round_of(game, moves)) == sentence
