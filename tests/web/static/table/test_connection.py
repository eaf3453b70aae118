"""A page whose line to the server fails."""

import json
import re

import pytest
from playwright.async_api import expect

from rig.browser.visits import (
    DESKTOP,
    IN_ORDER,
    against_a_program,
    answered,
    button,
    card,
    console_errors,
    hand,
    invite_friends,
    play,
    say,
    sit_down,
)
from rig.proxy import Proxy
from rig.waiting import until

NAMED = "http://cards.test"  # Reached through the proxy: not a secure context, as localhost is.


@pytest.fixture
async def site(open_site):
    return await open_site(games=[IN_ORDER])


@pytest.fixture
def proxy(site):
    with Proxy(site.port) as proxy:
        yield proxy


@pytest.fixture
async def page(new_page):
    return await new_page(**DESKTOP)


async def plays(player):
    return [line["text"] for line in (await player.snapshot())["lines"] if line["kind"] == "play"]


async def set_hidden(page, hidden):
    """A headless browser never hides a page, so this tells the page as a browser would."""
    await page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


@pytest.mark.long
async def test_a_restart_behind_a_proxy_returns_the_same_hand_on_one_stream(site, proxy, page):
    east = await against_a_program(page, site, proxy.url)
    await play(card(page, "AC"))
    await expect(card(page, "AC")).to_have_count(0)
    held = await hand(page)
    await page.evaluate("window.neverReloaded = true")

    await site.stop()
    await expect(page.get_by_text("Reconnecting…")).to_be_visible()
    await until(lambda: proxy.refused_streams >= 2)
    await site.start()
    await east.move("2C")

    await expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    await expect(page.locator(".hand .lit")).to_have_attribute("data-card", "3C")
    await expect(page.locator(".told", has_text="of clubs")).to_have_count(2)
    assert await hand(page) == held
    assert await page.evaluate("window.neverReloaded")
    assert len(proxy.streams) == 1


async def test_a_double_tap_plays_once(site, new_page):
    page = await new_page(has_touch=True)
    east = await against_a_program(page, site)
    # A king keeps the lead, so the card that takes its place could be played too.
    await card(page, "KC").hover(position={"x": 12, "y": 14})
    corner = await card(page, "KC").bounding_box()
    for _ in range(2):
        await page.touchscreen.tap(corner["x"] + 12, corner["y"] + 14)
    await expect(card(page, "KC")).to_have_count(0)
    await answered(page)
    assert await plays(east) == ["North leads the king of clubs: Jingo."]
    await expect(page.get_by_role("alert")).to_be_empty()


async def test_a_move_whose_answer_is_lost_is_resent_and_plays_once(site, proxy, page):
    east = await against_a_program(page, site, proxy.url)
    proxy.answers_to_lose = 2
    async with page.expect_response(lambda answer: "/moves?" in answer.url and answer.ok):
        await play(card(page, "KC"))
    assert len(proxy.moves) == 3
    assert len({json.loads(move)["id"] for move in proxy.moves}) == 1
    assert await plays(east) == ["North leads the king of clubs: Jingo."]
    await expect(page.get_by_role("alert")).to_be_empty()


async def test_a_silent_stream_is_replaced_after_two_missed_pings(site, proxy, page):
    await page.clock.install()
    east = await against_a_program(page, site, proxy.url)
    proxy.freeze_streams()
    await east.post("/chat", text="Still there?")
    await answered(page)
    await expect(page.locator(".said")).to_have_count(0)
    await page.clock.fast_forward(25_000)
    await expect(page.locator(".said")).to_contain_text("Still there?")
    await until(lambda: len(proxy.streams) == 1)


async def test_a_hidden_page_is_away_and_catches_up_when_it_is_shown(site, proxy, page):
    east = await against_a_program(page, site, proxy.url)
    stream = await east.stream()
    await set_hidden(page, True)
    await stream.until(lambda seen: not seen["seats"][0]["present"], lambda: site.clock.advance(1))
    proxy.freeze_streams()
    await east.post("/chat", text="Wake up")
    await set_hidden(page, False)
    # Sooner than missed pings would have brought it.
    await expect(page.locator(".said")).to_contain_text("Wake up", timeout=10_000)
    await stream.until(lambda seen: seen["seats"][0]["present"])


async def test_an_older_snapshot_never_steps_the_screen_back(site, page):
    east = await against_a_program(page, site)
    older = await (await page.request.get(f"{site.url}/api/tables/{east.table}?seat=0")).text()
    await play(card(page, "AC"))
    await expect(card(page, "AC")).to_have_count(0)

    stale = {"content_type": "text/event-stream", "body": f"event: snapshot\ndata: {older}\n\n"}
    await page.route("**/events?*", lambda route: route.fulfill(**stale))
    for _ in range(2):  # The second request shows that the first answer has been read.
        async with page.expect_request_finished(lambda request: "/events" in request.url):
            await set_hidden(page, False)
    assert "AC" not in await hand(page)


async def test_a_table_closed_while_the_page_was_offline_says_so(site, page):
    east = await against_a_program(page, site)
    cookies = "; ".join(f"{c['name']}={c['value']}" for c in await page.context.cookies())
    await page.context.set_offline(True)
    await expect(page.get_by_text("Reconnecting…")).to_be_visible()
    await say(page, "Can you hear me?")

    table = f"{site.url}/api/tables/{east.table}"
    (await site.http.delete(table, headers={"Cookie": cookies})).raise_for_status()
    await page.context.set_offline(False)
    await expect(page.get_by_role("heading", name="This table has ended")).to_be_visible()


