"""Tells the player what a damaged save has cost them."""

from collections.abc import Iterator

from play.party.state import Party
from saves.recovery import Source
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
    read, restored, lost = (
        [str(section) for section, source in repair.sources.items() if source is each]
        for each in (Source.FILE, Source.BACKUP, Source.AFRESH)
    )
    if not read and not restored:
        yield saves_words.BEGAN_AGAIN
        return
    yield saves_words.not_read(party, at_all=not read)
    if lost:
        yield saves_words.lost(lost)
    if read and restored:
        yield saves_words.restored(restored)
    if read:
        yield saves_words.REST_WHOLE
