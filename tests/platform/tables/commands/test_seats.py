import asyncio

import httpx2
import pytest

from rig.players import Player, play_on, refusal


def names(snapshot):
    return [seat["name"] for seat in snapshot["seats"]]


async def test_the_games_are_listed(site):
    games = (await site.http.get(f"{site.url}/api/games")).json()["games"]
    snorum = {"id": "snorum", "name": "Snip Snap Snorum", "family": "Stops", "options": []}
    assert snorum | {"seats": {"min": 2, "max": 4}} in games


async def test_the_last_seat_taken_starts_the_deal(site):
    host = await site.open_table(seats=4, computers=1, name=" North ")
    assert [invite["seat"] for invite in host.invites] == [1, 2]
    assert host.invites[0]["url"] == f"{site.url}/s/{host.invites[0]['code']}"
    stream = await host.stream()
    guest = await site.sit(host.invites[1], name="Юг")
    waiting = await stream.until(lambda seen: "Юг" in names(seen))
    assert (waiting["phase"], waiting["version"]) == ("waiting", 0)
    assert waiting["invites"] == host.invites[:1]
    assert "invites" not in await guest.snapshot()

    await site.sit(host.invites[0])
    dealt = await stream.until(lambda seen: seen["phase"] == "playing")
    assert names(dealt) == ["North", "Player 2", "Юг", "Robin"]
    assert (dealt["version"], len(dealt["moves"])) == (1, 13)
    assert dealt == await host.snapshot()


async def test_the_computer_table_is_dealt_at_once(site):
    seen = await (await site.open_table(computers=3)).snapshot()
    assert (seen["phase"], names(seen)[1:]) == ("playing", ["Robin", "Sage", "Kit"])


async def test_the_last_two_seats_taken_at_once_make_one_deal(site):
    host = await site.open_table(seats=3)
    await asyncio.gather(*map(site.sit, host.invites))
    seen = await host.snapshot()
    assert (seen["version"], [line["kind"] for line in seen["lines"]].count("deal")) == (1, 1)


async def test_one_seat_taken_twice_at_once_has_one_owner(site):
    host = await site.open_table(seats=2)
    path = f"/api/invites/{host.invites[0]['code']}"
    answers = await asyncio.gather(*(site.post(path, name=name) for name in ("East", "West")))
    won, lost = sorted(answers, key=lambda answer: answer.status_code)
    assert refusal(lost) == (409, "seat-taken")
    assert "Ask the host for a new link" in lost.json()["error"]["message"]
    assert (await Player(site, won.json()).snapshot())["version"] == 1


async def test_the_host_can_seat_a_computer_instead(site):
    host = await site.open_table(seats=2, name="robin")
    (await host.post("/seats/1/computer")).raise_for_status()
    seen = await host.snapshot()
    assert (seen["phase"], names(seen)) == ("playing", ["robin", "Sage"])
    assert refusal(await site.post(f"/api/invites/{host.invites[0]['code']}"))[1] == "seat-taken"


async def test_a_seat_taken_back_shuts_out_its_holder_and_keeps_its_hand(site):
    host = await site.open_table(seats=2, name="North")
    guest = await site.sit(host.invites[0], name="East")
    hand, stream = (await guest.snapshot())["zones"]["hand-1"], await guest.stream()

    [link] = (await host.request("DELETE", "/seats/1")).json()["invites"]
    assert await stream.ended() == ("closed", {"reason": "unseated"})
    assert refusal(await guest.request("GET")) == (401, "not-seated")
    old_link = await site.post(f"/api/invites/{host.invites[0]['code']}")
    assert refusal(old_link) == (404, "no-such-invite")

    seen = await (await site.sit(link, name="West")).snapshot()
    assert (seen["version"], seen["zones"]["hand-1"]) == (1, hand)
    told = [line["text"] for line in seen["lines"]]
    assert told[-2:] == ["North frees East's seat.", "You sit down."]


@pytest.mark.parametrize(
    ("method", "path"), [("DELETE", ""), ("DELETE", "/seats/0"), ("POST", "/seats/2/computer")]
)
async def test_only_the_host_arranges_seats_and_closes_the_table(site, method, path):
    guest = await site.sit((await site.open_table(seats=3)).invites[0])
    assert refusal(await guest.request(method, path)) == (403, "not-allowed")


async def test_nobody_passes_for_another_seat_or_for_the_table(site):
    host = await site.open_table(name="North")
    for invite, name in zip(host.invites, ["nor\u200bth", "You", "North"], strict=True):
        await site.sit(invite, name=name)
    assert names(await host.snapshot()) == ["North", "nor\u200bth 2", "You 2", "North 3"]


async def test_one_browser_holds_two_seats_by_a_lasting_cookie(site):
    async with httpx2.AsyncClient(base_url=site.url, trust_env=False) as browser:
        opened = await browser.post("/api/tables", json={"game": "snorum", "seats": 2})
        for part in ("HttpOnly", "SameSite=lax", "Max-Age="):
            assert part in opened.headers["set-cookie"]
        path = f"/api/tables/{opened.json()['table']}"
        assert (await browser.get(path)).json()["you"] == 0
        await browser.post(f"/api/invites/{opened.json()['invites'][0]['code']}")
        for seat in (0, 1):
            assert (await browser.get(path, params={"seat": seat})).json()["you"] == seat
        assert refusal(await browser.get(path)) == (400, "bad-request")


async def test_play_again_pressed_by_all_deals_once_and_keeps_the_chat(site):
    players = await site.full_table(seats=3)
    await players[0].post("/chat", text="Good luck")
    await players[0].post("/again")
    assert (await players[0].snapshot())["version"] == 1
    over = await play_on(players)

    answers = await asyncio.gather(*(player.post("/again") for player in players[:2] * 2))
    assert {answer.status_code for answer in answers} == {200}
    asleep = await players[2].snapshot()
    assert (asleep["version"], asleep["phase"]) == (over["version"] + 1, "playing")
    assert (asleep["waiting_for"], asleep["zones"]["hand-1"]["count"]) == ([1], 18)
    assert "result" not in asleep
    assert "Good luck" in [line["text"] for line in asleep["lines"]]
