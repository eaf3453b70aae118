import asyncio

import pytest

from rig.evenings import done, seat_key
from rig.players import Player, refusal

DEAD = (404, "no-such-invite")


async def use(site, link):
    return await site.post(f"/api/invites/{link['code']}")


async def test_a_device_link_works_once_and_both_devices_play(site, interlude):
    phone, _ = await site.full_table(seats=2, name="Ann")
    link = await done(phone, "/device")
    await interlude(site)
    answers = await asyncio.gather(*(use(site, link) for _ in range(4)))
    [tablet] = [Player(site, answer.json()) for answer in answers if answer.is_success]
    await interlude(site)
    assert refusal(await use(site, link)) == DEAD
    assert await tablet.snapshot() == await phone.snapshot()
    stream = await phone.stream()
    (await tablet.move(stream.snapshot["moves"][0]["id"])).raise_for_status()
    await stream.until(lambda seen: seen["version"] == 2)
    await done(phone, "/chat", text="Still here")


async def test_a_device_link_expires_and_is_replaced_by_the_next(site, interlude):
    host, guest = await site.full_table(seats=2)
    old, new, late = [await done(player, "/device") for player in (host, host, guest)]
    site.clock.advance(15 * 60 - 1)
    await interlude(site)
    assert refusal(await use(site, old)) == DEAD
    assert (await site.sit(new)).seat == 0
    site.clock.advance(1)
    assert refusal(await use(site, late)) == DEAD


async def test_taking_a_seat_back_shuts_out_every_device(site, interlude):
    host, guest = await site.full_table(seats=2)
    tablet = await site.sit(await done(guest, "/device"))
    unused = await done(guest, "/device")
    assert unused["code"] not in str(await host.snapshot())
    await host.request("DELETE", "/seats/1")
    await interlude(site)
    assert refusal(await tablet.request("GET")) == (401, "not-seated")
    assert refusal(await use(site, unused)) == DEAD


@pytest.mark.parametrize(
    "name", ["Ann", "aNN", "A\u200bnn", "\uff21nn", "Robin", "The Table", "You"]
)
async def test_a_new_name_cannot_pass_for_another_seat_or_the_table(site, name):
    host, guest = await site.full_table(seats=3, computers=1, name="Ann")
    await done(guest, "/name", name=name)
    assert (await seat_key(host, "name"))[1] == f"{name} 2"


async def test_a_name_just_given_up_is_kept_for_its_owner(site, interlude):
    host = await site.open_table(name="Ann")
    guest = await site.sit(host.invites[0], name="Bo")
    await done(host, "/name", name="Annie")
    await interlude(site)
    await done(guest, "/name", name="Ann")
    await site.sit(host.invites[1], name="Ann")
    assert (await seat_key(host, "name"))[:3] == ["Annie", "Ann 2", "Ann 3"]
    await done(host, "/name", name="Ann")
    assert (await seat_key(host, "name"))[0] == "Ann"


async def test_two_who_ask_for_one_name_at_once_are_told_apart(site):
    players = await site.full_table(seats=2)
    await asyncio.gather(*(done(player, "/name", name="{seat} [a|b]") for player in players))
    assert sorted(await seat_key(players[0], "name")) == ["{seat} [a|b]", "{seat} [a|b] 2"]


async def test_renaming_cannot_flood_the_table(site):
    host = await site.open_table()
    answers = [await host.post("/name", name=f"Ann {number}") for number in range(11)]
    assert [answer.status_code for answer in answers] == [200] * 10 + [429]
