"""When connections run out, the address that has the most gives way."""

import sys

import pytest

from cardhall.platform.tables.limits import Limits
from cardhall.web.serving import connection_limits
from rig.waiting import until
from rig.wires import request, wire

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs all of 127.0.0.0/8.")
GREEDY, OTHER = "127.0.0.2", "127.0.0.3"
HEALTH = request("GET", "/healthz")
OPENING = request("POST", "/api/tables", b'{"game": "snorum", "seats": 2}', Expect="100-continue")


@pytest.fixture
def small_site(open_site, monkeypatch):
    """With room for 20 connections, and for as many requests unless it has fewer `tables`."""
    monkeypatch.setattr(connection_limits, "SPARE", 0)
    return lambda tables=50, **more: open_site(limits=Limits(tables, 10), rate_limits=False, **more)


async def slow_request(site, source):
    """One that the server has begun to read, or has refused. Its last byte is still to come."""
    line = await wire(site, source=source)
    line.transport.write(OPENING[:-1])
    await until(lambda: line.heard or line.closed)
    return line


async def finish(line):
    return await line.ask(OPENING[-1:])


async def test_idle_connections_give_way_to_their_own_address(small_site):
    site = await small_site()
    thinking = await wire(site, source=OTHER)
    many = [await wire(site, source=GREEDY) for _ in range(40)]
    assert await many[-1].ask(HEALTH) == 200
    await many[0].ended()
    assert await thinking.ask(HEALTH) == 200


@pytest.mark.parametrize("tables", [50, 2], ids=["connections", "requests"])
async def test_slow_requests_give_way_to_another_address(small_site, tables):
    site = await small_site(tables)
    thinking = await wire(site, source=OTHER)
    many = [await slow_request(site, GREEDY) for _ in range(20)]
    assert await many[-1].refusal() == (503, "full")
    assert await (await wire(site, source=OTHER)).ask(HEALTH) == 200
    await many[0].ended()
    assert await thinking.ask(HEALTH) == 200


async def test_a_slow_phone_outlasts_an_address_with_many_slow_requests(site, monkeypatch):
    monkeypatch.setattr(connection_limits, "MOST_HELD", 400_000)
    phone = await slow_request(site, OTHER)
    many = [await slow_request(site, GREEDY) for _ in range(30)]
    await many[0].ended()
    assert await finish(phone) == 201


@pytest.mark.parametrize("proxies", [(), (GREEDY,)], ids=["stranger", "proxy"])
async def test_streams_give_way_unless_they_are_a_proxys(open_site, monkeypatch, proxies):
    monkeypatch.setattr(
        connection_limits, "SPARE", 10 - 2 * Limits.streams
    )  # As with few files allowed.
    site = await open_site(trusted_proxy=proxies, limits=Limits(tables=100_000))
    host = await site.open_table()
    events = request(
        "GET", f"/api/tables/{host.table}/events", Authorization=f"Bearer {host.token}"
    )
    for _ in range(9):
        assert await (await wire(site, source=GREEDY)).ask(events) == 200
    last = await wire(site, source=GREEDY)  # Only a proxy may take the host's idle place.
    assert await last.ask(events) == (200 if proxies else 503)
    newcomers = [await slow_request(site, OTHER) for _ in range(2)]
    assert [await line.ask() if proxies else await finish(line) for line in newcomers] == (
        [503, 503] if proxies else [201, 201]
    )


async def test_a_classroom_may_have_six_slow_connections_each(site):
    lines = [await slow_request(site, GREEDY) for _ in range(35 * 6)]
    assert not any(line.closed for line in lines)
    assert await finish(lines[0]) == await finish(lines[-1]) == 201
