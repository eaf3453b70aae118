"""Getting back to a hand from another browser, or by an old address."""

import pytest
from playwright.async_api import expect

from rig.browser.visits import IN_ORDER, button, card, hand, play, sit_down


@pytest.fixture
async def site(open_site):
    return await open_site(games=[IN_ORDER])


@pytest.mark.long
async def test_a_seat_taken_in_a_chat_app_carries_on_in_another_browser(site, new_page):
    host = await site.open_table(seats=2)
    invitation = host.invites[0]["url"]
    in_app, browser, latecomer = [await new_page() for _ in range(3)]
    await sit_down(in_app, invitation, "<b>East")
    await expect(card(in_app, "2C")).to_be_visible()

    await browser.goto(invitation)
    await expect(browser.locator("main")).to_contain_text("Continue on another device")
    offer = await in_app.request.post(f"{site.url}/api/tables/{host.table}/device")
    link = (await offer.json())["url"]
    await latecomer.goto(link)
    await browser.goto(link)
    await expect(browser.get_by_role("textbox")).to_have_count(0)
    await button(browser, "Continue as <b>East").click()
    await expect(card(browser, "2C")).to_be_visible()
    assert await hand(browser) == await hand(in_app)

    await host.move("AC")
    await expect(browser.locator(".hand .lit")).to_have_count(1)
    await play(card(browser, "2C"))
    await expect(card(in_app, "2C")).to_have_count(0)
    assert (await host.snapshot())["seats"][1]["name"] == "<b>East"

    await button(latecomer, "Continue as <b>East").click()
    await expect(latecomer.get_by_role("alert")).not_to_be_empty()
    await latecomer.reload()
    await expect(latecomer.get_by_role("heading", level=1)).to_contain_text("been used")


async def test_an_old_address_leads_to_the_hand_after_seats_close_up(site, new_page):
    host = await site.open_table(seats=4)
    page = await new_page()
    await sit_down(page, host.invites[2]["url"], "West")
    old = page.url
    assert old.endswith("?seat=3")
    (await host.post("/start", fill=False)).raise_for_status()
    await expect(page).to_have_url(old.replace("seat=3", "seat=1"))
    await page.goto(old)
    await expect(card(page, "2C")).to_be_visible()
