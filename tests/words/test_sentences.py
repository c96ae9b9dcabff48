"""Whatever a round can come to, under any rules that a run or a preset has, there are words for it."""

import pytest

from play.round import Round
from play.run.content.charms import CHARMS
from play.run.content.dice import FIRST_POUCH
from play.run.content.twists import TWISTS
from play.terms import Terms
from rules.catalogue import GAMES
from rules.effects import RuleEffect
from rules.house import PRESETS, parse_rules
from rules.machine import Choose
from tests.helpers import play, round_of, seated
from words.games import GAME_WORDS
from words.games.lessons import lessons
from words.games.story import story
from words.shell import imports
from words.table import notes, prompts

ODD = parse_rules(
    [
        "trapdoor=double_ones",
        "pickpocket_snake=scores",
        "giant_pays=0,0,0,0",
        "pickpocket_pays=0,0",
        "vault_pays=0,0,0,0,0",
    ]
)
TABLES = [
    (game, Terms(rules)) for game in GAMES for rules in (PRESETS["As published"], PRESETS["Nearly fair"], ODD)
]
TABLES += [(twist.game, twist.terms) for twist in TWISTS.values()]
TABLES += [
    (
        game,
        Terms(ODD, tuple(each for c in CHARMS.values() for each in c.powers if isinstance(each, RuleEffect))),
    )
    for game in GAMES
]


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
            [o.choice for o in prompt.options] if isinstance(prompt, Choose) else prompt.dice[0].rolls
        ):
            later, events = round_.after(move)
            state, kinds = later.state, tuple(e.outcome.kind for e in events if hasattr(e, "outcome"))
            moment = (later.prompt, state.number, state.faces, state.pay_table(), kinds[-1:])
            if moment not in seen:
                seen.add(moment)
                waiting.append(later)


@pytest.mark.parametrize(("game", "terms"), TABLES)
def test_every_moment_has_its_sentence(game, terms):
    assert all(lesson.text.endswith(".") for lesson in lessons(game, terms))
    for round_ in every_round(Round(game, 10, terms)):
        if round_.over:
            assert list(story(round_))[-1] == f"net {round_.net:+}"
        elif isinstance(round_.prompt, Choose):
            assert prompts.question(game, round_.prompt)
            assert all(prompts.offer(round_, choice) for choice, _ in round_.prompt.options)
        elif not round_.prompt.by_house:
            assert prompts.to_roll(round_).startswith(("Roll ", "A hand wins on ", "No total wins"))


@pytest.mark.parametrize(
    ("game", "moves", "sentence"),
    [
        ("vaults", "6 3 3 6 3 3 6 3 3 barehanded 17", "No total wins: roll two 1s to fall to another lock"),
        ("vaults", "8", "No total wins: roll 8 or two 1s to fall to another lock"),
        ("vaults", "5 3 4 deeper 8", "Roll 9 or 10 to win 30"),
        ("pickpocket", "10", "Roll 10 to win 50; 9 for 10"),
        ("giants", "7 3 4 split", "Roll 7 to 10 with both hands to win 60"),
        ("pickpocket", "7 3 4 split", "A hand wins on 6 to 8. At best you win 100"),
    ],
)
def test_what_to_roll(game, moves, sentence):
    assert prompts.to_roll(round_of(game, moves)) == sentence


@pytest.mark.parametrize(
    ("table", "charms", "moves", "offers"),
    [
        ("vaults", [], "5 3 4", ["Win 100", "Win 300+ if it opens, or lose it all"]),
        (
            "vaults",
            [],
            "5 3 4 deeper 9 5 5 deeper 11 6 6",
            ["Win 600", "Win 1,100+ if it opens, or lose it all"],
        ),
        ("vaults", ["scales"], "5 3 4", ["Win 140", "Win 420+ if it opens, or lose it all"]),
        ("vaults", ["medal"], "5 3 4", ["Win 100", "Win 300+ if it opens, or lose 50"]),
        ("giants", ["scales"], "7 3 4", ["Win 420", "Win 840+ at best, or lose 200"]),
        ("giants", ["twin"], "7 3 4", ["Win 600", "Win 400 to 1,200+"]),
    ],
)
def test_options_are_put_in_the_same_terms(table, charms, moves, offers):
    run = seated(table, *charms)
    play(run, 100, moves)
    assert [prompts.offer(run.round, choice) for choice, _ in run.round.prompt.options] == offers


def test_the_hint_at_the_vaults_warns_of_traps_only_where_one_can_spring():
    hints = [
        GAME_WORDS["vaults"].hint_for(seated(table, dice=FIRST_POUCH).terms(1)) for table in ("deep", "rust")
    ]
    assert ["trap" in hint for hint in hints] == [True, False]


def test_the_note_on_sleights_promises_none_back_after_a_bold_bet():
    assert "not bold" in notes.sleights_left(2, 3, 5)[1]


def test_a_backup_counts_the_parties_that_it_lacks():
    assert imports.left_out(1, 0, False).endswith("1 could not be read, and is left out.")
    assert imports.left_out(2, 0, False).endswith("2 could not be read, and are left out.")
