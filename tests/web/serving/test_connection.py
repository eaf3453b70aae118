"""Requests that are too big, too slow or too many, sent to a real process with little memory."""

import asyncio
import json
import resource
import subprocess
from contextlib import asynccontextmanager

import psutil
import pytest

from cardhall.platform.tables.limits import Limits
from cardhall.web.api.bodies import DEEPEST_BODY, LARGEST_BODY
from cardhall.web.rates import RATES
from cardhall.web.serving import connection, connection_limits
from cardhall.web.serving.connection import LARGEST_HEAD, MOST_HEADERS
from rig import soak
from rig.players import refusal
from rig.processes import serving
from rig.waiting import until
from rig.wires import request, wire

TABLE = b'{"game": "snorum", "seats": 2}'
TOO_LARGE = (413, "too-large")
HEALTH = request("GET", "/healthz")


@asynccontextmanager
async def capped(folder, *flags):
    """A server that fails if it takes 512 MB or a minute of CPU. `said()` is its log."""
    with (folder / "log").open("w") as log:
        database = "--database", folder / "capped.db"
        async with serving(*database, *flags, stderr=log, stdin=subprocess.DEVNULL) as site:
            resource.prlimit(site.process.pid, resource.RLIMIT_DATA, (512_000_000,) * 2)
            resource.prlimit(site.process.pid, resource.RLIMIT_CPU, (60, 60))
            site.said = (folder / "log").read_text
            yield site


@pytest.fixture(scope="module")
async def running(tmp_path_factory):
    async with capped(tmp_path_factory.mktemp("capped")) as site:
        yield site


@pytest.fixture
async def server(running):
    """It must come through each test healthy, with nothing to say."""
    yield running
    assert await (await wire(running)).ask(HEALTH) == 200
    assert running.said() == ""


@pytest.mark.outside
async def test_a_body_may_reach_its_limit_and_no_further(server):
    line = await wire(server)
    assert await line.ask(request("POST", "/api/tables", TABLE.ljust(LARGEST_BODY))) == 201
    longer = request("POST", "/api/tables", TABLE.ljust(LARGEST_BODY + 1))
    assert await line.refusal(longer) == TOO_LARGE
    assert await line.ask(HEALTH) == 200


@pytest.mark.outside
async def test_a_declared_length_is_refused_before_any_of_it_is_sent(server):
    declared = request("POST", "/api/tables", Content_Length=10**12)
    assert await (await wire(server)).refusal(declared) == TOO_LARGE


@pytest.mark.outside
async def test_a_chunked_body_is_refused_before_it_ends_and_is_not_kept(server):
    line, process = await wire(server), psutil.Process(server.process.pid)
    chunk, before = b"10000\r\n%b\r\n" % (b" " * 0x10000), process.memory_info().rss
    head = request("POST", "/api/tables", Transfer_Encoding="chunked")
    assert await line.refusal(head + chunk) == TOO_LARGE
    assert await line.ask(chunk * 500 + b"0\r\n\r\n" + HEALTH) == 200
    assert process.memory_info().rss - before < 15_000_000


@pytest.mark.outside
async def test_nesting(server):
    async def nested(depth):
        body = b'%b, "more": %b}' % (TABLE[:-1], b"[" * (depth - 1) + b"]" * (depth - 1))
        return await server.http.post(server.url + "/api/tables", content=body)

    assert (await nested(DEEPEST_BODY)).status_code == 201
    for depth in DEEPEST_BODY + 1, 8000:
        assert refusal(answer := await nested(depth)) == (400, "bad-request")
        assert "nested too deeply" in answer.text


@pytest.mark.outside
async def test_headers_may_reach_their_limit(server):
    room = LARGEST_HEAD - len(request("GET", "/healthz", Padding=""))
    line = await wire(server)
    for _ in range(3):
        assert await line.ask(request("GET", "/healthz", Padding="x" * room)) == 200
    assert await line.refusal(request("GET", "/healthz", Padding="x" * (room + 1))) == TOO_LARGE


@pytest.mark.outside
@pytest.mark.parametrize(
    "sent",
    [
        b"GET /" + b"x" * 1_000_000,
        b"GET / HTTP/1.1\r\nCookie: " + b"x" * 1_000_000,
        request("GET", "/", **{f"h{number}": 1 for number in range(MOST_HEADERS)}),
        request("POST", "/api/tables", Transfer_Encoding="chunked") + b"0\r\nx: " + b"x" * 99_000,
    ],
    ids=["address", "one header", "many headers", "trailer"],
)
async def test_endless_headers_are_refused(server, sent):
    assert await (await wire(server)).refusal(sent) == TOO_LARGE


@pytest.mark.outside
async def test_requests_cannot_be_piled_up_on_one_connection(server):
    line = await wire(server)
    line.transport.write(HEALTH * 200)
    await line.ended()


@pytest.mark.outside
async def test_a_stream_ends_with_its_connection_whatever_was_asked_after_it(server):
    host, guest = await server.full_table(seats=2)
    line, watching = await wire(server), await host.stream()
    path, bearer = f"/api/tables/{guest.table}/events", f"Bearer {guest.token}"
    assert await line.ask(request("GET", path, Authorization=bearer) + HEALTH) == 200
    await watching.until(lambda seen: seen["seats"][1]["present"])
    await line.close()
    for _ in range(3):  # Writing is what shows the server that the connection has gone.
        await host.post("/chat", text="Anybody there?")
    await watching.until(lambda seen: not seen["seats"][1]["present"])


