"""A real server, filled to all its limits at once. Add -s to see its memory at each stage."""

import asyncio
import gc
import json
import resource
import tracemalloc
from pathlib import Path
from random import Random

import pytest

from cardhall.platform.rules.catalogue import installed_games
from cardhall.platform.store.statements import Append
from cardhall.platform.store.store import Store
from cardhall.platform.tables import tokens
from cardhall.platform.tables.clock import Clock
from cardhall.platform.tables.commands.typed import LONGEST_CHAT
from cardhall.platform.tables.hall import IDLE_AFTER
from cardhall.platform.tables.limits import Limits
from cardhall.platform.tables.showing.streams import Stream
from cardhall.platform.tables.state import entries
from cardhall.platform.tables.state.folding import fold
from cardhall.platform.tables.state.table import Table
from cardhall.web.api.streaming import Events
from rig import soak
from rig.processes import serving
from rig.waiting import until
from rig.wires import request, wire

GAMES = installed_games()
LONGEST = "\N{PLAYING CARD ACE OF SPADES}" * LONGEST_CHAT
MB = 1_000_000


def folded(log):
    table = Table("table", GAMES)
    for body in log:
        fold(table, entries.decode(body), 0, True)
    return table


def log_of(game, moves, chat=0):
    """Random play, dealt again as each game ends. Seat N's token is "seat-N"."""
    seats, table, luck, log = min(4, GAMES[game].seats[1]), folded([]), Random(1), []

    def add(entry):
        log.append(entries.encode(entry))
        fold(table, entry, 0, True)

    add(entries.Opened(game, seats, voice=True))
    for seat in range(seats):
        add(entries.Sat(seat, f"Name {seat}", tokens.hashed(f"seat-{seat}"), tokens.hashed("")))
    for number in range(moves):
        if table.phase != "playing":
            add(entries.Dealt(str(number), 0, table.game.version))
        position = table.play.position
        seat = luck.choice(position.waiting_for or [s for s in range(seats) if position.moves(s)])
        add(entries.Moved(seat, luck.choice(position.moves(seat)).id, str(number)))
    for number in range(chat):
        add(entries.Said(0, LONGEST, str(number)))
    return log


@pytest.mark.parametrize("game", soak.count(["snorum", "snap", "pope-joan"], GAMES))
def test_a_table_weighs_about_what_it_is_taken_to(game):
    for moves, chat in (10, 100), (40, 0), (500, 0):
        log = log_of(game, moves, chat)
        weight, measured = weighed(log)
        assert 0.5 < measured / weight < 1.25


def test_a_table_of_hearts_weighs_its_passes():
    weight, measured = weighed(log_of("hearts", 1))
    assert measured > 100_000 and measured / weight < 1.25


@pytest.mark.parametrize("ending", ["closed", "idle"])
async def test_a_table_and_its_streams_are_freed_without_the_collector(open_site, ending):
    """Whatever has lived long and is in a cycle would wait for a full collection, which is rare."""

    def kept():
        return sum(type(each) in (Table, Stream, Events) for each in gc.get_objects())

    site = await open_site()
    gc.collect()
    before = kept()
    gc.disable()
    try:
        host = await site.open_table(seats=2, computers=1)
        left, stayed = await host.stream(), await host.stream()
        await host.move(stayed.snapshot["moves"][0]["id"])
        await left.close()
        assert kept() > before
        await (host.request("DELETE") if ending == "closed" else stayed.close())
        await until(lambda: kept() == before, lambda: site.clock.advance(IDLE_AFTER))
    finally:
        gc.enable()


def weighed(log):
    """A table's estimate, and what goes when it and its seats' views do. A game's caches stay."""
    tracemalloc.start()
    table = folded(log)
    table.views(table.play.position)
    weight = table.weight
    gc.collect()
    before = tracemalloc.get_traced_memory()[0]
    del table
    gc.collect()
    freed = before - tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return weight, freed


async def stored(database, logs):
    store, now, ids = Store.open(str(database)), Clock().now(), [tokens.new_code() for _ in logs]
    appends = [Append(id, 0, now, True, log) for id, log in zip(ids, logs, strict=True)]
    await each(appends, store.append)
    store.close()
    return ids


async def each(items, work):
    items = list(items)
    batches = (items[start : start + 50] for start in range(0, len(items), 50))
    return [done for batch in batches for done in await asyncio.gather(*map(work, batch))]


def peak_memory(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024


async def fill(database, limits, *flags):
    """The most memory that the server took, after checking that each limit was really reached."""
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, files))
    kinds = [log_of("snap", 900), log_of("snorum", 10, chat=100)]
    kinds += [log_of(game, 30) for game in ("snorum", "hearts", "crazy-eights", "fan-tan")] * 12
    *ids, one_more = await stored(
        database, [kinds[number % len(kinds)] for number in range(limits.tables + 1)]
    )
    chatty = ids[1 :: len(kinds)]

    def asking(method, table, path, seat=0, **body):
        body = json.dumps(body, ensure_ascii=False).encode() if body else b""
        path = f"/api/tables/{table}{path}"
        return request(method, path, body, Authorization=f"Bearer seat-{seat % 4}")

    async with serving("--database", database, "--no-rate-limits", *flags) as site:

        def note(stage):
            print(f"{peak_memory(site.process) / MB:4.0f} MB {stage}")

        async def open_page(number):
            seat, table = divmod(number, len(ids))
            stream, spare = await wire(site), await wire(site)
            assert await stream.ask(asking("GET", ids[table], "/events?page=p", seat)) == 200
            assert await spare.ask(request("GET", "/healthz")) == 200
            return stream, spare

        async def talk(tables):
            """Until none of them has room, which only a big server comes to soon."""
            line = await wire(site)
            for _ in range(100 if limits.tables > 300 else 2):
                for table in list(tables):
                    if await line.ask(asking("POST", table, "/chat", text=LONGEST)) != 200:
                        assert await line.refusal() == (503, "full")
                        tables.remove(table)
            return tables

        async def dawdle(_):
            whole = asking("POST", ids[0], "/chat", text="x" * 16_000)
            (await wire(site)).transport.write(whole[:-1])

        async def stall(table):
            await (await wire(site, stalls=True)).ask(asking("GET", table, ""))

        note("empty")
        pages = await each(range(limits.tables), open_page)
        note("with every table, and a page at each")
        pages += await each(range(limits.tables, limits.streams), open_page)
        note("with every stream, and an idle connection beside each")
        for table, path in (ids[0], "/events"), (one_more, ""):
            assert await (await wire(site)).refusal(asking("GET", table, path)) == (503, "full")
        with_room = await each([ids[start::10] for start in range(10)], talk)
        assert limits.tables < 300 or not any(with_room)
        note("with the longest chat, until there was no room for more")
        gone = [spare for _, spare in pages if spare.closed]  # They time out on a slow machine.
        await each(gone, lambda _: wire(site))
        await each(chatty * 10, stall)
        await each(range(limits.tables), dawdle)
        assert await (await wire(site)).ask(asking("GET", ids[0], "")) == 200
        note("with stalled readers, and requests that never finish")
        return peak_memory(site.process)


async def test_a_server_filled_to_its_limits_fits_in_its_memory(tmp_path):
    limits, most = soak.count((Limits(20, 80), 200 * MB), (Limits(), 512 * MB))
    flags = soak.count(["--max-tables", limits.tables, "--max-streams", limits.streams], [])
    assert await fill(tmp_path / "full.db", limits, *flags) < most
