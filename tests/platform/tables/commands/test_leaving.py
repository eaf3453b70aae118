import asyncio

import pytest

from cardhall.platform.store.errors import Unavailable
from cardhall.platform.store.store import Store
from cardhall.shared_cards import PACK
from rig.evenings import done, seat_key
from rig.games import stacked
from rig.players import play_on, refusal
from rig.waiting import work_done


async def test_a_computer_takes_the_cards_of_somebody_who_leaves(site, interlude):
    host = await site.open_table(seats=2)
    guest = await site.sit(host.invites[0])
    spare, stream = await done(guest, "/device"), await guest.stream()
    await done(guest, "/leave")
    assert await stream.ended() == ("closed", {"reason": "unseated"})
    await interlude(site)
    assert await seat_key(host, "kind") == ["person", "computer"]
    assert refusal(await guest.request("GET")) == (401, "not-seated")
    for link in (host.invites[0], spare):
        assert refusal(await site.post(f"/api/invites/{link['code']}")) == (404, "no-such-invite")


async def test_a_host_who_leaves_the_lobby_hands_over_the_links(site, interlude):
    host = await site.open_table(seats=3)
    guest = await site.sit(host.invites[0])
    await done(host, "/leave")
    await interlude(site)
    seen = await guest.snapshot()
    assert (seen["host"], [invite["seat"] for invite in seen["invites"]]) == (1, [0, 2])
    newcomer = await site.sit(seen["invites"][0])
    assert refusal(await newcomer.post("/start")) == (403, "not-allowed")
    await done(guest, "/start")


async def test_the_new_host_is_somebody_who_is_here(site):
    host, _, here = await site.full_table(seats=3)
    stream = await here.stream()
    await done(host, "/leave")
    assert (await stream.until(lambda seen: seen["host"] != 0))["host"] == 2


async def test_when_all_leave_at_once_the_table_closes(site, interlude):
    players = await site.full_table()
    await asyncio.gather(*(done(player, "/leave") for player in players))
    await interlude(site)
    assert refusal(await players[0].request("GET")) == (404, "no-such-table")


async def test_the_host_is_told_who_would_follow(site):
    host, _, here = await site.full_table(seats=3)
    stream = await host.stream()
    assert stream.snapshot["next_host"] == 1
    assert "next_host" not in (await here.stream()).snapshot
    await stream.until(lambda seen: seen["next_host"] == 2)


async def test_the_role_does_not_pass_before_the_deal(site):
    host = await site.open_table(seats=3)
    guest = await site.sit(host.invites[0])
    await guest.stream()
    site.clock.advance(3600)
    await work_done()
    assert refusal(await guest.request("DELETE", "/seats/0")) == (403, "not-allowed")
    await site.sit(host.invites[1])
    site.clock.advance(299)
    await work_done()
    seen = await guest.snapshot()
    assert (seen["phase"], seen["host"]) == ("playing", 0)


async def test_the_role_is_lent_while_the_maker_is_long_gone(site, interlude):
    host, _, guest = await site.full_table(seats=3)
    stream = await guest.stream("?page=phone")
    site.clock.advance(200)
    await done(guest, "/presence", page="phone", hidden=True)
    site.clock.advance(99)
    await done(guest, "/presence", page="phone", hidden=False)
    await work_done()
    assert refusal(await guest.post("/watch")) == (403, "not-allowed")
    site.clock.advance(1)
    await stream.until(lambda seen: seen["host"] == 2)
    await interlude(site)
    await done(guest, "/watch")
    seen = await (await host.stream()).until(lambda seen: seen["host"] == 0)
    assert seen["lines"][-1]["text"] == "You are the host again."
    assert refusal(await guest.request("DELETE", "/seats/0")) == (403, "not-allowed")


async def test_somebody_who_was_left_the_table_has_the_role_back_too(site):
    maker, heir, guest = await site.full_table(seats=3)
    await done(maker, "/leave")
    stream = await guest.stream()
    await stream.until(lambda seen: seen["host"] == 2, lambda: site.clock.advance(60))
    await heir.stream()
    await stream.until(lambda seen: seen["host"] == 1)


async def test_a_succession_that_cannot_be_stored_is_tried_again(site, monkeypatch):
    _, guest = await site.full_table(seats=2)
    stream = await guest.stream()
    await work_done()

    async def fail(*_):
        monkeypatch.undo()
        raise Unavailable

    site.clock.advance(299)
    await work_done()
    monkeypatch.setattr(Store, "append", fail)
    site.clock.advance(1)
    await work_done()
    assert (await guest.snapshot())["host"] == 0
    site.clock.advance(10)
    await stream.until(lambda seen: seen["host"] == 1)


async def test_a_host_is_missed_only_while_away_from_somebody(site):
    host, guest = await site.full_table(seats=2)
    site.clock.advance(3600)
    await guest.stream()
    for _ in range(3):
        site.clock.advance(250)
        await work_done()
        assert (await host.request("GET")).json()["host"] == 0
        await host.request("GET", "?hidden=1")


async def test_a_covered_host_with_a_page_left_open_is_succeeded(site):
    host, guest = await site.full_table(seats=2)
    await done(guest, "/pause")
    await host.stream()
    stream = await guest.stream()
    site.clock.advance(60)
    await done(guest, "/seats/0/cover")
    site.clock.advance(300)
    await stream.until(lambda seen: seen["host"] == 1)


@pytest.mark.parametrize("path", ["", "/seats/0"])
async def test_a_stand_in_cannot_oust_a_host_who_has_not_played_yet(open_site, path, interlude):
    site = await open_site(games=[stacked("snorum", PACK)])
    host, guest = await site.full_table(seats=2)
    stream = await guest.stream()
    site.clock.advance(300)
    await stream.until(lambda seen: seen["host"] == 1)
    await interlude(site)
    assert refusal(await guest.request("DELETE", path)) == (403, "not-allowed")
    await play_on([host, guest], 1)
    assert (await guest.request("DELETE", path)).is_success
