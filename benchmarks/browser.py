"""A phone's first visit: Chromium with an empty cache, its CPU slowed, on a slow mobile link."""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

RUNS = 9
SETTLE = 1.0  # Seconds for the last visit's processes to exit, since they share the cores.
PLAYS = 2
SLOWED = 4
LINK = {"latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
FRAMES = ["blink.user_timing", "disabled-by-default-devtools.timeline.frame"]
WATCH = Path(__file__).with_name("browser-watch.js")

Figures = Iterator[tuple[str, float]]


@contextmanager
def server() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--port", "0", "--database", f"{folder}/tables.db", "--no-rate-limits"]
        program = str(Path(sys.executable).with_name("cardhall"))
        with subprocess.Popen([program, "serve", *flags], stdout=subprocess.PIPE) as process:
            try:
                lines = (
                    re.search(rb"http://127\.0\.0\.1:\d+", row) for row in process.stdout or ()
                )
                yield next(filter(None, lines))[0].decode()
            finally:
                process.terminate()


@contextmanager
def phone(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True) as context:
        context.add_init_script(path=WATCH)
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", {"offline": False, **LINK})
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        yield page


def post(page: Page, url: str, path: str, **body: object) -> Any:
    """From the page's browser, which keeps the cookie, but not over its slow link."""
    return page.request.post(url + path, data=body, headers={"Origin": url}).json()


def noted(page: Page, name: str) -> float:
    """Waits inside the page, since polling it would slow it."""
    return float(page.evaluate("name => window.noted(name)", name))


def by_seat_link(browser: Browser, url: str) -> Figures:
    with browser.new_context() as host:
        table = host.request.post(f"{url}/api/tables", data={"game": "snorum", "seats": 2}).json()
    with phone(browser) as page:
        began = page.evaluate("Date.now()")
        page.goto(f"{url}/s/{table['invites'][0]['code']}", wait_until="commit")
        page.wait_for_url("**/t/*", wait_until="commit")
        yield "Seat link to first card, tapping at once (ms)", noted(page, "card") - began


def by_address(browser: Browser, url: str) -> Figures:
    with phone(browser) as page:
        table = post(page, url, "/api/tables", game="snorum", seats=2, computers=1)
        began = page.evaluate("Date.now()")
        page.goto(f"{url}/t/{table['table']}", wait_until="commit")
        yield "Table's address to first card (ms)", noted(page, "card") - began
        page.wait_for_timeout(700)  # For the parts that the table fetches once it is drawn.
        sizes = page.evaluate("window.transfers()")
        scripts = sum(size for name, size in sizes.items() if name.endswith(".js"))
        yield "Scripts transferred (KiB)", scripts / 1024
        yield "Page, styles and scripts transferred (KiB)", sum(sizes.values()) / 1024


def in_play(browser: Browser, url: str) -> Figures:
    """The host waits at a table, sees it dealt when a guest sits, and plays."""
    with phone(browser) as page, browser.new_context() as guest:
        table = post(page, url, "/api/tables", game="snorum", seats=4, computers=2)
        with page.expect_response("**/events?*"):
            page.goto(f"{url}/t/{table['table']}")
        page.wait_for_timeout(500)
        browser.start_tracing(page=page, categories=FRAMES)
        guest.request.post(f"{url}/api/invites/{table['invites'][0]['code']}", data={})
        noted(page, "landed")
        yield from frames("Deal", browser.stop_tracing())

    with phone(browser) as page:
        table = post(page, url, "/api/tables", game="snorum", seats=2, computers=1)
        page.goto(f"{url}/t/{table['table']}")
        noted(page, "card")
        page.wait_for_timeout(1000)
        browser.start_tracing(page=page, categories=FRAMES)
        for _ in range(PLAYS):
            page.touchscreen.tap(*page.evaluate("window.playable()"))
            yield "Tap to the card's flight (ms)", noted(page, "played")
        page.wait_for_timeout(600)
        yield from frames("Play", browser.stop_tracing())


def frames(name: str, trace: bytes) -> Figures:
    """The compositor's own account of its frames, while a card is in the air."""
    events = sorted(json.loads(trace)["traceEvents"], key=lambda event: event["ts"])
    flying, drawn, dropped, late = False, 0, 0, 0
    for event in events:
        if event["name"] in ("flying", "landed"):
            flying = event["name"] == "flying"
        elif flying and event["name"] == "DrawFrame":
            drawn += 1
        elif flying and event["name"] == "DroppedFrame":
            partial = bool(event["args"].get("hasPartialUpdate"))
            late += partial
            dropped += not partial
    yield f"{name}: frames drawn as cards move", drawn
    yield f"{name}: frames dropped", dropped
    yield f"{name}: frames that moved the cards while the main thread was late", late


def main() -> None:
    path = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if path is None:
        sys.exit("This needs Chromium on the PATH, or its path in CHROMIUM.")
    figures = defaultdict(list)
    with server() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        list(by_seat_link(browser, url))  # The server compiles its templates.
        for visit in (by_seat_link, by_address, in_play):  # The one that is traced comes last.
            for _ in range(RUNS):
                time.sleep(SETTLE)
                for measure, figure in visit(browser, url):
                    figures[measure].append(figure)
        browser.close()
    print("| Measure | Median | Range |\n|---|---|---|")
    for measure, found in figures.items():
        digits = 1 if "KiB" in measure else 0
        middle, least, most = (
            f"{pick(found):,.{digits}f}" for pick in (statistics.median, min, max)
        )
        print(f"| {measure} | {middle} | {least} to {most} |")


if __name__ == "__main__":
    main()
