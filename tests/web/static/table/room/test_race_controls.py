"""A race does what its player meant, and says why when it can't."""

import pytest
from playwright.async_api import expect

from rig.browser.measuring import FAULTS, as_painted
from rig.browser.racing import SEVENS, moves_sent, seat_page, sees, sit_with_computers
from rig.browser.visits import DESKTOP, answered, button
from rig.players import attend
from rig.races import one_pile_from, snap_from
from rig.timing import moves_after, moves_at

CUT_OFF = as_painted("""() => [...document.querySelectorAll(
  ".action-bar-status, #toast p, .stoppage, .knocked-out, .pads button, .live-options"
)].filter((part) => {
  const { top, bottom, left, right, width } = part.getBoundingClientRect();
  const outside = top < 0 || left < 0 || bottom > innerHeight + 1 || right > innerWidth;
  return width && (outside || part.scrollHeight > part.clientHeight + 1);
}).map((part) => part.textContent)""")


@pytest.fixture
async def race(open_site, new_page):
    async def sit(game, seats=2, **choices):
        site, page = await open_site(games=[game]), await new_page(**choices)
        return page, await sit_with_computers(page, site, game.id, seats)

    return sit


def stack(page):
    return page.get_by_role("button", name="Your stack")


def status(page):
    return page.locator(".action-bar-status")


async def time_stands_still(page):
    """However slow the machine, each press then comes at the moment that the test says."""
    await page.evaluate("""() => {
      window.moment = performance.now() + 1e6;
      Object.defineProperty(Event.prototype, "timeStamp", {
        get() { return (this.happened ??= moment); },
      });
      addEventListener("keydown", (event) => event.timeStamp, true);
    }""")


async def test_a_focused_control_keeps_its_own_keys(race):
    page, you = await race(snap_from(*SEVENS), **DESKTOP)
    sent = moves_sent(page)
    await page.get_by_label("Computer speed").focus()
    async with page.expect_response("**/options*"):
        await page.keyboard.press("p")
    assert (await you.snapshot())["options"]["speed"] == "patient"
    await page.keyboard.press("Space")
    await page.keyboard.press("Escape")

    await page.get_by_label("Say something").fill("Hello")
    await button(page, "Send").focus()
    await page.keyboard.press("p")
    await page.keyboard.press("Space")
    await expect(page.locator("#talk-lines")).to_contain_text("Hello")

    await button(page, "Pause game").press("Space")
    await expect(page.locator(".stoppage")).to_contain_text("You paused the game. Press Resume")
    await expect(page.locator("#announcer")).to_contain_text("Press Resume to play on.")
    await button(page, "Resume").press("Space")
    await expect(page.locator(".stoppage")).to_be_hidden()
    assert sent == []

    await button(page, "Snap!").press("Shift+Tab")
    await expect(button(page, "Turn")).to_be_focused()
    await page.keyboard.press("Space")
    await sees(page, "7H")
    assert [move["move"] for move in sent] == ["turn"]


@pytest.mark.parametrize("tapped", ["Turn", "Your stack"])
async def test_space_calls_after_a_tap_that_turns_and_then_continues(race, tapped):
    page, _ = await race(snap_from(*SEVENS))
    sent = moves_sent(page)
    await (button(page, tapped) if tapped == "Turn" else stack(page)).click()
    await sees(page, "7H")
    await page.keyboard.press("Space")
    await expect(button(page, "Continue game")).to_be_focused()
    await expect(button(page, "Continue game")).to_be_enabled()
    await time_stands_still(page)
    await page.keyboard.press("Space")
    await expect(page.locator(".stoppage")).to_be_hidden()
    await page.keyboard.press("Space")
    await answered(page)
    assert [move["move"] for move in sent] == ["turn", "snap", "continue"]
    await page.evaluate("moment += 1000")
    await page.keyboard.press("Space")
    await expect(page.get_by_role("alert")).to_contain_text("You called, but")


async def test_space_still_calls_when_the_turn_has_come_round_to_your_stack(race):
    page, you = await race(snap_from(["2D 9D", "2S 4C"], ["3C", "7S"]))
    await page.keyboard.press("f")
    await sees(page, "2D")
    await status(page).focus()
    await moves_at(you, 1.15)
    await sees(page, "2S")
    await page.keyboard.press("Space")
    await expect(page.locator(".stoppage")).to_contain_text("You called first")


