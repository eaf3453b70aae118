"""Taps as the page's tap guard sees them: unhurried ones, and quick ones at a point."""

import asyncio
import time
from contextlib import contextmanager

import pytest
from playwright.async_api import Locator

# The guard is the first to read a press's time. Everything after it reads the true one.
LONG_AFTER = """() => Object.defineProperty(PointerEvent.prototype, "timeStamp", {
  configurable: true,
  get() {
    if (this.type !== "pointerdown") return Reflect.get(Event.prototype, "timeStamp", this);
    delete PointerEvent.prototype.timeStamp;
    window.unhurriedTaps = (window.unhurriedTaps ?? 0) + 1;
    return this.timeStamp + 60_000 * window.unhurriedTaps;
  },
}) && null"""


@contextmanager
def unhurried_locators():
    """A locator aims at what is there now, as a person does who has taken time to look.

    So its tap reaches the guard as though that time had passed, and no test has to wait it out.
    `Finger`, `page.mouse`, `page.touchscreen` and `dblclick` meet the guard as they are.
    """

    def unhurried(act):
        async def after_a_look(locator, *arguments, **choices):
            await locator.evaluate(LONG_AFTER, timeout=choices.get("timeout"))
            await act(locator, *arguments, **choices)

        return after_a_look

    with pytest.MonkeyPatch.context() as patch:
        for name in ("click", "tap", "check", "uncheck", "set_checked"):
            patch.setattr(Locator, name, unhurried(getattr(Locator, name)))
        yield


async def middle_of(locator):
    """Where it has come to rest."""
    await locator.hover()
    box = await locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Finger:
    """Taps at points. Each tap carries its own time, so a busy machine can't stretch a gap."""

    def __init__(self, page, touch=True):
        self.page, self.touch, self.time, self.devtools = page, touch, 0.0, None

    async def tap(self, point, gap=None):
        """`gap` seconds after the last tap, or else once all that is on show has been seen."""
        self.devtools = self.devtools or await self.page.context.new_cdp_session(self.page)
        await asyncio.sleep(0.6 if gap is None else max(0, self.time + gap - time.time()))
        self.time = time.time() if gap is None else self.time + gap
        if self.touch:
            for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": self.time}
                await self.devtools.send("Input.dispatchTouchEvent", event)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": self.time}
                await self.devtools.send("Input.dispatchMouseEvent", event | point)

    async def hold(self, point):
        """Touch the screen, once all that is on show has been seen, and stay there."""
        self.devtools = self.devtools or await self.page.context.new_cdp_session(self.page)
        await asyncio.sleep(0.6)
        event = {"type": "touchStart", "touchPoints": [point]}
        await self.devtools.send("Input.dispatchTouchEvent", event)

    async def lift(self):
        event = {"type": "touchEnd", "touchPoints": []}
        await self.devtools.send("Input.dispatchTouchEvent", event)
