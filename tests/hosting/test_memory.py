"""What one table holds, and a real server at its limits. Add -s to see its memory at each stage."""

import asyncio
import gc
import json
import resource
import subprocess
import tracemalloc
from pathlib import Path
from random import Random

import pytest

from cardhall.platform.rules.catalogue import installed_games, stored_id
from cardhall.platform.store.statements import Append
from cardhall.platform.store.store import Store
from cardhall.platform.tables import tokens
from cardhall.platform.tables.clock import Clock
from cardhall.platform.tables.commands.user_text import LONGEST_CHAT
from cardhall.platform.tables.limits import Limits
from cardhall.platform.tables.registry import IDLE_AFTER
from cardhall.platform.tables.state import entries
from cardhall.platform.tables.state.folding import fold
from cardhall.platform.tables.state.table import Table
from rig import soak
from rig.evenings import done
from rig.players import Player, play_on
from rig.processes import serving
from rig.waiting import until
from rig.wires import request, wire

GAMES = installed_games()
LONGEST = "\N{PLAYING CARD ACE OF SPADES}" * LONGEST_CHAT
KB, MB = 1000, 1_000_000


def folded(log):
    table = Table("table", GAMES)
    for body in log:
        fold(table, entries.decode(body), 0, True)
    return table


def log_of(game, moves, chat=0, seed=1):
    """Random play, dealt again as each game ends. Seat N's token is "seat-N"."""
    seats, table, luck, log = min(4, GAMES[game].seats[1]), folded([]), Random(seed), []

    def add(entry):
        log.append(entries.encode(entry))
        fold(table, entry, 0, True)

    add(entries.Opened(stored_id(GAMES[game]), seats, voice=True))
    for seat in range(seats):
        add(entries.Sat(seat, f"Name {seat}", tokens.hashed(f"seat-{seat}"), tokens.hashed("")))
    for number in range(moves):
        if table.phase != "playing":
            add(entries.Dealt(f"{seed} {number}", 0, table.game.version))
        position = table.play.position
        seat = luck.choice(position.waiting_for or [s for s in range(seats) if position.moves(s)])
        safe = [move for move in position.moves(seat) if not move.risky]
        add(entries.Moved(seat, str(luck.choice(safe or position.moves(seat)).id), str(number)))
    for number in range(chat):
        add(entries.Said(0, LONGEST, str(number)))
    return log


@pytest.mark.parametrize("game", soak.count(["snorum", "hearts", "canasta"], GAMES))
def test_a_table_is_small_at_every_stage(game):
    """After one move, three seats at Hearts are choosing among 286 passes each."""
    for moves in 1, 40, 150:
        assert 5 * KB < weighed(log_of(game, moves)) < 120 * KB, moves


def test_chat_adds_only_so_much():
    assert weighed(log_of("snorum", 10, chat=300)) < weighed(log_of("snorum", 10)) + 90 * KB


def test_a_long_game_grows_by_little():
    assert weighed(log_of("snap", 1900)) < weighed(log_of("snap", 400)) + 1500 * 80


@pytest.mark.parametrize("ending", ["closed", "idle"])
async def test_a_table_that_had_streams_is_freed_without_the_collector(open_site, ending):
    """Whatever has lived long and is in a cycle would wait for a full collection, which is rare."""

    def kept():
        return sum(type(each) is Table for each in gc.get_objects())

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
    """The bytes that go when a table and its seats' views do. What tables share stays."""
    tracemalloc.start()
    table = folded(log)
    table.views(table.play.position)
    gc.collect()
    before = tracemalloc.get_traced_memory()[0]
    del table
    gc.collect()
    freed = before - tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return freed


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


def address(number):
    return f"198.51.100.{number % 20}"


def asking(method, path, number=0, seat=0, **body):
    body = json.dumps(body, ensure_ascii=False).encode() if body else b""
    proof = {"Authorization": f"Bearer seat-{seat}", "X_Forwarded_For": address(number)}
    return request(method, f"/api/tables{path}", body, **proof)