@pytest.mark.outside
async def test_a_request_that_never_finishes_is_given_up(open_site, monkeypatch, server):
    monkeypatch.setattr(connection, "REQUEST_TIMEOUT", 0.2)
    site = server if soak.count(False, True) else await open_site()
    whole = request("POST", "/api/tables", TABLE)
    lines = [await wire(site) for _ in range(3)]
    parts = whole[:20], whole[:-1], request("POST", "/api/tables", Content_Length=10**9)
    refusals = await asyncio.gather(*map(lambda line, part: line.refusal(part), lines, parts))
    assert refusals == [(400, "bad-request"), (400, "bad-request"), TOO_LARGE]
    for line in lines:
        await line.ended()


@pytest.mark.outside
async def test_the_oldest_of_many_unfinished_requests_are_dropped(server):
    lines, whole = [], request("POST", "/api/tables", TABLE)
    for _ in range(600):
        lines.append(await wire(server))
        lines[-1].transport.write(whole[:-1])
    await until(lambda: any(line.closed and not line.heard for line in lines[:100]))
    assert await lines[-1].ask(whole[-1:]) == 201
    for line in lines:
        await line.close()


async def test_idle_connections_give_way_and_streams_do_not(open_site, monkeypatch):
    monkeypatch.setattr(connection_limits, "SPARE", 2)
    site = await open_site(limits=Limits(streams=2))
    host = await site.open_table()
    stream = await host.stream()
    lines = [await wire(site) for _ in range(10)]
    await lines[0].ended()
    assert await lines[-1].ask(HEALTH) == 200
    await host.post("/chat", text="Still here")
    await stream.until(lambda seen: seen["lines"][-1]["text"] == "Still here")


async def test_a_connection_is_dropped_once_it_has_long_been_idle(site, monkeypatch):
    host = await site.open_table()
    stream = await host.stream()
    unused, used = await wire(site), await wire(site)
    assert await used.ask(HEALTH) == await used.ask(HEALTH) == 200
    assert not unused.closed
    monkeypatch.setattr(connection_limits, "LONGEST_IDLE", 0)
    await until(lambda: unused.closed and used.closed)
    monkeypatch.undo()
    await host.post("/chat", text="Still here")
    await stream.until(lambda seen: seen["lines"][-1]["text"] == "Still here")


@pytest.mark.parametrize("limits", [Limits(1, 2), Limits(9, 1)], ids=["requests", "connections"])
async def test_a_server_with_its_hands_full_says_so(open_site, monkeypatch, limits):
    monkeypatch.setattr(connection_limits, "SPARE", 1)
    site, lines = await open_site(limits=limits), []
    for _ in range(4 if limits.tables == 1 else 3):
        lines.append(await wire(site))
        lines[-1].transport.write(request("POST", "/api/tables", TABLE, Expect="100-continue")[:-1])
        await until(lambda: lines[-1].heard)
    assert await (await wire(site)).refusal(HEALTH) == (503, "full")
    await lines[0].close()

    async def recovered():
        return await (await wire(site)).ask(HEALTH) == 200

    await until(recovered)


@pytest.mark.outside
async def test_a_stalled_reader_loses_its_stream_and_holds_nobody_up(server):
    host, guest = await server.full_table(seats=2, voice=True)
    stalled, reading = await wire(server, stalls=True), await host.stream()
    path = f"/api/tables/{guest.table}/events"
    assert await stalled.ask(request("GET", path, Authorization=f"Bearer {guest.token}")) == 200
    for _ in range(40):
        (await host.post("/signal", data={"words": "x" * 16_000})).raise_for_status()
    await until(lambda: sum(name == "signal" for name, _ in reading.events) == 40)
    stalled.stalls = False
    stalled.transport.resume_reading()
    await reading.until(lambda seen: not seen["seats"][1]["present"])


@pytest.mark.outside
async def test_each_limit_of_the_hall_holds_in_a_real_process(tmp_path):
    flags = "--max-tables", 2, "--max-streams", 2, "--trusted-proxy", "192.0.2.1"
    async with capped(tmp_path, *flags) as site:
        line, opening = await wire(site), request("POST", "/api/tables", TABLE)
        hosts = [await site.open_table() for _ in range(2)]
        for host in hosts:
            await host.stream()
        assert await line.refusal(opening) == (503, "full")
        assert refusal(await host.request("GET", "/events")) == (503, "full")

        async def until_too_fast(sent):
            for _ in range(5000):
                if await line.ask(sent) == 429:
                    break
            return await line.refusal()

        def posting(path, **body):
            path, bearer = f"/api/tables/{host.table}{path}", f"Bearer {host.token}"
            return request("POST", path, json.dumps(body).encode(), Authorization=bearer)

        forged = request("POST", "/api/tables", TABLE, X_Forwarded_For="198.51.100.1")
        for sent in posting("/chat", text="Hi"), posting("/back"), forged:
            assert await until_too_fast(sent) == (429, "too-fast")
        [advice] = [line for line in site.said().splitlines() if "proxy" in line]
        assert advice.endswith("add --trusted-proxy 127.0.0.1")
        assert RATES["table"][2] in line.heard.decode()
