"""Streams, a table's log, and the tables in memory: each refusal, and the way back from it."""

import asyncio

import pytest

from cardhall.platform.tables.hall import SWEEP_EVERY
from cardhall.platform.tables.limits import Limits
from rig.players import refusal
from rig.waiting import settle, until
from rig.wires import request, wire

FULL = (503, "full")


async def listen(site, table, token):
    line, path = await wire(site), f"/api/tables/{table}/events"
    line.status = await line.ask(request("GET", path, Authorization=f"Bearer {token}"))
    return line


@pytest.mark.parametrize("whose", ["seat", "watchers", "site"])
async def test_streams(open_site, whose):
    site = await open_site(limits=Limits(streams=3) if whose == "site" else Limits())
    host, guest = await site.full_table(seats=2)
    token, most, refused = {
        "seat": (guest.token, Limits.seat_streams, (429, "too-fast")),
        "watchers": ((await host.post("/watch")).json()["code"], Limits.watch_streams, FULL),
        "site": (guest.token, 3, FULL),
    }[whose]
    lines = [await listen(site, host.table, token) for _ in range(most + 1)]
    assert [line.status for line in lines[:most]] == [200] * most
    assert await lines[-1].refusal() == refused
    assert (await listen(site, host.table, host.token)).status == (503 if whose == "site" else 200)
    await lines[0].close()

    async def admitted():
        return (await listen(site, host.table, token)).status == 200

    await until(admitted)


async def test_a_full_table_can_be_read_left_and_closed(open_site):
    site = await open_site(limits=Limits(entries=20), rate_limits=False)
    host, guest, _ = await site.full_table(seats=3)
    await host.post("/watch")
    answers = [await host.post("/chat", text="Hi", id=str(number)) for number in range(20)]
    assert refusal(answers[-1]) == FULL and "Start a new table" in answers[-1].text
    assert (await host.post("/chat", text="Hi", id="0")).status_code == 200
    await site.restart()
    stream = await host.stream()
    assert (await host.request("DELETE", "/watch")).status_code == 200
    assert (await guest.post("/leave")).status_code == 200
    await stream.until(lambda seen: seen["seats"][1]["kind"] == "computer")
    assert (await host.request("DELETE")).status_code == 204
    assert await stream.ended() == ("closed", {"reason": "closed"})


async def test_a_computer_does_not_keep_trying_a_full_table(open_site):
    site = await open_site(limits=Limits(entries=5))
    host = await site.open_table("snap", 2, computers=1)
    stream = await host.stream()
    if stream.snapshot["waiting_for"] == [0]:
        (await host.move("turn")).raise_for_status()
    else:
        (await host.post("/chat", text="Hi")).raise_for_status()
    assert (await host.snapshot())["waiting_for"] == [1]
    site.clock.advance(100)
    await settle()
    soon = [each for each in site.clock.alarms if each.when < site.clock.monotonic() + SWEEP_EVERY]
    assert not any(alarm.callback for alarm in soon)


async def test_idle_tables_give_way_and_come_back_whole(open_site):
    site = await open_site(limits=Limits(tables=2))
    busy, idle = await site.open_table(), await site.open_table()
    stream = await busy.stream()
    await idle.post("/chat", text="Back soon")
    assert refusal(await site.post("/api/tables", game="snorum", seats=2)) == FULL
    site.clock.advance(11)
    await site.open_table()
    assert refusal(await idle.request("GET")) == FULL
    site.clock.advance(11)
    assert (await idle.snapshot())["lines"][-1]["text"] == "Back soon"
    assert not stream.task.done()


async def test_tables_opened_at_once_do_not_pass_the_limit(open_site):
    site = await open_site(limits=Limits(tables=3))
    opening = request("POST", "/api/tables", b'{"game": "snorum", "seats": 2}')
    lines = [await wire(site) for _ in range(12)]
    assert sorted(await asyncio.gather(*(line.ask(opening) for line in lines))) == [
        *[201] * 3,
        *[503] * 9,
    ]


async def test_long_tables_leave_room_for_short_ones(open_site, monkeypatch):
    monkeypatch.setattr(Limits, "weight", 200_000)
    site = await open_site(limits=Limits(table_bytes=40_000), rate_limits=False)
    long, short = await site.open_table(), await site.open_table()
    await short.stream()
    answers = [await long.post("/chat", text="🂡" * 500) for _ in range(70)]
    assert answers[20].status_code == 200 and refusal(answers[-1]) == FULL
    assert (await short.post("/chat", text="Hi")).status_code == 200
    await short.request("DELETE")
    assert (await long.post("/chat", text="Hi")).status_code == 200
