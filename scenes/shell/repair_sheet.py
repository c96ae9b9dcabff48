"""Tells the player what a damaged save has cost them."""

from collections.abc import Iterator

from play.party.state import Party
from saves.repairs import is_lost_round
from saves.salvage import Remedy
from saves.store import Repair
from sprites.canvas import LEFT
from sprites.theme import BODY, INK, SEPIA, SMALL, TOUCH
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, inset, rows
from ui.scene import Pop, Scene
from ui.widgets import Button
from words.overlays import menus
from words.shell import saves as saves_words


class RepairSheet(Scene):
    overlay = True

    def __init__(self, repair: Repair) -> None:
        self._text = "\n".join(_sentences(repair))
        self._kept = saves_words.kept(repair.kept_at)

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        body = widgets.sheet(ui, saves_words.DAMAGED, 560, 380 if canvas.portrait else 320)
        text, kept, foot = rows(inset(body, 4, 0), REST, 36, TOUCH)
        canvas.text(self._text, text, BODY.sized(18), INK, LEFT, wrap=True)
        canvas.text(self._kept, kept, SMALL, SEPIA, LEFT, wrap=True, elide=True)
        widgets.buttons(ui, foot, [Button("got_it", menus.GOT_IT, Pop, primary=True, weighty=True)])


def _sentences(repair: Repair) -> Iterator[str]:
    party = repair.value.name if isinstance(repair.value, Party) else None
    paths = {remedy: [loss.path for loss in repair.losses if loss.remedy is remedy] for remedy in Remedy}
    if () in paths[Remedy.RESET]:
        yield saves_words.BEGAN_AGAIN
        return
    went_back = () in paths[Remedy.BACKUP]
    yield saves_words.went_back(party) if went_back else saves_words.partly_read(party)
    if paths[Remedy.RESET]:
        yield saves_words.lost(paths[Remedy.RESET])
    if refunds := [loss.refund for loss in repair.losses if is_lost_round(loss)]:
        known = [refund for refund in refunds if refund is not None]
        yield saves_words.refunded(sum(known)) if known == refunds else saves_words.STAKE_UNKNOWN
    if restored := [path for path in paths[Remedy.BACKUP] if path]:
        yield saves_words.restored(restored)
    if paths[Remedy.IGNORED]:
        yield saves_words.IGNORED
    if not went_back:
        yield saves_words.REST_WHOLE
