"""The waiting table's tickets."""

from urllib.parse import unquote

import pytest
from playwright.async_api import expect

from rig.browser.visits import DESKTOP, button, choose_from_menu, invite_friends

PLAIN_HTTP = "delete Navigator.prototype.clipboard"
PHONE_THAT_SHARES = "navigator.share = async (shared) => { window.shared = shared }"


def ticket(page, seat):
    return page.locator("#room").get_by_role("group", name=seat)


@pytest.mark.parametrize("browser_lacks", ["", PLAIN_HTTP], ids=["secure", "plain http"])
async def test_copy_puts_that_seats_link_on_the_clipboard(site, new_page, browser_lacks):
    page = await new_page(**DESKTOP)
    await page.add_init_script(browser_lacks)
    links = await invite_friends(page, site.url, seats=3)
    await button(ticket(page, "Seat 3"), "Copy").click()
    await expect(button(ticket(page, "Seat 3"), "Copied")).to_be_visible()
    await page.get_by_label("Say something").press("ControlOrMeta+v")
    await expect(page.get_by_label("Say something")).to_have_value(links[1])


async def test_share_uses_the_browsers_own_sheet_and_otherwise_offers_a_message(site, new_page):
    page = await new_page()
    await page.add_init_script("delete Navigator.prototype.share")
    [link] = await invite_friends(page, site.url, seats=2)
    await button(page, "Share").click()
    assert link in unquote(await page.get_by_role("link", name="Email").get_attribute("href"))
    await button(page, "Done").click()

    await page.evaluate(f"() => {{ {PHONE_THAT_SHARES} }}")
    await button(page, "Share").click()
    assert (await page.evaluate("window.shared"))["url"] == link
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_the_qr_code_goes_away_when_its_friend_sits_down(site, new_page):
    page = await new_page()
    link, _ = await invite_friends(page, site.url, seats=3)
    await expect(page.locator("#room .local-only")).to_contain_text("--host 0.0.0.0")
    async with page.expect_response(f"{link}/qr.svg") as code:
        await button(ticket(page, "Seat 2"), "QR").click()
    assert (await code.value).ok
    await expect(page.get_by_role("img", name="QR code")).to_be_visible()
    await site.sit({"code": link.rpartition("/")[2]})
    await expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.long
async def test_a_link_can_be_replaced_and_a_computer_in_the_last_seat_starts_the_deal(
    site, new_page
):
    page = await new_page()
    [link] = await invite_friends(page, site.url, seats=2)
    await choose_from_menu(page, "Seats and links")
    await button(page, "New link: Seat 2").click()
    await button(page, "Replace the link").click()
    await expect(page.locator("#room .ticket .link")).not_to_have_text(link)
    await button(page, "Close").click()
    await button(page, "Seat a computer").click()
    await expect(page.locator(".hand .lit")).to_have_count(26)
    await expect(page.locator(".hand .lit:focus")).to_have_count(1)


async def test_all_seven_tickets_of_a_table_for_eight_are_in_view_on_a_desktop(site, new_page):
    page = await new_page(1280, 800)
    await page.goto(f"{site.url}/games/jig")
    await button(page, "Invite friends").click()
    await page.get_by_role("radio", name="8").check()
    await button(page, "Get the links").click()
    tickets = page.locator("#room .ticket")
    await expect(tickets).to_have_count(7)
    for ticket in await tickets.all():
        await expect(ticket).to_be_in_viewport(ratio=0.99)
