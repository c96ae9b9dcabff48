"""How each game is played, under the terms in force: for the rules overlay and the handout."""

from play.terms import Terms
from rules.catalogue import GAMES
from rules.outlook import example
from words.common.numbers import listed
from words.games import GAME_WORDS, ROWS
from words.games.game import Lesson, pays


def pay_line(game: str, terms: Terms) -> str:
    line = ". ".join(
        f"{ROWS[row.key]} {'pays' if row.odds else 'is a'} {pays(row.odds)}"
        for row in terms.start(game).pay_table()
    )
    cut = GAMES[game].cut(terms.rules)
    return f"{line}." + (f" The house keeps {cut}% of a round's winnings." if cut else "")


def lessons(game: str, terms: Terms) -> list[Lesson]:
    dice, words = GAMES[game].house_dice, GAME_WORDS[game]
    house = listed([f"a d{sides}" for sides in dice], "and") + (" in turn" if len(dice) > 1 else "")
    taught = [Lesson("The round", f"Bet. The house rolls the {words.number} on {house}. You roll two d6.")]
    start = GAMES[game].start(terms.rules, terms.rule_effects)
    for kind, outcome in words.outcomes.items():
        if shown := example(start, kind):
            number, hand = shown
            taught.append(Lesson(outcome.name, outcome.rule(terms), (dice[0], number), hand))
    return [*taught, *words.choice_lessons(terms), Lesson("Payouts", pay_line(game, terms))]
