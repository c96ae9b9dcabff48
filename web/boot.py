# Runs in pygbag's runtime, inside the page: unpacks the game, waits for a tap, and starts it.
# Only ASCII may cross to the page, which has the words for each stage.
import asyncio
import platform
import zipfile
from pathlib import Path

import embed

ARCHIVE = "{{cookiecutter.archive}}"


async def custom_site():
    page, home = platform.window.tavern, Path("/data/data") / ARCHIVE
    try:
        page.progress("unpacking")
        home.mkdir(parents=True, exist_ok=True)
        async with platform.fopen(f"{ARCHIVE}.apk", "rb") as download:
            zipfile.ZipFile(download).extractall(home)
        page.progress("pouring")
        platform.run_main(PyConfig, loaderhome=home / "assets", loadermain=None)
        while embed.counter() < 0:
            await asyncio.sleep(0.1)

        page.ready()
        while not page.started():  # a browser allows sound only after a tap
            await asyncio.sleep(0.1)

        await TopLevel_async_handler.start_toplevel(platform.shell, console=False)
        main = home / "assets" / "main.py"
        __import__(__name__).__file__ = str(main)
        await shell.source(main, callback=lambda *_: None)
        platform.window.window_resize()
    except Exception:
        page.fail()
        raise


asyncio.run(custom_site())
