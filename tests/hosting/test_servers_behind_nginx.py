"""Two `cardhall serve` processes on one PostgreSQL, taking turns behind deploy/nginx.conf."""

import asyncio
import itertools
from contextlib import AsyncExitStack, suppress
from random import Random

import httpx2
import pytest

from rig.nginx import nginx
from rig.players import play_on, refusal
from rig.postgres import PASSWORD, spare_port, sql
from rig.processes import run, serving
from rig.soak import count
from rig.waiting import until

pytestmark = pytest.mark.outside


@pytest.fixture(scope="module")
async def front(postgres, tmp_path_factory):
    """Both servers start at once, on an empty database."""
    url, ports = postgres.new_database(), [spare_port(), spare_port()]
    typed = url.replace("postgresql://", "postgres://")
    flags = ["--database", typed, "--trusted-proxy", "127.0.0.1", "--no-rate-limits"]
    async with AsyncExitStack() as stack:
        front = await stack.enter_async_context(nginx(tmp_path_factory.mktemp("nginx"), ports))
        front.database, front.servers = typed, {}

        async def start(n):
            front.servers[n] = await stack.enter_async_context(serving(*flags, "--port", ports[n]))

        front.start = start
        await asyncio.gather(start(0), start(1))
        yield front


async def stream_at_each(player):
    """Through nginx, whose turns bring two streams in a row to different servers."""
    return [await player.stream(), await player.stream()]


async def test_both_start_and_take_turns_over_https(front):
    assert len(sql(front.database, "SELECT * FROM alembic_version")) == 1
    host = await front.open_table()
    assert host.invites[0]["url"].startswith(f"{front.url}/s/")
    page = await front.http.get(host.invites[0]["url"])
    assert "Secure" in page.headers["set-cookie"]
    for server in front.servers.values():
        assert PASSWORD not in server.banner
        await until(lambda s=server: f"server={s.url.removeprefix('http://')}" in front.logs())
    plain = await front.http.get(f"{front.plain_url}/games/snap")
    assert plain.headers["location"] == "https://127.0.0.1/games/snap"


async def test_moves_chat_signals_and_endings_cross(front):
    host, guest, _ = players = await front.full_table(seats=3, voice=True)
    hosts, guests = await stream_at_each(host), await stream_at_each(guest)
    version = (await play_on(players, moves=4))["version"]
    await guest.post("/chat", text="Grüße 🂡")
    long = {"sdp": "é你🂡\\'\n\0" * 716}
    (await host.post("/signal", data=long)).raise_for_status()
    await host.post("/signal", data={"sdp": "🂡" * 3840})
    for stream in hosts + guests:
        await stream.until(lambda now: now["lines"][-1]["text"] == "Grüße 🂡")
        assert stream.snapshot["version"] == version == 5
        await until(lambda s=stream: sum(name == "signal" for name, _ in s.events) == 2)
        signals = [data["data"] for name, data in stream.events if name == "signal"]
        assert long in signals
        assert {"sdp": "🂡" * 3840} in signals

    (await host.request("DELETE", f"/seats/{guest.seat}")).raise_for_status()
    for stream in guests:
        assert await stream.ended() == ("closed", {"reason": "unseated"})
        assert refusal(await guest.request("GET")) == (401, "not-seated")
    await host.request("DELETE")
    for stream in hosts:
        assert await stream.ended() == ("closed", {"reason": "closed"})
        assert refusal(await host.request("GET")) == (404, "no-such-table")


async def test_the_tables_command_lists_a_table_and_closes_it_at_both(front):
    host = await front.open_table(name="Zoë")
    streams = await stream_at_each(host)
    command = ["tables", "--database", front.database]
    listed = await asyncio.to_thread(run, *command)
    assert [line for line in listed.stdout.splitlines() if host.table in line and "Zoë" in line]
    assert (await asyncio.to_thread(run, *command, "--close", host.table)).returncode == 0
    for stream in streams:
        assert await stream.ended() == ("closed", {"reason": "closed"})


async def test_killing_either_server_loses_nothing_and_logs_no_link(front):
    host, *_ = players = await front.full_table("beggar-my-neighbour", 2)
    waiting = await front.open_table()
    link, watch = waiting.invites[0], (await waiting.post("/watch")).json()
    random, numbers, answered = Random(7), itertools.count(), []

    async def insist(send):
        """As a page does: the same request again, until it is answered."""

        async def attempt():
            with suppress(httpx2.TransportError):
                if (response := await send()).status_code < 500:
                    return response.raise_for_status()
            return None

        return await until(attempt)

    async def play(rounds):
        for n in itertools.islice(numbers, rounds):
            await insist(lambda n=n: host.post("/chat", text=f"{n}", id=f"{n}"))
            answered.append(f"{n}")
            seen = (await insist(lambda: host.request("GET"))).json()
            if seen["phase"] == "over":
                await insist(lambda: host.post("/again"))
                continue
            player = players[seen["waiting_for"][0]]
            move = (await insist(lambda p=player: p.request("GET"))).json()["moves"][0]["id"]
            sent = move, seen["version"], f"{n}"
            moved = await insist(lambda p=player, sent=sent: p.move(*sent))
            assert moved.json()["version"] == seen["version"] + 1

    for kill in range(kills := count(2, 20)):
        victim = front.servers[kill % 2].process
        playing = asyncio.create_task(play(6))
        await asyncio.sleep(random.uniform(0, 0.1))
        victim.kill()
        await victim.wait()
        for url in (link["url"], watch["url"], link["url"].replace(front.url, front.plain_url)):
            await front.http.get(url, headers={"Referer": url})
        await playing
        lines = (await host.stream()).snapshot["lines"]
        assert [line["text"] for line in lines if line["kind"] == "chat"] == answered[-100:]
        await front.start(kill % 2)

    assert len(answered) == 6 * kills
    assert "answered=502" in (logs := front.logs())
    assert [code for code in (link["code"], watch["code"], host.table) if code in logs] == []
