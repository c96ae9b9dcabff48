import subprocess
import sys
import threading
from shutil import which

import pytest

from tools import web


class Uv:
    def __init__(self, folder):
        self._folder = folder

    def __call__(self, *argv):
        subprocess.run([sys.executable, "-m", "uv", "--quiet", *map(str, argv)], check=True, timeout=600)

    def environment(self, python, *packages):
        """A fresh environment's folder of commands."""
        self("venv", "--no-project", "--python", python, self._folder)
        self("pip", "install", "--python", self._folder, *packages)
        return self._folder / "bin"


@pytest.fixture
def uv(tmp_path):
    return Uv(tmp_path / "environment")


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    out = tmp_path_factory.mktemp("build")
    web.build(out)
    return out


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright  # only these tests need it installed

    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=which("chromium"), args=flags)


@pytest.fixture
def address(build):
    """Serves the web build, and says where."""
    site = web.server(build / "web", 0)
    threading.Thread(target=site.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{site.server_port}/"
    site.shutdown()
    site.server_close()


@pytest.fixture
def visit(address, browser):
    """Opens the page with every outside request blocked."""

    def open_page(width=390, height=844, path="", script="", **options):
        page = browser.new_page(viewport={"width": width, "height": height}, **options)
        page.add_init_script(script)
        page.on("pageerror", lambda error: errors.append(error))
        page.route(
            "**/*",
            lambda route: route.continue_() if route.request.url.startswith(address) else route.abort(),
        )
        page.goto(address + path)
        page.wait_for_selector("#retry")
        return page

    errors = []
    yield open_page
    assert errors == []
