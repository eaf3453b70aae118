"""Friends at one table, each in a browser of their own."""

import pytest
from playwright.async_api import expect

from rig.browser.visits import (
    DESKTOP,
    button,
    card,
    choose_from_menu,
    console_errors,
    hand,
    invite_friends,
    play,
    say,
    sit_down,
)
from rig.waiting import until


async def play_next_card(pages):
    """Whoever has a lit card plays it. Returns False once the game is over."""

    async def next_to_act():
        for page in pages:
            if await page.locator(".hand .lit, .result-sheet").count():
                return page
        return None

    page = await until(next_to_act)
    if await page.locator(".result-sheet").count():
        return False
    code = await page.locator(".hand .lit").first.get_attribute("data-card")
    await play(card(page, code))
    await expect(card(page, code)).to_have_count(0)
    return True


async def test_three_friends_go_from_the_catalogue_to_a_result(site, new_page):
    north = await new_page(**DESKTOP, reduced_motion="reduce")
    east, west = [await new_page(reduced_motion="reduce") for _ in range(2)]
    errors = [console_errors(page) for page in (north, east, west)]

    links = await invite_friends(north, site.url, seats=3)
    await expect(north.locator("#room")).to_contain_text("Whoever uses a link gets the seat")
    await sit_down(east, links[0], "East")
    await expect(north.get_by_role("heading", name="1 chair to fill")).to_be_visible()
    await expect(east.locator("#room")).to_contain_text("North has the links")

    await say(north, "Kettle is on")
    await expect(east.locator("#room")).to_contain_text("Kettle is on")
    await button(east, "Table talk 1 unread").click()
    await say(east, "Milk, please")
    await expect(north.locator(".said")).to_contain_text(["Kettle is on", "Milk, please"])
    await button(east, "Close").click()
    await expect(east.locator("#unread")).to_be_hidden()

    await sit_down(west, links[1], "West")
    for _ in range(6):
        assert await play_next_card([north, east, west])

    held, wests_browser = await hand(west), west.context
    await west.close()
    west = await wests_browser.new_page()
    errors.append(console_errors(west))
    await west.goto(site.url)
    await west.get_by_role("region", name="Your recent tables").get_by_role("link").click()
    await expect(west.locator(".hand [data-card]")).to_have_count(len(held))
    assert await hand(west) == held
    await expect(west.locator(".said")).to_have_count(2)

    while await play_next_card([north, east, west]):
        pass
    pages = {"North": north, "East": east, "West": west}
    [winner] = [name for name, page in pages.items() if not await hand(page)]
    for name, page in pages.items():
        headline = "You win" if name == winner else f"{winner} wins"
        await expect(page.get_by_role("heading", name=headline)).to_be_visible()
    assert errors == [[], [], [], []]


@pytest.mark.long
async def test_a_seat_taken_back_in_mid_game_passes_its_cards_to_the_next_sitter(site, new_page):
    north, east = await new_page(), await new_page()
    [old_link] = await invite_friends(north, site.url, seats=2)
    await sit_down(east, old_link, "East")
    held = await hand(east)

    await choose_from_menu(north, "Seats and links")
    await button(north, "Free this seat: East").click()
    await button(north, "Cancel").click()
    await button(north, "Free this seat: East").click()
    assert len(await hand(east)) == 26
    await button(north, "Free the seat").click()
    await expect(east.get_by_role("heading", name="The host has freed your seat")).to_be_visible()

    new_link = await north.locator("#seats .ticket .link").text_content()
    assert new_link != old_link
    await button(north, "Close").click()
    await expect(button(north, "Fill the empty seat")).to_be_visible()
    await sit_down(east, new_link, "South")
    assert await hand(east) == held
    await expect(button(north, "Fill the empty seat")).to_be_hidden()


async def test_only_the_host_closes_the_table_and_everyone_is_told(site, new_page):
    north, east = await new_page(), await new_page()
    [link] = await invite_friends(north, site.url, seats=2)
    await sit_down(east, link, "East")
    await button(east, "Table").click()
    await expect(east.get_by_role("link", name="All games")).to_be_visible()
    await expect(button(east, "Close table")).to_have_count(0)
    await east.mouse.click(180, 20)  # Beside a sheet, a tap puts it away.
    await expect(east.get_by_role("dialog")).to_have_count(0)

    await choose_from_menu(north, "Close table")
    await button(north.get_by_role("alertdialog"), "Close table").click()
    for page in (north, east):
        await expect(page.get_by_role("heading", name="This table has ended")).to_be_visible()


async def test_one_browser_switches_between_the_seats_that_it_holds(site, new_page):
    page = await new_page()
    [link] = await invite_friends(page, site.url, seats=2)
    await sit_down(page, link, "East")
    easts = await hand(page)
    await button(page, "Table").click()
    await page.get_by_role("link", name="Switch to North").click()
    await expect(page.locator(".hand .lit")).to_have_count(26)
    assert not set(easts) & set(await hand(page))
