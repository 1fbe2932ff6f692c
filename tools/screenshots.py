"""Retake the README's pictures. It needs Chromium and the test extra.

PYTHONPATH=tests .venv/bin/python tools/screenshots.py
"""

import shutil
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from support.pages import PHONE, play_with_bots, press
from support.server import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
KITCHEN_DRAW = """Kitchen Draw
everyone gets 5 cards, bet, draw up to 3, bet
deuces wild
hi-lo, 8 or better"""


def holdem(page: Page, server: Server) -> None:
    """Deal until a hand reaches the turn."""
    while page.locator(".centre .card:not(.back)").count() < 4:
        if not page.locator("#dock.asking").count():
            play_with_bots(page, server, "texas-holdem", 4)
        else:
            page.get_by_role("button", name="Call").or_(
                page.get_by_role("button", name="Check")
            ).click()
        page.wait_for_selector("#dock.asking:not([aria-busy=true]), #dock [data-key=deal]")


def checks(page: Page, server: Server) -> None:
    play_with_bots(page, server, "checks")


def horse_race(page: Page, server: Server) -> None:
    play_with_bots(page, server, "1-mile-horse-race", 4)
    press(page, *["Draw"] * 6)


def phones(page: Page, server: Server) -> None:
    page.set_viewport_size(PHONE)
    pictures = ""
    for scene in holdem, checks, horse_race:
        scene(page, server)
        page.wait_for_selector("#dock.asking")
        page.mouse.move(0, 0)
        pictures += f'<img src="data:image/png;base64,{b64encode(page.screenshot()).decode()}">'
    page.goto("about:blank")
    frame = "display: flex; gap: 12px; padding: 12px; width: max-content; background: #e4dcc8"
    page.set_content(f'<div style="{frame}">{pictures}</div>')
    page.locator("div").screenshot(path=IMAGES / "tables.png")


def editor(page: Page, server: Server) -> None:
    page.set_viewport_size({"width": 1280, "height": 960})
    page.goto(f"{server.url}/editor")
    page.locator("#text").fill(KITCHEN_DRAW)
    page.wait_for_selector("#sample .board")
    page.wait_for_load_state("networkidle")
    page.locator("#text").press("Escape")
    page.screenshot(path=IMAGES / "editor.png")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        try:
            for picture in phones, editor:
                picture(browser.new_page(reduced_motion="reduce"), server)
        finally:
            server.stop()
