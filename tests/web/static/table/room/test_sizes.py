"""Phones on their side, tablets and desktops."""

import pytest
from playwright.async_api import expect

from rig.browser.measuring import FAULTS
from rig.browser.visits import seat_everyone
from rig.games import seeded
from rig.players import play_on

SIZES = [(640, 360), (844, 390), (768, 1024), (1024, 768), (1280, 800), (1920, 1080)]
SIDEWAYS_SCROLL = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.mark.parametrize(
    ("game", "seats", "moves", "controls"),
    [
        ("snorum", 2, 3, ".hand button"),
        ("pope-joan", 8, 8, ".hand button"),
        ("fan-tan", 8, 12, ".hand button, .action-bar-buttons button"),
        ("hearts", 4, 7, ".hand button"),
        ("snap", 6, 0, ".pads button"),
    ],
)
@pytest.mark.long
async def test_a_table_is_all_in_view_at_every_size(
    open_site, new_page, game, seats, moves, controls
):
    site, page = await open_site(games=[seeded(game, 6)]), await new_page(reduced_motion="reduce")
    players = await seat_everyone(site, page, game, seats)
    await play_on(players, moves)
    await page.reload()
    await expect(page.locator(controls).last).to_be_visible()

    for width, height in SIZES:
        await page.set_viewport_size({"width": width, "height": height})
        await expect(page.locator(".action-bar .action-bar-status")).to_be_in_viewport(ratio=0.99)
        assert await page.evaluate(FAULTS) == [], (width, height)
        # A tap in the middle of each must land on it.
        hidden = await page.locator(controls).evaluate_all("""(all) => all.filter((control) => {
          const { x, y, width, height } = control.getBoundingClientRect();
          return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).map((control) => control.ariaLabel ?? control.textContent)""")
        assert hidden == [], (width, height)


async def test_no_page_scrolls_sideways_and_play_needs_no_scrolling(site, new_page):
    page = await new_page()
    for path, wanted in [("/", ".search"), ("/games/snorum", ".ways .primary")]:
        await page.goto(site.url + path)
        for width, height in SIZES:
            await page.set_viewport_size({"width": width, "height": height})
            await expect(page.locator(wanted)).to_be_in_viewport(ratio=0.99)
            assert await page.evaluate(SIDEWAYS_SCROLL) == 0, (path, width)
