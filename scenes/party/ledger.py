"""A party's ledger, newest first."""

from play.party.ledger import to_csv
from play.party.state import Party
from scenes.common import chrome
from scenes.common.context import Context
from sprites.canvas import LEFT, RIGHT
from sprites.panels import Panel
from sprites.theme import CAPTION, INK, SMALL, STRONG, TOUCH, VELLUM, WINE
from ui import widgets
from ui.controls import Ui
from ui.intents import Intent, Wheel
from ui.layout import REST, columns, grid, inset, rows
from ui.scene import Pop, Scene
from ui.transition import Transition
from ui.widgets import Button, Pager
from words import labels
from words import party as party_words

ROW = 23
ALIGNS = (LEFT, LEFT, LEFT, RIGHT, RIGHT)


def export(context: Context, party: Party) -> None:
    context.hand_over("tavern-dice-ledger.csv", to_csv(party.ledger, party.coin))


class LedgerScreen(Scene):
    def __init__(self, context: Context, party: Party) -> None:
        self._context, self._party = context, party
        self._pager = Pager()

    def handle(self, intent: Intent) -> Transition | None:
        if isinstance(intent, Wheel):
            self._pager.turn(-intent.steps)
        return super().handle(intent)

    def draw(self, ui: Ui) -> None:
        canvas, party = ui.canvas, self._party
        aside = party_words.house_gain(party.now.house, party.coin)
        sheet, foot = rows(chrome.screen(ui, self._context, party_words.LEDGER, aside=aside), REST, TOUCH + 4)
        inner = chrome.parchment(canvas, sheet)
        count = int(inner.height / ROW) - 1
        pages, actions = columns(foot, 150, REST)
        lines = [party_words.LEDGER_HEADINGS]
        for index in self._pager.show(ui, pages, len(party.ledger), count):
            lines.append(party_words.ledger_line(party.ledger[-1 - index]))
        for row, (box, line) in enumerate(zip(grid(inner, 1, count + 1, gap=0), lines, strict=False)):
            if row % 2:
                canvas.panel(box, Panel(VELLUM, None, 3))
            cells = columns(inset(box, 4, 0), 36, box.width * 0.2, REST, 48, 48, gap=3)
            for column, (cell, text, align) in enumerate(zip(cells, line, ALIGNS, strict=True)):
                type_ = CAPTION if not row else SMALL.sized(16) if column == 2 else STRONG.sized(15)
                canvas.text(text, cell, type_, INK if row else WINE, align, elide=column in (1, 2))
        widgets.buttons(
            ui,
            actions,
            [
                Button("export", party_words.EXPORT, lambda: export(self._context, party)),
                Button("done", labels.DONE, Pop, primary=True),
            ],
        )
