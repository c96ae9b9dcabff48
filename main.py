# /// script
# dependencies = ["pygame-ce", "cffi", "pymunk"]
# ///
"""Tavern Dice. The block above tells the browser's loader which packages to fetch."""

import gc
import os
import sys

from cli import arguments, output
from cli.errors import BadInput


def on_desktop() -> int:
    """Run the command or the game that the arguments ask for, and return the exit status."""
    from cli import home  # a browser has no disk

    try:
        request = arguments.parse(sys.argv[1:])
        if request.needs_window:
            home.check_name()
        if request.about_phones:
            from cli import host

            request = host.checked(request)
        elif request.command:
            from cli import commands  # each half is imported only if it is needed

            commands.run(request)
        if not request.needs_window:
            return 0
        gc.disable()  # until the game is up: loading makes much that stays, and no garbage
        from scenes.shell.launch import play

        return play(request)
    except BadInput as error:
        output.give_up(str(error))
        return 2


async def main() -> None:
    """Run the game in a browser, yielding to the page after each frame."""
    gc.disable()
    from scenes.shell.launch import frames

    game = frames(arguments.Request())
    for _ in game:
        await asyncio.sleep(0)


os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
if sys.platform != "emscripten":
    sys.exit(on_desktop())

import asyncio  # noqa: E402  (it is slow to import, and only a browser needs it)

asyncio.run(main())
