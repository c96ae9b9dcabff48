"""Build the web version into `build/web` and `build/web.zip`: `python -m tools.web [--serve]`."""

import argparse
import base64
import mimetypes
import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tools import ROOT

NAME = "tavern-dice"
ICON = ROOT / "sprites" / "baked" / "icon.png"
DESKTOP_ONLY = {"remote"}
BRIDGE = ("page", "storage", "controls", "sound", "sheet", "clipboard", "files")
"""The scripts that the game calls, in the order in which they must run."""
TIMEOUT = 60
"""pygbag retries a failed download for ever."""


def stage(folder: Path) -> None:
    """Copy what ships, which is most of what the wheel holds. In place, pygbag would pack everything."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    for name in project["tool"]["hatch"]["build"]["targets"]["wheel"]["sources"].keys() - DESKTOP_ONLY:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    shutil.copy(ROOT / "main.py", folder)


def _text(name: str) -> str:
    return (ROOT / "web" / name).read_text(encoding="utf-8")


def _bridge() -> str:
    return "".join(_text(f"{name}.js") for name in BRIDGE)


def bridged(page: str) -> str:
    """Someone else's page, with the scripts that the game calls."""
    return f"{page}\n<script>\n{_bridge()}</script>\n"


def template() -> str:
    """The page as one file, because pygbag's archive has room for no other."""

    def data(match: re.Match[str]) -> str:
        kind = mimetypes.guess_type(match[1])[0] or "application/octet-stream"
        return f"data:{kind};base64,{base64.b64encode((ROOT / match[1]).read_bytes()).decode()}"

    page = re.sub(r"@include\((.+?)\)", lambda match: _text(match[1]), _text("index.tmpl"))
    page = page.replace("@bridge", _bridge())
    return re.sub(r"@data\((.+?)\)", data, page)


def build(out: Path, stock_page: bool = False) -> None:
    work = out / "stage"
    shutil.rmtree(work, ignore_errors=True)
    stage(work / NAME)
    (work / "index.tmpl").write_text(template(), encoding="utf-8")
    page = [] if stock_page else ["--template", str(work / "index.tmpl")]
    options = ["--archive", "--no_opt", "--title", "Tavern Dice", "--icon", str(ICON), *page]
    command = [sys.executable, "-X", "utf8", "-m", "pygbag", *options, str(work / NAME)]
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT, check=False)
    except subprocess.TimeoutExpired:
        sys.exit("pygbag did not finish." + " Its stock page needs a network." * stock_page)
    archive = work / NAME / "build" / "web.zip"
    if done.returncode or not archive.exists():
        sys.exit(f"pygbag failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    shutil.rmtree(out / "web", ignore_errors=True)
    if stock_page:  # it loads a .tar.gz that pygbag's own archive leaves out
        index = shutil.copytree(archive.with_suffix(""), out / "web") / "index.html"
        index.write_text(bridged(index.read_text(encoding="utf-8")), encoding="utf-8")
        shutil.make_archive(str(out / "web"), "zip", out / "web")
    else:
        shutil.unpack_archive(archive, out / "web")
        archive.replace(out / "web.zip")
    shutil.rmtree(work)


def server(folder: Path, port: int) -> ThreadingHTTPServer:
    """On 127.0.0.1: at `localhost` the loader looks for a development copy of the runtime."""
    return ThreadingHTTPServer(("127.0.0.1", port), partial(SimpleHTTPRequestHandler, directory=folder))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.web", description=__doc__)
    parser.add_argument("--serve", action="store_true", help="then serve it on this machine")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--stock-page", action="store_true", help="use pygbag's page; needs a network")
    args = parser.parse_args()
    out = ROOT / "build"
    build(out, args.stock_page)
    print(f"Built build/web and build/web.zip ({(out / 'web.zip').stat().st_size / 1e6:.1f} MB)")
    if args.serve:
        try:
            site = server(out / "web", args.port)
        except (OSError, OverflowError) as error:
            sys.exit(f"Cannot serve on port {args.port}: {error}")
        print(f"Serving on http://127.0.0.1:{site.server_port}/ until Ctrl+C", flush=True)
        with site, suppress(KeyboardInterrupt):
            site.serve_forever()


if __name__ == "__main__":
    main()
