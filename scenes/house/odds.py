"""The exact odds that a set of house rules leads to, worked out between frames."""

from dataclasses import dataclass
from typing import Any

from pygame import FRect

from play.forecast import UNROUNDED_BET, Odds, odds_at_bets, worst_bet_for_the_house
from play.party.skill_odds import evening_gain
from play.terms import Terms
from rules.catalogue import GAMES
from rules.house import HouseRules
from rules.ratio import Ratio
from scenes.common.incremental import IncrementalTask
from sprites import panels
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.theme import BODY, CAPTION, CREAM, DUST, GOLD, SMALL, STRONG
from ui.layout import REST, columns, grid, inset, rows
from words.common import labels
from words.common.numbers import percent
from words.games import GAME_WORDS
from words.house import screen as words

ROUNDING_MATTERS = 0.005
USUAL_BET = 10


@dataclass(frozen=True)
class Evening:
    """The table that the odds are put in plain words for."""

    players: int = 4
    least: int = 1
    coin: str = labels.COIN
    title: str = labels.TITLE
    most: int | None = None
    skills: tuple[tuple[int, int], ...] = ()
    """For each player with sleights: how many, and the highest roll of a check that is caught."""

    @property
    def usual_bet(self) -> int:
        return max(self.least, min(USUAL_BET, self.most or USUAL_BET))


def _key(game: str, rules: HouseRules) -> tuple[object, ...]:
    entry = GAMES[game]
    return (game, *(getattr(rules, name) for name in (*entry.readings, entry.pays_rule, entry.cut_rule)))


class OddsPanel:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._known: dict[tuple[object, ...], IncrementalTask[list[Odds]]] = {}
        self._skills: dict[tuple[object, ...], IncrementalTask[float]] = {}
        self._worst: dict[tuple[object, ...], IncrementalTask[tuple[int, Ratio]]] = {}

    def odds(self, game: str, rules: HouseRules) -> IncrementalTask[list[Odds]]:
        """Unrounded, and at the usual bet. Only a game's own rules make it start again."""
        key = _key(game, rules)
        if key not in self._known:
            self._known = {k: odds for k, odds in self._known.items() if k[0] != game or odds.answer}
            bets = (UNROUNDED_BET, self._evening.usual_bet)
            self._known[key] = IncrementalTask(odds_at_bets(game, Terms(rules), *bets))
        return self._known[key]

    def skill(self, game: str, rules: HouseRules) -> IncrementalTask[float] | None:
        """What the players' sleights cost the house."""
        evening, key = self._evening, _key(game, rules)
        if evening.skills and key not in self._skills:
            task = evening_gain(game, Terms(rules), evening.usual_bet, evening.skills, words.EVENING_ROUNDS)
            self._skills[key] = IncrementalTask(task)
        return self._skills.get(key)

    def worst_bet(self, game: str, rules: HouseRules) -> IncrementalTask[tuple[int, Ratio]] | None:
        """Only a cut makes one bet worse for the house than another."""
        evening, key = self._evening, _key(game, rules)
        if GAMES[game].cut(rules) and key not in self._worst:
            self._worst[key] = IncrementalTask(
                worst_bet_for_the_house(game, Terms(rules), evening.least, evening.most)
            )
        return self._worst.get(key)

    def unanswered(self, rules: HouseRules, first: str) -> IncrementalTask[Any] | None:
        every = (
            self.odds(first, rules),
            self.skill(first, rules),
            *(self.odds(game, rules) for game in GAMES),
            self.worst_bet(first, rules),
        )
        return next((odds for odds in every if odds and odds.answer is None), None)

    def draw(self, canvas: Canvas, rect: FRect, rules: HouseRules, shown: str) -> None:
        canvas.panel(rect, panels.PLAQUE)
        line = min(30, rect.height / 10.5)
        title, *returns, exact, chances, plain = rows(
            inset(rect, 10, 6), line * 0.9, *[line] * 3, line * 0.9, 2 * line, REST, gap=0
        )
        canvas.text(words.RETURNS, title, CAPTION, DUST)
        for cell, game in zip(returns, GAMES, strict=True):
            answer, colour = self.odds(game, rules).answer, GOLD if game == shown else CREAM
            taken = canvas.text(
                percent(answer[0].expected, "+") if answer else "…", cell, STRONG.sized(20), colour, RIGHT
            )
            canvas.text(GAME_WORDS[game].name, columns(cell, REST, taken.width)[0], BODY, colour, LEFT)
        if (answer := self.odds(shown, rules).answer) is None:
            return
        (odds, at_usual), evening = answer, self._evening
        canvas.text(words.exactly(odds.expected), exact, SMALL, DUST, elide=True)
        for cell, name, chance in zip(
            grid(chances, 3), words.CHANCES, (odds.win, odds.push, odds.lose), strict=True
        ):
            label, value = rows(inset(cell, 0, 2), 14, REST, gap=0)
            canvas.text(name, label, CAPTION, DUST)
            canvas.text(percent(chance), value, STRONG.sized(21), CREAM)
        average = words.evening(at_usual.expected, evening.players, evening.usual_bet, evening.coin)
        more = []
        worst, skill = self.worst_bet(shown, rules), self.skill(shown, rules)
        if worst and worst.answer and float(worst.answer[1]) - float(odds.expected) > ROUNDING_MATTERS:
            more.append(words.rounding(*worst.answer))
        if skill and skill.answer is not None:
            more.append(
                words.sleights_cost(sum(count for count, _ in evening.skills), skill.answer, evening.coin)
            )
        text = " ".join([average, *more][-2:])
        canvas.text(text, plain, BODY, CREAM, wrap=True)
