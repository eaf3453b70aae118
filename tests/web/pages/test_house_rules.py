"""Choosing house rules, and reading which are in force."""

import copy
import re

from playwright.async_api import expect

from cardhall.platform.api import load_game
from cardhall.platform.rules.options import Option
from rig.browser.visits import button
from rig.reading import read


def with_every_kind():
    game = copy.copy(load_game("jig"))
    game.options = (
        Option.switch("jokers", "Jokers <wild>", help="They stand for any card."),
        Option.switch("calls", "Calls aloud", default=True),
        Option.number("target", "Points to win", default=10, most=50),
        Option.number("limit", "Most runs", default=None),
        Option("lead", "First lead", "choice", "left", choices={"left": "Eldest", "own": "Dealer"}),
    )
    return game


async def table_on(page):
    await page.wait_for_url(re.compile(r"/t/\w+\?seat=0"))
    return await (await page.request.get(page.url.replace("/t/", "/api/tables/"))).json()


async def test_the_host_sets_every_kind_of_option_and_everybody_can_read_them(open_site, new_page):
    site, page = await open_site(games=[with_every_kind()]), await new_page()
    await page.goto(f"{site.url}/games/jig")
    await button(page, "Invite friends").click()
    sheet = page.get_by_role("dialog")
    radios = sheet.get_by_role("radio")
    counts = await radios.evaluate_all("all => all.map(one => one.getBoundingClientRect())")
    assert len(counts) == 7
    assert len({round(box["y"]) for box in counts}) == 1
    assert all(box["width"] >= 24 and box["x"] + box["width"] <= 360 for box in counts)

    jokers = sheet.get_by_label("Jokers <wild>")
    await expect(jokers).to_be_hidden()
    await sheet.get_by_text("House rules").click()
    await expect(jokers).to_have_accessible_description("They stand for any card.")
    await jokers.check()
    await sheet.get_by_label("Calls aloud").uncheck()
    await sheet.get_by_label("Points to win").fill(" 21 ")
    await sheet.get_by_label("First lead").select_option(label="Dealer")
    await expect(sheet.locator("summary")).to_have_text("House rules (4 changed)")
    await button(page, "Get the links").click()

    table = await table_on(page)
    assert table["options"] == {"jokers": True, "calls": False, "target": 21, "lead": "own"}
    in_force = (
        "House rules at this table Jokers <wild> They stand for any card. "
        "Calls aloud: off Points to win: 21 First lead: Dealer"
    )
    await button(page, "Rules").click()
    await expect(page.get_by_role("dialog")).to_contain_text(in_force)
    assert in_force in (await read(site, f"/s/{table['invites'][0]['code']}")).words


async def test_a_table_with_the_usual_rules_lists_none(site):
    host = await site.open_table("newmarket", options={"ace_low": False})
    page = await read(site, f"/s/{host.invites[0]['code']}")
    assert "Take my seat" in page.words
    assert "House rules" not in page.words


async def test_a_refused_value_is_unfolded_and_explained_and_nothing_is_lost(open_site, new_page):
    site, page = await open_site(games=[with_every_kind()]), await new_page()
    await page.goto(f"{site.url}/games/jig")
    await button(page, "Invite friends").click()
    sheet = page.get_by_role("dialog")
    points = sheet.get_by_label("Points to win")
    await sheet.get_by_label("Your name").fill("North")
    await sheet.get_by_text("House rules").click()
    await sheet.get_by_label("Jokers").check()
    for slip in ("51", "ten", "2.5"):
        await points.fill(slip)
        await sheet.get_by_text("House rules").click()
        await button(page, "Get the links").click()
        await expect(points).to_be_focused()
        await expect(points).to_have_value(slip)
        await expect(sheet.get_by_role("alert")).to_contain_text("a whole number from 1 to 50")
        await expect(sheet.get_by_role("alert")).to_be_in_viewport(ratio=1)

    await points.fill("50")
    await button(page, "Get the links").click()
    table = await table_on(page)
    assert table["seats"][0]["name"] == "North"
    assert table["options"] == {"jokers": True, "calls": True, "target": 50, "lead": "left"}


async def test_the_computers_can_be_played_with_chosen_seats_and_house_rules(site, new_page):
    page = await new_page()
    await page.goto(f"{site.url}/games/newmarket")
    await button(page, "Choose seats and house rules").click()
    sheet = page.get_by_role("dialog")
    await sheet.get_by_role("radio", name="8").check()
    await sheet.get_by_text("House rules").click()
    await sheet.get_by_label("Aces are low").check()
    await button(page, "Deal").click()
    table = await table_on(page)
    assert [seat["kind"] for seat in table["seats"]] == ["person"] + ["computer"] * 7
    assert table["options"]["ace_low"] is True