@pytest.mark.long
async def test_a_move_that_a_silent_stream_does_not_report_is_fetched(site, proxy, page):
    await against_a_program(page, site, proxy.url)
    proxy.freeze_streams()
    await play(card(page, "AC"))
    # Sooner than missed pings would have brought it.
    await expect(card(page, "AC")).to_have_count(0, timeout=10_000)


@pytest.mark.long
async def test_a_page_shown_when_no_new_stream_gets_through_still_catches_up(site, proxy, page):
    east = await against_a_program(page, site, proxy.url)
    await set_hidden(page, True)
    proxy.holding = True
    await east.post("/chat", text="Wake up")
    await set_hidden(page, False)
    await expect(page.locator(".said")).to_contain_text("Wake up", timeout=10_000)


@pytest.mark.parametrize("refusal", [None, (503, "full"), (429, "too-fast")], ids=str)
@pytest.mark.long
async def test_a_page_polls_while_its_stream_is_held_or_refused(site, proxy, page, refusal):
    proxy.holding, proxy.stream_refusal = not refusal, refusal
    await page.clock.install()
    east = await against_a_program(page, site, proxy.url)
    await play(card(page, "AC"))
    await expect(card(page, "AC")).to_have_count(0)
    await east.move("2C")
    await expect(page.locator(".hand .lit")).to_have_attribute("data-card", "3C")
    await expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    assert (await east.snapshot())["seats"][0]["present"]

    proxy.holding, proxy.stream_refusal = False, None
    await east.post("/chat", text="Better?")

    async def polling_has_stopped():
        proxy.polls.clear()
        await page.clock.run_for(4000)
        await answered(page)
        return proxy.streams and not proxy.polls

    await until(polling_has_stopped)
    await east.post("/chat", text="Yes")
    await expect(page.locator(".said")).to_contain_text(["Better?", "Yes"])
    await expect(page.locator(".told", has_text="of clubs")).to_have_count(2)


@pytest.mark.long
async def test_a_hidden_page_that_polls_hears_of_its_turn_and_is_never_present(site, proxy, page):
    proxy.stream_refusal = (503, "full")
    east = await against_a_program(page, site, proxy.url)
    await play(card(page, "AC"))
    await expect(card(page, "AC")).to_have_count(0)
    stream = await east.stream()
    await set_hidden(page, True)
    await stream.until(lambda seen: not seen["seats"][0]["present"])
    proxy.polls.clear()
    await east.move("2C")
    await expect(page).to_have_title(re.compile("^Your move"))
    # The first may have been on its way already.
    assert all("hidden=1" in poll for poll in proxy.polls[1:])
    assert not (await east.snapshot())["seats"][0]["present"]


@pytest.mark.long
async def test_eight_seats_in_one_browser_all_respond_on_three_streams(site, proxy, new_page):
    first = await new_page(proxy={"server": proxy.url}, reduced_motion="reduce")
    host = await site.open_table("newmarket", seats=8)  # Every seat stakes before the first lead.
    pages = [first] + [await first.context.new_page() for _ in host.invites]
    await first.goto(f"{NAMED}/s/{(await host.post('/device')).json()['code']}")
    await button(first, "Continue as Player 1").click()
    await expect(first.locator(".room-stage")).to_be_visible()
    for page, invite in zip(pages[1:], host.invites, strict=True):
        await sit_down(page, f"{NAMED}/s/{invite['code']}", f"Guest {invite['seat']}")
    assert await first.evaluate("navigator.locks") is None

    async def streaming(*seats):
        def streams():
            paths = [stream.path for stream in list(proxy.streams)]
            return sorted(int(re.search(r"seat=(\d)", path)[1]) for path in paths)

        await until(lambda: streams() == sorted(seats))

    await streaming(5, 6, 7)
    dealt = (await host.snapshot())["version"]
    for seat, page in enumerate(pages):
        stake = page.get_by_role("button", name=re.compile("^Bet on ")).first
        await stake.click()
        await expect(stake).to_have_count(0)
        assert (await host.snapshot())["version"] == dealt + seat + 1
    await pages[2].keyboard.press("Shift")
    await streaming(2, 6, 7)
    await set_hidden(pages[7], True)
    await streaming(2, 5, 6)
    await pages[6].close(run_before_unload=True)
    await streaming(2, 4, 5)


@pytest.mark.parametrize("strips", ["", "/hall"], ids=["prefix kept", "prefix stripped"])
@pytest.mark.long
async def test_plain_http_under_a_name_and_a_prefix(open_site, new_page, strips):
    url = f"{NAMED}/hall"
    site = await open_site(games=[IN_ORDER], public_url=url)
    with Proxy(site.port) as proxy:
        proxy.strips = strips
        host, guest = [await new_page(**DESKTOP, proxy={"server": proxy.url}) for _ in range(2)]
        errors = console_errors(host), console_errors(guest)
        [link] = await invite_friends(host, f"{url}/", seats=2)
        assert link.startswith(f"{url}/s/")
        assert not await host.evaluate("isSecureContext")
        await host.locator("#room .ticket .copy").click()
        await host.get_by_label("Say something").press("Control+V")
        await expect(host.get_by_label("Say something")).to_have_value(link)

        await sit_down(guest, f"{link}).", "East")
        await play(card(host, "AC"))
        await expect(guest.locator(".hand .lit")).to_have_attribute("data-card", "2C")
        assert errors == ([], [])
