"""Learning a game by playing it."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from rig.browser.visits import button, console_errors

NO_STORAGE = """
for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
"""


def panel(page):
    return page.locator("#lesson")


async def learn(page, site, game="snap"):
    await page.goto(f"{site.url}/games/{game}")
    await page.get_by_role("button", name="Learn by playing").click()


async def at_lesson(page, heading):
    """Returns its table, once the panel has spoken."""
    await expect(panel(page).get_by_role("heading")).to_have_text(heading)
    await expect(page.locator("#announcer")).to_contain_text(heading[-6:])
    return re.search(r"/t/(\w+)", page.url)[1]


async def closed(site, table):
    async with asyncio.timeout(20):
        while (await site.http.get(f"{site.url}/t/{table}")).status_code != 404:
            pass


@pytest.mark.long
async def test_snap_is_learnt_in_five_lessons_that_lead_into_a_full_game(site, new_page):
    page = await new_page()
    errors = console_errors(page)
    await learn(page, site)
    tables = [await at_lesson(page, "Spot a match 1 of 5")]
    for unwanted in "Table talk", "Pause computers":
        await expect(button(page, unwanted)).to_be_hidden()
    room = await page.locator("#room").bounding_box()

    await button(page, "Turn").click()
    await expect(panel(page)).to_contain_text("the match is gone")
    await expect(page.locator("#announcer")).to_contain_text("the match is gone")
    assert await page.locator("#room").bounding_box() == room
    await expect(panel(page)).to_be_focused()
    await page.keyboard.press("Tab")
    await expect(button(page, "Try again")).to_be_focused()
    await page.keyboard.press("Space")
    await expect(panel(page)).to_contain_text("Your top card is a seven")
    await button(page, "Snap!").click()
    await button(page, "Continue game").click()
    await button(page, "Next lesson").click()

    tables.append(await at_lesson(page, "Nearly a match 2 of 5"))
    await button(page, "Turn").click()
    await expect(button(page, "Next lesson")).to_be_visible()
    await page.get_by_role("link", name="Leave the lesson").click()
    await page.wait_for_url("**/games/snap")
    await page.reload()
    await expect(page.get_by_role("button", name="(done)")).to_have_count(2)
    await page.get_by_role("button", name="Learn by playing 2 of 5 done").click()

    tables.append(await at_lesson(page, "A wrong call 3 of 5"))
    await button(page, "Snap!").click()
    await button(page, "Next lesson").click()

    tables.append(await at_lesson(page, "Win a pool 4 of 5"))
    await button(page, "Snap pool").click()
    await expect(panel(page)).to_contain_text("You take the pool")
    await page.reload()
    await button(page, "Continue game").click()
    await button(page, "Next lesson").click()

    tables.append(await at_lesson(page, "Win the game 5 of 5"))
    async with asyncio.timeout(20):
        while "Two aces" not in await panel(page).inner_text():
            site.clock.advance(1)
    await button(page, "Snap!").click()
    await expect(panel(page)).to_contain_text("you win")
    await expect(button(page, "Play again")).to_be_hidden()
    await button(page, "Play a game").click()

    await expect(button(page, "Table talk")).to_be_visible()
    await expect(panel(page)).to_have_count(0)
    for table in tables:
        await closed(site, table)
    await page.goto(f"{site.url}/games/snap")
    await expect(page.locator(".recent-table")).to_have_text([re.compile("Snap.*with Robin", re.S)])
    await expect(page.get_by_role("button", name="(done)")).to_have_count(5)
    assert errors == []


async def test_a_lesson_left_by_going_back_is_unlisted_and_closed_by_the_next(site, new_page):
    page = await new_page()
    await learn(page, site)
    left = await at_lesson(page, "Spot a match 1 of 5")
    await page.go_back()
    await page.reload()
    await expect(page.get_by_text("Your recent tables")).to_be_hidden()
    await button(page, "Win a pool").click()
    await at_lesson(page, "Win a pool 4 of 5")
    await closed(site, left)


async def test_lessons_work_in_a_browser_that_keeps_nothing(site, new_page):
    page = await new_page()
    await page.add_init_script(NO_STORAGE)
    await learn(page, site)
    await at_lesson(page, "Spot a match 1 of 5")
    await button(page, "Snap!").click()
    await button(page, "Continue game").click()
    await button(page, "Next lesson").click()
    await at_lesson(page, "Nearly a match 2 of 5")
