"""On a phone, the table says how to win, what was just played, and how everybody scored."""

from playwright.async_api import expect

from rig.browser.measuring import FAULTS
from rig.browser.visits import seat_everyone
from rig.games import seeded
from rig.players import play_on


async def test_the_aim_stays_until_your_first_move(open_site, new_page):
    game, page = seeded("crazy-eights", 1), await new_page()
    host, you = await seat_everyone(await open_site(games=[game]), page, game.id, 2)
    caption = page.locator(".aim")
    await host.move("draw")
    await expect(page.locator(".sitter-cards")).to_have_text("8")
    await expect(caption).to_have_attribute("data-words", game.page().splitlines()[0])

    await play_on([host, you], moves=1)
    await expect(page.locator(".action-bar-status.yours")).to_be_visible()
    await you.move("draw")
    told = (await you.snapshot())["lines"][-1]["text"]
    assert told.startswith("You draw the")
    await expect(page.locator(".commentary")).to_contain_text(told)
    await expect(caption).to_be_hidden()


async def test_eight_scores_and_a_sponsor_fit_without_scrolling(open_site, new_page):
    sponsor = "Tonight's table is laid by the tea rooms on the corner"
    site, page = await open_site(games=[seeded("jig", 1)], sponsor_text=sponsor), await new_page()
    await play_on(await seat_everyone(site, page, "jig", 8))
    await expect(page.locator(".scores tbody tr")).to_have_count(8)
    assert await page.evaluate(FAULTS) == []
    for part in (".scores tbody tr", ".result .sponsor"):
        await expect(page.locator(part).last).to_be_in_viewport(ratio=0.99)


async def test_the_aim_takes_the_place_of_an_empty_trick(open_site, new_page):
    page = await new_page()
    await seat_everyone(await open_site(games=[seeded("hearts", 1)]), page, "hearts", 4)
    await expect(page.locator(".aim")).to_be_visible()
    await expect(page.locator(".trick li")).to_have_count(4)
    await expect(page.locator(".trick li:visible, .trick p:visible")).to_have_count(0)
