"""Signing out, tapping twice, and what a link or a browser is told when it opens no seat."""

import pytest

from rig.evenings import by_cookie, done
from rig.players import Player, refusal
from rig.reading import Page, cookies, read

BROWSER = {"Cookie": f"cardhall={'b' * 43}"}


async def take(site, link, headers=None, **body):
    url = f"{site.url}/api/invites/{link['code']}"
    return await site.http.post(url, json=body, headers=headers)


async def arrive(site, link):
    """A player, with the answer that holds their browser's cookie."""
    welcome = (await take(site, link)).raise_for_status()
    player = Player(site, welcome.json())
    player.browser = welcome
    return player


async def table_page(player):
    return await read(player.site, f"/t/{player.table}?seat={player.seat}", player.browser)


@pytest.mark.parametrize("kind", ["seat", "device"])
async def test_a_repeated_tap_gets_the_first_answer(site, kind, interlude):
    host = await site.open_table(seats=2)
    link = host.invites[0] if kind == "seat" else await done(host, "/device")
    first = (await take(site, link, BROWSER, name="Bo")).json()
    await interlude(site)
    before = await host.snapshot()
    assert (await take(site, link, BROWSER, name="Bo")).json() == first
    assert await host.snapshot() == before
    assert not (await take(site, link)).is_success


async def test_a_browser_that_blocks_cookies_is_told_and_the_seat_stays_free(site):
    host = await site.open_table(seats=2)
    refused = await take(site, host.invites[0], needs_cookie=True)
    assert refusal(refused) == (403, "no-cookie") and "cookies" in refused.text
    assert (await host.snapshot())["phase"] == "waiting"
    assert (await take(site, host.invites[0], cookies(refused), needs_cookie=True)).is_success


async def test_a_host_whose_browser_blocks_cookies_is_told(site):
    url = f"{site.url}/t/{(await site.open_table()).table}?seat=0"
    for referer, blamed in (f"{site.url}/games/snorum", True), ("https://chat.example/", False):
        page = Page(await site.http.get(url, headers={"Referer": referer}))
        assert ("blocking cookies" in page.words) == blamed


@pytest.mark.parametrize("devices", ["this", "others"])
async def test_a_device_is_signed_out_and_the_seat_is_kept(site, devices, interlude):
    host = await site.open_table(seats=2)
    old = await arrive(site, host.invites[0])
    new = await arrive(site, await done(old, "/device"))
    unused = await done(old, "/device")
    old_stream, new_stream = await old.stream(), await new.stream()
    assert old_stream.snapshot["other_devices"] == 1

    await done(old if devices == "this" else new, "/sign-out", devices=devices)
    assert await old_stream.ended() == ("closed", {"reason": "unseated"})
    await new_stream.until(lambda seen: "other_devices" not in seen)
    await interlude(site)
    assert refusal(await old.request("GET")) == (401, "not-seated")
    assert refusal(await by_cookie(site, old.browser)) == (401, "not-seated")
    assert "This device is signed out" in (await table_page(old)).words
    for link in host.invites[0], unused:
        assert not (await take(site, link, cookies(old.browser))).is_success
    assert (await by_cookie(site, new.browser)).json()["zones"]["hand-1"]["cards"]


async def test_the_only_device_cannot_sign_itself_out(site):
    host = await site.open_table()
    assert refusal(await host.post("/sign-out", devices="this")) == (403, "not-allowed")
    unused = await done(host, "/device")
    await done(host, "/sign-out", devices="others")
    assert (await host.snapshot())["you"] == 0
    assert refusal(await take(site, unused)) == (404, "no-such-invite")


async def test_a_dead_link_says_what_became_of_it(site, interlude):
    host = await site.open_table("fan-tan", 7)
    freed, left, dropped = host.invites[:3]
    guests = [await arrive(site, link) for link in (freed, left, *host.invites[3:])]
    replaced, used = await done(host, "/device"), await done(host, "/device")
    await arrive(site, used)
    await host.request("DELETE", "/seats/1")
    await done(guests[1], "/leave")
    await done(host, "/start")
    await interlude(site)
    for link, page_says, api_says in [
        (freed, "The host has made a new link", "The host has made a new link"),
        (left, "left the table", "left the table"),
        (dropped, "started without this seat", "started without this seat"),
        (replaced, "has been replaced A link for another device", "A newer link"),
        (used, "has been used A link for another device", "has been used"),
    ]:
        page = await read(site, f"/s/{link['code']}")
        assert page.status == 404 and page_says in page.words
        refused = await take(site, link)
        assert refusal(refused) == (404, "no-such-invite") and api_says in refused.text
    assert "The host has freed your seat" in (await table_page(guests[0])).words
    assert "You have left this table" in (await table_page(guests[1])).words


async def test_only_a_link_that_is_cut_short_is_to_be_checked(site):
    host = await site.open_table()
    paths = [f"/t/{host.table}", f"/s/{host.invites[0]['code']}"]
    paths.append(f"/w/{(await done(host, '/watch'))['code']}")
    await host.request("DELETE")
    for path in paths:
        assert "Check" not in (await read(site, path)).words
        assert "has just been closed" in (await read(site, f"{path}?ended=closed")).words
        assert "Check that the whole link" in (await read(site, path[:-3])).words
