import asyncio
import random
from pathlib import Path

import httpx2
import pytest

from cardhall.platform.store.store import Store
from rig.players import Player, play_on, refusal
from rig.waiting import until

HOUR = 3600


def on_disk(site):
    database = Path(site.settings.database)
    return b"".join(path.read_bytes() for path in database.parent.glob(f"{database.name}*"))


async def leaves_the_disk(site, traces):
    """Within 30 s, by the site's clock."""
    site.clock.advance(30)
    await until(lambda: not any(trace.encode() in on_disk(site) for trace in traces))


async def test_tables_still_expire_after_a_sweep_has_failed(site, monkeypatch, caplog):
    async def failing(*_):
        raise MemoryError

    host = await site.open_table(name="Expiring Edith")
    with monkeypatch.context() as patch:
        patch.setattr(Store, "sweep", failing)
        site.clock.advance(30)
        await until(lambda: "could not be deleted" in caplog.text)
    site.clock.advance(49 * HOUR)
    await leaves_the_disk(site, [host.table, "Expiring Edith"])


async def test_a_closed_table_tells_its_seats_and_leaves_nothing(site):
    host = await site.open_table(seats=3, name="Marmaduke")
    guest = await site.sit(host.invites[0])
    await guest.post("/chat", text="the key is under the mat")
    traces = [host.table, "Marmaduke", "under the mat", host.invites[1]["code"]]
    assert all(trace.encode() in on_disk(site) for trace in traces)
    stream = await guest.stream()

    assert (await host.request("DELETE")).status_code == 204
    assert await stream.ended() == ("closed", {"reason": "closed"})
    assert refusal(await guest.post("/chat", text="Hello?")) == (404, "no-such-table")
    assert refusal(await site.post(f"/api/invites/{traces[-1]}")) == (404, "no-such-invite")
    await leaves_the_disk(site, traces)


async def test_tables_that_shared_pages_on_disk_leave_nothing_either(open_site):
    site, luck = await open_site(rate_limits=False), random.Random(1)
    hosts = [await site.open_table() for _ in range(60)]
    for _ in range(12):
        said = [f"{host.table} " * luck.randint(1, 12) for host in hosts]
        await asyncio.gather(*(h.post("/chat", text=t) for h, t in zip(hosts, said, strict=True)))
    luck.shuffle(hosts)
    for host in hosts[:40]:
        await host.request("DELETE")
    await leaves_the_disk(site, [host.table for host in hosts[:40]])
    assert len((await hosts[-1].snapshot())["lines"]) == 13


@pytest.mark.parametrize("server_down", [False, True])
async def test_tables_end_48_hours_after_a_person_last_acted(site, server_down):
    async with httpx2.AsyncClient(base_url=site.url, trust_env=False) as browser:
        hosts = []
        for _ in range(4):
            opened = await browser.post("/api/tables", json={"game": "snorum", "seats": 2})
            hosts.append(Player(site, opened.json()))
            await hosts[-1].post("/chat", text=f"chat-{hosts[-1].table[::-1]}")
        *old, kept = hosts
        _unstarted, abandoned, finished = old
        await site.sit(abandoned.invites[0])
        await play_on([finished, await site.sit(finished.invites[0])])
        in_play = [kept, await site.sit(kept.invites[0])]
        site.clock.advance(47 * HOUR)
        await play_on(in_play, moves=1)
        stream = await abandoned.stream()

        if server_down:
            await site.stop()
        site.clock.advance(HOUR)
        if server_down:
            await site.start()
        else:
            assert await stream.ended() == ("closed", {"reason": "expired"})

        recent = (await browser.get("/")).text
        for host in old:
            assert refusal(await host.request("GET")) == (404, "no-such-table")
            assert host.table not in recent
            for link in (f"/t/{host.table}", host.invites[0]["url"]):
                assert "has ended" in (await browser.get(link)).text
        await leaves_the_disk(site, [trace for h in old for trace in (h.table, h.table[::-1])])
        assert kept.table in recent
        assert (await play_on(in_play, moves=1))["version"] == 3
