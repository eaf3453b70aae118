import pytest

from rig.players import refusal

NOT_A_BODY = [b"{", b"[]", b"null", b"\xff\xfe", b'"\\ud800"', b"[" * 9000, b'{"x":' * 3000]
NOT_A_TABLE = [
    ({"seats": 5}, "2 to 4 players"),
    ({"seats": "4"}, "seats"),
    ({"seats": True}, "seats"),
    ({"seats": 10**30}, "players"),
    ({"computers": 4}, "0 to 3 computers"),
    ({"computers": -1}, "0 to 3 computers"),
    ({"name": "  "}, "blank"),
    ({"name": "\u3164"}, "blank"),
    ({"name": "x" * 25}, "up to 24"),
    ({"name": 7}, "name"),
    ({"options": {"jokers": True}}, "option"),
]


async def test_a_bad_table_is_refused_with_its_cause(site):
    for fault, cause in NOT_A_TABLE:
        answer = await site.post("/api/tables", **{"game": "snorum", "seats": 4} | fault)
        assert refusal(answer) == (400, "bad-request")
        assert cause in answer.json()["error"]["message"]
    assert refusal(await site.post("/api/tables", game="x", seats=2)) == (404, "no-such-game")


@pytest.mark.parametrize("name", ["李", "محمد", "👩‍👩‍👧", "e\u0301" * 24, "O'Neil <b>"])
async def test_a_name_may_be_in_any_script(site, name):
    host = await site.open_table(name=f" {name}\n")
    assert (await host.snapshot())["seats"][0]["name"] == name


async def test_a_malformed_body_changes_nothing(site):
    host = await site.open_table()
    before = await host.snapshot()
    paths = [f"/api/tables/{host.table}/{name}" for name in ("moves", "chat", "pace", "presence")]
    for path in [*paths, "/api/tables", f"/api/invites/{host.invites[0]['code']}"]:
        for body in NOT_A_BODY:
            headers = {"Authorization": f"Bearer {host.token}"}
            answer = await site.http.post(site.url + path, content=body, headers=headers)
            assert refusal(answer) == (400, "bad-request")
    assert await host.snapshot() == before


async def test_a_malformed_address_gets_the_error_shape(site):
    host = await site.open_table()
    for method, path, expected in [
        ("GET", "?seat=two", (400, "bad-request")),
        ("DELETE", "/seats/9", (400, "bad-request")),
        ("DELETE", "/seats/-1", (400, "bad-request")),
        ("DELETE", "/seats/" + "9" * 5000, (400, "bad-request")),
        ("GET", "%00", (404, "no-such-table")),
        ("GET", "/nothing", (404, "bad-request")),
        ("PUT", "/chat", (405, "bad-request")),
    ]:
        assert refusal(await host.request(method, path)) == expected
    assert refusal(await site.post("/api/invites/%ff%00")) == (404, "no-such-invite")
    for header in ({"Host": "[x"}, {"Cookie": "cardhall=é".encode()}, {"Host": "a:b:c"}):
        answer = await site.http.post(
            f"{site.url}/api/tables", json={"game": "snorum", "seats": 2}, headers=header
        )
        assert answer.status_code in (201, 400)