@pytest.mark.parametrize("by_key", [False, True])
async def test_a_double_tap_on_a_wrong_slap_costs_one_card_and_delays_no_right_one(race, by_key):
    page, you = await race(one_pile_from("slapjack", ["2C 3C 4C 5C 6C", "JS 9D 8D"], "KH"))
    await time_stands_still(page)

    async def slap_after(milliseconds, cards_left):
        await page.evaluate("(gap) => { moment += gap; }", milliseconds)
        await (page.keyboard.press("Space") if by_key else button(page, "Slap!").click())
        await answered(page)
        await expect(stack(page)).to_contain_text(f"×{cards_left}")
        assert (await you.snapshot())["zones"]["stack-0"]["count"] == cards_left

    await slap_after(0, cards_left=4)
    await slap_after(120, cards_left=4)
    await slap_after(400, cards_left=4)
    await slap_after(1000, cards_left=3)
    await you.move("turn")
    await moves_at(you, 1.15)
    await sees(page, "JS")
    await slap_after(120, cards_left=5)


async def test_a_call_that_never_arrived_can_be_made_again_at_once(race):
    page, _ = await race(snap_from(["9D 2C", "9S 4C"], ["7H", "7S"]))
    await time_stands_still(page)
    await page.route("**/moves*", lambda route: route.abort(), times=1)
    await button(page, "Snap!").click()
    await expect(page.get_by_role("alert")).not_to_be_empty()
    await button(page, "Snap!").click()
    await expect(page.locator(".stoppage")).to_contain_text("You called first")


async def test_a_tap_on_your_stack_out_of_turn_says_why_nothing_happens(race):
    page, you = await race(snap_from(["2D 9D", "5S 4C"], ["3C", "7S"]))
    await you.move("turn")
    await sees(page, "2D")
    await stack(page).click()
    await expect(status(page)).to_have_text("Wait for Robin to turn.")
    await expect(page.locator("#announcer")).to_contain_text("Wait for Robin")
    await moves_at(you, 1.15)
    await expect(status(page)).to_have_text("Your turn.")


async def test_a_player_who_is_out_is_told_and_can_skip_to_the_end(race):
    page, you = await race(one_pile_from("slapjack", ["2C", "JS 9D", "JH 4D"], "KH"), seats=3)
    await you.move("turn")
    await expect(page.locator(".knocked-out")).to_be_hidden()
    await sees(page, "2C")
    await button(page, "Slap!").click()
    await expect(page.locator(".knocked-out")).to_contain_text("so you are out")
    await expect(page.locator("#announcer")).to_contain_text("You are out")
    await expect(button(page, "Slap!")).to_be_hidden()
    for width, height in [(640, 360), (360, 640)]:
        await page.set_viewport_size({"width": width, "height": height})
        assert await page.evaluate(CUT_OFF) == []

    await button(page, "Skip to the end").click()
    await expect(button(page, "Play again")).to_be_visible()


async def test_the_delay_is_on_the_table_when_a_computer_covers_and_a_pause_is_named(
    site, new_page
):
    page = await new_page()
    host = await seat_page(page, site, game="snap", seats=3)
    bo, _ = [await site.sit(invite, name="Bo") for invite in host.invites]
    await attend(bo)
    await expect(button(page, "Turn")).to_be_enabled()
    speed = page.get_by_label("Computer speed")
    await expect(speed).to_be_hidden()
    (await host.post("/seats/2/cover")).raise_for_status()
    await expect(speed).to_be_visible()
    await expect(speed.locator("option:checked")).to_contain_text("1.9")
    await bo.post("/pause")
    await expect(page.locator(".stoppage")).to_contain_text("Bo paused the game.")


@pytest.mark.parametrize("game", ["snap", "snap-single", "slapjack"])
async def test_no_words_are_cut_off_upright_or_sideways(site, new_page, game):
    page = await new_page()
    await sit_with_computers(page, site, game, seats=2)
    for width, height in [(360, 640), (640, 360), (568, 320)]:
        await page.set_viewport_size({"width": width, "height": height})
        assert await page.evaluate(CUT_OFF) + await page.evaluate(FAULTS) == [], width


async def test_paused_computers_are_put_into_words_in_any_game(site, new_page):
    page = await new_page()
    host = await site.open_table("snorum", 3, computers=1, name="Ann")
    await attend(host)
    welcome = await page.request.post(f"{site.url}/api/invites/{host.invites[0]['code']}", data={})
    await page.goto(f"{site.url}/t/{(await welcome.json())['table']}")
    await host.post("/pause")
    strip = page.locator("#paused")
    await expect(strip).to_contain_text("Ann paused the computers.")
    await expect(page.locator("#announcer")).to_contain_text("until somebody presses Resume")
    assert await page.evaluate(FAULTS) == []
    await button(strip, "Resume").click()
    await expect(strip).to_be_hidden()
    assert not (await host.snapshot())["paused"]


async def test_a_watcher_is_told_that_the_game_waits_for_a_player_who_is_away(site, new_page):
    page = await new_page()
    host = await site.open_table("snap", 2, computers=1, name="Ann")
    await page.goto((await host.post("/watch")).json()["url"])
    await expect(page.locator("#paused")).to_contain_text("Ann is away. The game waits")
    assert await moves_after(host, 60) == 0
    await attend(host)
    await expect(page.locator("#paused")).to_be_hidden()
