"""Sitting down to a race in a browser, and noting what the page sends."""

from playwright.async_api import expect

from rig.browser.measuring import PAINTED
from rig.players import Player
from rig.waiting import until

# Seat 0's first card makes a match.
SEVENS = (["7H 9D 2C", "9S 4C 5C"], ["3C", "7S"])


async def seat_page(page, site, path="/api/tables", **body):
    """Takes a seat in the page's browser, and returns the same seat for the test to look from."""
    welcome = await (await page.request.post(site.url + path, data=body)).json()
    await page.goto(f"{site.url}/t/{welcome['table']}")
    await expect(page.locator(".race")).to_be_visible()
    return Player(site, welcome)


async def sees(page, card):
    await expect(page.locator(f"[data-top='{card}']")).to_be_visible()
    await page.evaluate(PAINTED)


def moves_sent(page):
    sent = []
    page.on("request", lambda asked: "/moves?" in asked.url and sent.append(asked.post_data_json))
    return sent


async def sit_with_computers(page, site, game, seats):
    """Returns once the computers know that the page is looking."""
    you = await seat_page(page, site, game=game, seats=seats, computers=seats - 1)

    async def present():
        return (await you.snapshot())["seats"][0]["present"]

    await until(present)
    return you
