import pytest

from cardhall.platform.tables.showing.presence import MOST_PAGES
from rig.evenings import done, seat_key, watcher_of
from rig.games import seeded
from rig.players import play_on, refusal


async def test_no_hand_chat_link_or_signal_reaches_a_watcher(open_site, interlude):
    site = await open_site(games=[seeded("crazy-eights", 1)])
    host = await site.open_table("crazy-eights", 2, voice=True)
    watcher = await watcher_of(host)
    await done(host, "/chat", text="Whisper")
    await interlude(site)
    stream = await watcher.stream()
    guest, spare = await site.sit(host.invites[0]), await done(host, "/device")
    await done(guest, "/chat", text="Whisper")
    for to in (None, 0):
        await done(host, "/signal", to=to, data={"say": "Whisper"})
    (await host.move("draw")).raise_for_status()
    midway = await watcher.snapshot()
    await play_on([host, guest])
    await stream.until(lambda seen: seen["phase"] == "over")
    received = [midway, await watcher.snapshot(), *(data for _, data in stream.events)]
    for secret in ("Whisper", "draw the", "draws the", host.invites[0]["code"], spare["code"]):
        assert secret not in str(received)
    for seen in received:
        assert not any(key in seen for key in ("you", "invites", "watch"))
        assert not seen.get("moves")
        assert not any("cards" in seen.get("zones", {}).get(f"hand-{n}", {}) for n in (0, 1))


async def test_a_watch_code_takes_no_seat(site):
    watcher = await watcher_of(await site.open_table(seats=2))
    assert refusal(await site.post(f"/api/invites/{watcher.token}")) == (404, "no-such-invite")


async def test_revoking_closes_streams_and_the_old_link_stays_dead(site, interlude):
    host, guest = await site.full_table(seats=2)
    watcher = await watcher_of(host)
    await interlude(site)
    assert (await done(host, "/watch"))["code"] == watcher.token
    assert watcher.token not in str(await guest.snapshot())
    for method in ("POST", "DELETE"):
        assert refusal(await guest.request(method, "/watch")) == (403, "not-allowed")
    stream = await watcher.stream()
    await watcher.snapshot()
    await host.request("DELETE", "/watch")
    assert await stream.ended() == ("closed", {"reason": "unseated"})
    await interlude(site)
    assert (await watcher_of(host)).token != watcher.token
    assert refusal(await watcher.request("GET")) == (401, "not-seated")
    assert "watchers" not in await host.snapshot()


async def test_the_table_sees_how_many_are_watching(site):
    host, guest = await site.full_table(seats=2)
    watcher, seated = await watcher_of(host), await guest.stream()
    streams = [await watcher.stream(f"?page={page}") for page in "ab"]
    await site.http.get(f"{site.url}/api/tables/{host.table}?watch={watcher.token}&page=c")
    await seated.until(lambda seen: seen.get("watchers") == 3)
    await streams[0].close()
    site.clock.advance(10)
    await seated.until(lambda seen: seen.get("watchers") == 1)


async def test_a_crowd_of_watchers_cannot_make_a_player_seem_away(site):
    host = await site.open_table()
    watcher = await watcher_of(host)
    for page in range(MOST_PAGES):
        await watcher.request("GET", f"?page={page}")
    await host.request("GET")
    assert (await seat_key(host, "present"))[0]


@pytest.mark.parametrize("code", ["", "é", "%ff", "None"])
async def test_a_wrong_code_admits_nobody(site, code):
    host = await site.open_table()
    url = f"{site.url}/api/tables/{host.table}?watch={code}"
    assert refusal(await site.http.get(url)) == (401, "not-seated")
    await watcher_of(host)
    assert refusal(await site.http.get(url)) == (401, "not-seated")
