# /// script
# dependencies = ["pygame-ce", "cffi", "pymunk"]
# ///
"""Tavern Dice. The block above tells the browser's loader which packages to fetch."""

import asyncio
import gc
import os
import sys

from cli import arguments


async def main() -> None:
    try:
        request = arguments.parse([] if sys.platform == "emscripten" else sys.argv[1:])
        if request.command:
            from cli import commands  # each half is imported only if it is needed

            commands.run(request)
        if request.needs_window:
            os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
            gc.disable()  # until the game is up: loading makes much that stays, and no garbage
            from scenes.shell.launch import play

            if status := await play(request):
                sys.exit(status)
    except arguments.BadInput as error:
        print(f"tavern-dice: {error}", file=sys.stderr)
        sys.exit(2)


asyncio.run(main())
