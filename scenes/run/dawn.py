"""The moneylender calls."""

from play.run.state import Phase, Run
from scenes.common import chrome
from scenes.common.context import Context
from scenes.run import parts
from sprites.theme import BANNER, PINE, TOUCH, WINE
from ui import widgets
from ui.controls import Ui
from ui.effects import Effects
from ui.layout import REST, columns, rows, within
from ui.scene import Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words import characters
from words.numbers import amount


class Dawn(Scene):
    def __init__(self, context: Context, run: Run, onward: Action) -> None:
        self._context, self._run, self._onward = context, run, onward
        self._effects = Effects()
        self._effects.calm = context.settings.reduced_motion
        self._begun = False
        context.sounds.play("legendary" if run.phase is Phase.WON else "dawn")

    @property
    def lively(self) -> bool:
        return self._effects.active

    def update(self, seconds: float) -> Transition | None:
        self._effects.update(seconds * 0.6)
        return None

    def _then(self, label: str, change: Action, primary: bool = True) -> Button:
        return Button(label, lambda: change() or self._onward(), primary=primary, weighty=True)

    def _script(self) -> tuple[str, str, list[Button]]:
        """The verdict, what the moneylender says, and the ways on."""
        run = self._run
        if run.phase is Phase.WON:
            ways = [
                self._then("Play on until you fall", run.visit_fence, False),
                self._then("Walk free", run.retire),
            ]
            return "Debt cleared!", characters.WON, ways
        if run.phase is Phase.PAID:
            return (
                "Paid",
                characters.line(characters.PAID, run.night_number),
                [self._then("See the fence", run.visit_fence)],
            )
        ways = [self._then("The reckoning", lambda: None)]
        if run.dawns and run.dawns[-1].paid:
            return "Free", characters.RETIRED, ways
        return "Ruined", characters.line(characters.SHORT, run.night_number), ways

    def draw(self, ui: Ui) -> None:
        canvas, run = ui.canvas, self._run
        verdict, line, ways = self._script()
        debt, paid = run.night.debt, verdict != "Ruined"
        body, nights, foot = rows(
            chrome.screen(ui, self._context, f"Dawn {run.night_number}"), REST, 38, TOUCH + 4
        )
        left, right = (
            rows(body, REST, 180) if canvas.portrait else columns(body, REST, body.width * 0.42, gap=8)
        )
        parts.draw_speaker(
            canvas, left, "lender-stern" if paid else "lender", characters.LENDER, line, ui.time
        )
        head, table = rows(within(chrome.parchment(canvas, right), 320, 200), REST, 90)
        canvas.text(verdict, head, BANNER, PINE if paid else WINE)
        lines = {
            "Your purse": run.purse + debt * paid,
            "The debt": debt,
            "Left" if paid else "Short by": run.purse if paid else debt - run.purse,
        }
        chrome.figures(canvas, table, {name: amount(gold) for name, gold in lines.items()})
        parts.draw_nights(canvas, nights, run)
        widgets.buttons(ui, foot, ways, widest=260)
        if not self._begun and run.phase is not Phase.OVER:
            self._begun = True
            self._context.sounds.play("coins")
            self._effects.coins(table.center, left.center, 16)
            self._effects.burst("coin", head.center, 50 * (run.phase is Phase.WON), 320)
        self._effects.draw(canvas)
