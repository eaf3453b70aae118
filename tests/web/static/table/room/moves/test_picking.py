"""Amounts, selections and spots, by finger and by keyboard."""

from dataclasses import replace
from functools import partial

import pytest
from playwright.async_api import expect

from cardhall.games.canasta.lessons import LESSONS as CANASTA
from rig.browser.measuring import FAULTS
from rig.browser.positions import lesson_position, sit_first, starting_from
from rig.browser.taps import Finger
from rig.browser.visits import button, card, play
from rig.deals import hands


@pytest.fixture
def sit(open_site, new_page):
    return partial(sit_first, open_site, new_page)


def told(page, words):
    return expect(page.locator("#announcer")).to_contain_text(words)


async def tap(page, *codes):
    for code in codes:
        await play(card(page, code).first)


async def test_a_bid_is_stepped_to_and_made_once_however_quick_the_taps(sit):
    page, players = await sit(lesson_position("spades"), 4, has_touch=True)
    await expect(page.get_by_role("img", name="your partner")).to_have_count(1)
    await button(page, "Nil").tap()
    await expect(button(page, "Bid Nil")).to_be_visible()
    assert await page.evaluate(FAULTS) == []
    more, bid = [
        await page.locator(each).bounding_box() for each in ("[aria-label=More]", ".picker .lit")
    ]
    finger = Finger(page)
    for box, gap in (more, None), (more, 0.1), (bid, 0.1), (bid, 0.1):
        await finger.tap({"x": box["x"] + 20, "y": box["y"] + 20}, gap)
    await told(page, "You bid 2.")
    await expect(page.get_by_role("row", name="You and")).to_contain_text("2")
    assert (await players[0].snapshot())["version"] == 2


async def test_a_keyboard_steps_over_the_bid_that_is_barred(sit):
    page, [_, second, third] = await sit(lesson_position("oh-hell", 1), 3)
    await second.move("bid:1")
    await third.move("bid:0")
    await button(page, "More").press("Enter")
    await page.keyboard.press("Tab")
    await expect(page.locator(":focus")).to_have_text("Bid 2")
    await page.keyboard.press("Enter")
    await told(page, "You bid 2.")


async def test_a_raise_has_a_slider_and_leaves_the_board_in_view(sit):
    page, _ = await sit(lesson_position("holdem"), 2)
    await button(page, "Pot").click()
    await expect(button(page, "Bet 8")).to_be_visible()
    assert await page.evaluate(FAULTS) == []
    assert (await page.locator(".row .card").first.bounding_box())["width"] >= 44
    await page.get_by_role("slider").press("End")
    await button(page, "Bet 96").click()
    await told(page, "You are all in.")


async def test_any_cards_up_to_the_most_are_selected(sit):
    page, _ = await sit(lesson_position("cheat"), 3)
    await tap(page, "KD", "AC", "9S", "7D")
    await expect(card(page, "AH")).to_be_disabled()
    await tap(page, "9S")
    await button(page, "Claim aces").click()
    await told(page, "You laid the ace of clubs, seven of diamonds and king of diamonds.")


async def test_a_refused_meld_says_why_and_keeps_the_selection(sit):
    page, _ = await sit(lesson_position("canasta"), 4)
    await page.get_by_role("button", name="Draw: Stock").click()
    await tap(page, "KC", "KD", "QS")
    await button(page, "Meld").click()
    await expect(page.get_by_role("alert")).to_contain_text("A meld is all one rank")
    await expect(page.locator(".hand [aria-pressed=true]")).to_have_count(3)
    await tap(page, "QS", "KH")
    await button(page, "Meld").click()
    await expect(page.get_by_role("group", name="You and")).to_contain_text("×3")
    await button(page, "Take back").click()
    await expect(card(page, "KH")).to_be_visible()


async def test_a_wild_card_goes_to_the_meld_that_is_tapped_and_twins_are_told_apart(sit):
    melds = hands("4H 4H 4S", "8S 8S 8D", "QC QD QH", "KC KD KS")
    state = replace(CANASTA[1].state, melds=(melds, ()), pile=hands("5C KS")[0])
    page, _ = await sit(starting_from("canasta", state), 4)
    await page.get_by_role("button", name="Take the pile").click()
    await tap(page, "JK")
    await expect(page.locator(".action-bar-status").first).to_have_text("Tap where it should go.")
    assert await page.evaluate(FAULTS) == []
    await page.get_by_role("button", name="Add to queens").click()
    await told(page, "You add 1 card to the queens.")
    await tap(page, "KS")
    await button(page, "Add to kings").click()
    await told(page, "You add 1 card to the kings.")


async def test_a_back_is_tapped_by_its_place(sit):
    page, _ = await sit(lesson_position("golf", 1), 2)
    await page.get_by_role("button", name="Draw: Stock").press("Enter")
    await button(page, "Swap: Bottom middle, face down").click()
    await told(page, "You put the eight of spades in place of the nine of clubs.")
    await expect(page.get_by_role("list", name="Bottom middle").last).to_have_text(
        "eight of spades"
    )
    await page.keyboard.press("?")
    await told(page, "Bottom middle, eight of spades")


async def test_a_knock_is_chosen_after_a_change_of_mind_and_shows_both_hands(sit):
    page, _ = await sit(lesson_position("gin-rummy", 1), 2)
    await page.get_by_role("button", name="Draw: Stock").click()
    await expect(card(page, "QH")).to_have_accessible_name("queen of hearts, group 2")
    await tap(page, "2C")
    await card(page, "KD").click(position={"x": 12, "y": 14}, force=True)
    await button(page, "Knock").click()
    await expect(page.locator(".showdown")).to_contain_text("Deadwood: 14")
    await expect(page.locator(".showdown").get_by_role("img", name="ten of hearts")).to_be_visible()
