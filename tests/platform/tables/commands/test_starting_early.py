import asyncio

import pytest

from rig.evenings import by_cookie, done, seat_key
from rig.players import Player, play_on, refusal
from rig.reading import read


async def test_everything_follows_a_person_when_the_seats_close_up(site, interlude):
    host = await site.open_table(name="Ann")
    welcome = await site.post(f"/api/invites/{host.invites[2]['code']}", name="Dee")
    guest = Player(site, welcome.json())
    await done(guest, "/chat", text="Hello")
    spare, stream = await done(guest, "/device"), await guest.stream()
    person = stream.snapshot["seats"][3]["person"]
    await done(host, "/start")
    live = await stream.until(lambda seen: seen["phase"] == "playing")
    await interlude(site)
    for seen in (live, await guest.snapshot(), (await by_cookie(site, welcome, "?seat=3")).json()):
        assert (seen["you"], seen["seats"][1]["person"], len(seen["seats"])) == (1, person, 2)
        assert ["cards" in seen["zones"][f"hand-{seat}"] for seat in (0, 1)] == [False, True]
    [said] = [line for line in (await host.snapshot())["lines"] if line["kind"] == "chat"]
    assert (said["seat"], said["person"], said["name"]) == (1, person, "Dee")
    assert f"/t/{host.table}?seat=1" in (await read(site, "/", welcome)).links.values()
    for invite in host.invites[:2]:
        assert refusal(await site.post(f"/api/invites/{invite['code']}")) == (404, "no-such-invite")
    assert refusal(await site.post(f"/api/invites/{host.invites[2]['code']}"))[1] == "seat-taken"
    tablet = await site.sit(spare)
    assert tablet.seat == 1
    assert (await play_on([host, tablet]))["phase"] == "over"


async def test_a_page_that_slept_through_two_closings_finds_its_seat(site):
    host = await site.open_table()
    await done(host, "/seats/1/computer")
    welcome = await site.post(f"/api/invites/{host.invites[2]['code']}")
    guest = Player(site, welcome.json())
    await done(host, "/start")
    invite = (await host.request("DELETE", "/seats/1")).json()["invites"][0]
    brief, guest.seat = await site.sit(invite), 2
    await play_on([host, brief, guest])
    await done(brief, "/leave")
    await done(host, "/again", seats=2)
    assert (await by_cookie(site, welcome, "?seat=3")).json()["you"] == 1
    assert refusal(await by_cookie(site, welcome, "?seat=0")) == (401, "not-seated")


@pytest.mark.parametrize(
    ("game", "fill", "computers"), [("snorum", True, 3), ("snorum", False, 1), ("hearts", False, 3)]
)
async def test_computers_fill_the_seats_or_those_needed(site, game, fill, computers, interlude):
    host = await site.open_table(game)
    await asyncio.gather(done(host, "/start", fill=fill), done(host, "/start", fill=fill))
    await interlude(site)
    assert await seat_key(host, "kind") == ["person"] + ["computer"] * computers
    assert (await host.snapshot())["deal"] == 1


async def test_a_guest_who_crosses_with_the_start_is_in_or_is_told(site):
    for _ in range(8):
        host = await site.open_table()
        sitting = site.post(f"/api/invites/{host.invites[2]['code']}")
        sat, _ = await asyncio.gather(sitting, done(host, "/start"))
        assert (sat.status_code, await seat_key(host, "kind")) in (
            (200, ["person", "person"]),
            (404, ["person", "computer"]),
        )