async def move_at(site, table):
    """It raises if the move, or the deal that it needs, is refused."""
    players = [Player(site, {"table": table, "seat": n, "token": f"seat-{n}"}) for n in range(4)]
    if (before := await players[0].snapshot())["phase"] == "over":
        await done(players[0], "/again")
    assert (await play_on(players, 1))["version"] > before["version"]


@pytest.mark.outside
@pytest.mark.parametrize("tables", soak.count(["mixed"], ["mixed", "passing"]))
async def test_a_full_server_takes_every_move_and_fits_in_its_memory(tmp_path, tables):
    """Its tables are of every game, 150 moves in, or all of Hearts while the seats pass."""
    limits = soak.count(Limits(15, 60), Limits())
    most, at_every_limit = soak.count((200 * MB, 200 * MB), (512 * MB, 640 * MB))
    flags = soak.count(["--max-tables", limits.tables, "--max-streams", limits.streams], [])
    flags += ["--database", tmp_path / "full.db", "--trusted-proxy", "127.0.0.1"]
    games, moves = (list(GAMES), 150) if tables == "mixed" else (["hearts"], 1)
    logs = [log_of(games[n % len(games)], moves, seed=n) for n in range(limits.tables + 1)]
    *ids, asleep = await stored(tmp_path / "full.db", logs)
    seats = {id: json.loads(log[0])["seats"] for id, log in zip(ids, logs, strict=False)}
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, files))

    async with serving(*flags, stderr=subprocess.PIPE) as site:

        async def reached(stage, playing=True):
            await each(ids if playing else [], lambda table: move_at(site, table))
            print(f"{peak_memory(site.process) / MB:4.0f} MB {stage}")

        async def open_page(number):
            turn, table = divmod(number, len(ids))
            stream, spare = await wire(site), await wire(site)
            path = f"/{ids[table]}/events?page=p"
            assert await stream.ask(asking("GET", path, number, turn % seats[ids[table]])) == 200
            assert await spare.ask(request("GET", "/healthz")) == 200
            return stream, spare

        async def ask_for_table(_):
            line = await wire(site)
            refused = await line.refusal(asking("POST", "", game="hearts", seats=4, computers=3))
            await line.close()
            return refused

        async def talk(table):
            line = await wire(site)
            for number in range(10 * seats[table]):  # All that the rate allows at once.
                said = asking("POST", f"/{table}/chat", seat=number % seats[table], text=LONGEST)
                assert await line.ask(said) == 200
            await line.close()

        async def dawdle(number):
            whole = asking("POST", f"/{ids[number]}/chat", text="x" * 16_000)
            (await wire(site)).transport.write(whole[:-1])

        async def stall(table):
            await (await wire(site, stalls=True)).ask(asking("GET", f"/{table}"))

        await reached("empty", playing=False)
        pages = await each(range(limits.tables), open_page)
        await reached("with every table, and a page at each")
        burst = await asyncio.gather(*map(ask_for_table, range(limits.address_tables)))
        assert set(burst) == {(503, "full")}
        await move_at(site, asleep)
        await each(ids, talk)
        await reached("after a burst of new tables, and the longest chat at every table")
        assert peak_memory(site.process) < most
        pages += await each(range(limits.tables, limits.streams), open_page)
        one_more = asking("GET", f"/{ids[0]}/events")
        assert await (await wire(site)).refusal(one_more) == (503, "full")
        await reached("with every stream, and an idle connection beside each", playing=False)
        gone = [spare for _, spare in pages if spare.closed]  # They time out on a slow machine.
        await each(gone, lambda _: wire(site))
        await each(ids[::5], stall)
        await each(range(limits.tables), dawdle)
        await reached("with stalled readers, and requests that never finish")
        assert not any(stream.closed for stream, _ in pages)
        assert peak_memory(site.process) < at_every_limit
        site.process.terminate()
        log = (await site.process.stderr.read()).decode()
    assert (log.count("--max-tables"), log.count("--max-streams")) == (1, 1)
