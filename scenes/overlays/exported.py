"""Giving the player a file."""

from functools import partial
from pathlib import Path

from scenes.common.context import Context
from scenes.overlays.menu import Menu, notice
from ui.scene import Pop, Push
from ui.transition import Action, Transition
from ui.widgets import Button
from words.common import labels
from words.shell import notices


def hand_over(
    context: Context, name: str, data: bytes, warning: str = "", then: Action | None = None
) -> Transition:
    """Say where it is until the player has read that, and offer to open it. `then` follows only a success."""
    try:
        path = context.store.storage.export(name, data)
    except OSError as error:
        return notice(notices.NOT_EXPORTED, notices.not_written(name, error))
    opening = [Button("open_file", notices.OPEN_FILE, lambda: _show(context, path))]
    if path:
        opening.append(
            Button("open_folder", notices.OPEN_FOLDER, lambda: _show(context, str(Path(path).parent)))
        )
    done = Button("done", labels.DONE, partial(Pop, then), primary=True)
    text = f"{warning} {notices.saved_to(path or notices.downloaded(name))}".strip()
    return Push(Menu(notices.EXPORTED, lambda: [*opening, done], text, names=True))


def _show(context: Context, path: str | None) -> None:
    if not context.system.open(path):
        context.tell(notices.CANNOT_OPEN)
