"""Starting and closing the installed Chromium."""

import asyncio
import os
import re
import shutil
from contextlib import suppress

import pytest

FLAGS = [
    "--use-fake-device-for-media-stream",  # A microphone that beeps, where a test permits one.
    "--allow-loopback-in-peer-connection",
    "--host-resolver-rules=MAP cards.test 127.0.0.1",  # Plain http that is not localhost.
]
# Even headless, each window would load its address bar's pages, at more cost than most tests.
UNWANTED = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"]


async def launch(playwright):
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.fail("These tests need Chromium on the PATH, or its path in CHROMIUM.")
    # Only the last such flag counts, so ours has to repeat Playwright's.
    features = ",".join([*await _disabled_by(playwright, path), *UNWANTED])
    flags = [*FLAGS, f"--disable-features={features}"]
    return await playwright.chromium.launch(executable_path=path, args=flags)


async def _disabled_by(playwright, path):
    browser = await playwright.chromium.launch(executable_path=path)
    system = await (await browser.new_browser_cdp_session()).send("SystemInfo.getInfo")
    await closed(browser)
    return re.findall(r"--disable-features=(\S+)", system["commandLine"])


async def closed(browser):
    """Chromium now and then never answers, after a call. Playwright kills it at the end."""
    with suppress(TimeoutError):
        await asyncio.wait_for(browser.close(), 10)
