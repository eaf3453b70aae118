import base64
import hmac

import pytest

from rig.evenings import done, seat_key
from rig.players import refusal
from rig.processes import run, serving
from rig.waiting import until


def signals(stream):
    return [data for name, data in stream.events if name == "signal"]


async def test_a_signal_reaches_only_its_person_at_its_table(site, interlude):
    players = await site.full_table(seats=3, voice=True)
    elsewhere = await site.full_table(seats=3, voice=True)
    await interlude(site)
    streams = [await player.stream() for player in (*players, *elsewhere)]
    sender, receiver, _ = await seat_key(players[0], "person")
    await done(players[0], "/signal", to=receiver, data={"sdp": "a\r\n\nb"})
    for host in (players[0], elsewhere[0]):
        await done(host, "/signal", data={"last": host.table})
    for player, stream in zip((*players, *elsewhere), streams, strict=True):
        last = {"from": sender, "data": {"last": player.table}}
        await until(lambda last=last, stream=stream: last in signals(stream))
        private = [{"from": sender, "data": {"sdp": "a\r\n\nb"}}] * (player is players[1])
        assert signals(stream) == [*private, last]


async def test_a_table_without_voice_gives_no_credentials_and_passes_nothing(site):
    host = await site.open_table()
    assert refusal(await host.request("GET", "/voice")) == (403, "not-allowed")
    assert refusal(await host.post("/signal", data={})) == (403, "not-allowed")


async def test_no_outside_server_is_named_by_default(site):
    host = await site.open_table(voice=True)
    assert (await host.request("GET", "/voice")).json()["iceServers"] == []


async def test_turn_credentials_are_signed_as_coturn_expects(open_site):
    site = await open_site(turn=("turn:relay.example",), turn_secret="sesame")
    host = await site.open_table(voice=True)
    response = await host.request("GET", "/voice")
    [server] = response.json()["iceServers"]
    signed = hmac.digest(b"sesame", server["username"].encode(), "sha1")
    assert base64.b64decode(server["credential"]) == signed
    assert int(server["username"].partition(":")[0]) == site.clock.now() + 4 * 3600
    assert "sesame" not in response.text
    assert "no-store" in response.headers["cache-control"]


@pytest.mark.outside
async def test_the_voice_settings_reach_a_table(tmp_path):
    env = {
        "CARDHALL_DATABASE": str(tmp_path / "cards.db"),
        "CARDHALL_STUN": "one.example stun://two.example:3478",
        "CARDHALL_TURN": "turns:relay.example:443?transport=tcp",
        "CARDHALL_TURN_SECRET": "sesame",
        "CARDHALL_RELAY_ONLY": "1",
    }
    async with serving(env=env) as site:
        told = (await (await site.open_table(voice=True)).request("GET", "/voice")).json()
    assert told["iceTransportPolicy"] == "relay"
    assert [server["urls"] for server in told["iceServers"]] == [
        ["stun:one.example", "stun:two.example:3478"],
        ["turns:relay.example:443?transport=tcp"],
    ]


@pytest.mark.outside
@pytest.mark.parametrize(
    ("flag", "advice"),
    [
        ("--stun=stun.example:99999", "Try stun:"),
        ("--turn=https://relay.example", "Try turn:"),
        ("--turn=relay.example", "needs --turn-secret"),
        ("--relay-only", "needs --turn"),
        ("--sponsor-url=javascript:alert(1)", "Try https:"),
        ("--sponsor-url=https://shop.example", "needs --sponsor-text"),
    ],
)
def test_a_bad_flag_says_what_is_wanted(tmp_path, flag, advice):
    ended = run("serve", "--port", 0, "--database", tmp_path / "cards.db", flag)
    assert (ended.returncode, advice in ended.stderr) == (2, True)


async def test_odd_bodies_and_addresses_get_an_error_and_never_a_crash(open_site):
    site = await open_site(rate_limits=False)
    host, _ = await site.full_table(seats=2, voice=True)
    await host.stream()

    async def send(path, body=""):
        url = f"{site.url}/api/tables/{host.table}{path}"
        headers = {"Authorization": f"Bearer {host.token}"}
        return await site.http.post(url, content=body, headers=headers)

    wrong = {
        "/signal": ["{}", '{"data":1}', '{"data":{},"to":"1"}', '{"data":{"a":"\\ud800"}}'],
        "/name": ["{}", '{"name":" "}', '{"name":1}', '{"name":"\\u0000"}', '{"name":"\\ud800"}'],
        "/start": ['{"fill":"yes"}'],
        "/again": ['{"game":1}'],
    }
    for path, bodies in wrong.items():
        for body in (*bodies, "[]", "{", b"\xff"):
            assert refusal(await send(path, body)) == (400, "bad-request"), (path, body)
        assert refusal(await send(path, " " * 20_000)) == (413, "too-large")
    for seat in (-1, 2, "x", "9" * 5000):
        assert refusal(await send(f"/seats/{seat}/cover")) == (400, "bad-request")
    for depth in (*range(900, 1000, 2), 1400, 1500, 7000):
        deep = await send("/signal", '{"data":{"a":' + "[" * depth + "]" * depth + "}}")
        assert deep.status_code in (200, 400), depth


async def test_a_page_that_polls_collects_its_signals(site):
    players = await site.full_table(seats=3, voice=True)
    sender, receiver, third = await seat_key(players[0], "person")

    async def collect(page="phone"):
        answer = await players[1].request("GET", f"/signals?page={page}")
        return [(each["from"], each["data"]["n"]) for each in answer.json()["signals"]]

    await done(players[0], "/signal", data={"n": "before it asked"})
    assert await collect() == await collect("tablet") == []
    for number, to in enumerate([receiver, third, None]):
        await done(players[0], "/signal", to=to, data={"n": number})
    assert await collect() == await collect("tablet") == [(sender, 0), (sender, 2)]
    assert await collect() == []
    for number in range(8):
        await done(players[0], "/signal", data={"n": number, "sdp": "x" * 15_000})
    assert await collect() == [(sender, number) for number in range(4, 8)]
    site.clock.advance(10)
    await done(players[0], "/signal", data={"n": "after it lapsed"})
    assert await collect() == []
