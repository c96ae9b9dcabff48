"""The odds helper: the chances of the coming throw, and what each option is worth."""

from typing import NamedTuple

from pygame import FRect

from play.forecast import Advice, advise
from play.round import Round
from rules.machine import Choose, State
from rules.outlook import chances
from scenes.common.incremental import IncrementalTask
from sprites import panels
from sprites.canvas import LEFT, RIGHT
from sprites.theme import CAPTION, CREAM, GOLD, SMALL
from ui.controls import Ui
from ui.layout import REST, columns, grid, inset, rows
from words.common import labels
from words.common.numbers import percent, worth
from words.games import CHOICES
from words.games.outcomes import NAMES
from words.table import labels as table_words

LINE, TIGHTEST_LINE = 18, 11


class OddsSheet(NamedTuple):
    title: str = ""
    lines: tuple[tuple[str, str, bool], ...] = ()
    """Each line has a name and a value, and says whether it is the best option."""

    @property
    def height(self) -> float:
        return LINE * (len(self.lines) + 2) + 8

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas, plaque = ui.canvas, FRect(rect.topleft, (rect.width, min(rect.height, self.height)))
        canvas.panel(plaque, panels.PLAQUE)
        inner = inset(plaque, 5, 3)
        title, body = rows(inner, max(13, inner.height - LINE * len(self.lines)), REST, gap=0)
        canvas.text(self.title, title, CAPTION, GOLD, wrap=True)
        lines = self.lines[: int(body.height / TIGHTEST_LINE)]
        for cell, (name, value, best) in zip(grid(body, 1, len(lines) or 1, gap=0), lines, strict=False):
            colour = GOLD if best else CREAM
            taken = canvas.text(value, cell, CAPTION.sized(15), colour, RIGHT)
            canvas.text(
                name, columns(cell, REST, taken.width, gap=2)[0], SMALL.sized(15), colour, LEFT, elide=True
            )


class OddsHelper:
    def __init__(self) -> None:
        self._about: tuple[Round, int] | None = None
        self._advice: IncrementalTask[Advice] | None = None
        self.sheet = OddsSheet()

    @property
    def thinking(self) -> bool:
        return self._advice is not None

    def consider(self, round_: Round, purse: int) -> None:
        if (round_, purse) != self._about:
            self._about, self._advice = (round_, purse), None
            if isinstance(round_.prompt, Choose):
                self._advice = IncrementalTask(advise(round_, purse))
                self.sheet = OddsSheet(labels.WORKING_OUT_ODDS)
            else:
                self.sheet = _chances(round_.state)
        if self._advice and isinstance(round_.prompt, Choose):
            self._advice.work()
            if advice := self._advice.answer:
                self.sheet = _options(round_.prompt, advice)
                self._advice = None


def _options(prompt: Choose, advice: Advice) -> OddsSheet:
    lines = []
    for choice, _ in prompt.options:
        gold, best = advice.worth.get(choice), choice is advice.best
        value = worth(gold) if gold else table_words.TOO_DEAR
        lines.append((table_words.option(CHOICES[choice], best), value, best))
    return OddsSheet(table_words.AVERAGE if advice.best else table_words.AVERAGE_UNTOUCHED, tuple(lines))


def _chances(state: State) -> OddsSheet:
    title = table_words.HOUSE_ROLL if state.number is None else table_words.NEXT_HAND
    likeliest = sorted(chances(state).items(), key=lambda item: item[1], reverse=True)
    return OddsSheet(title, tuple((NAMES[kind], percent(chance), False) for kind, chance in likeliest))
