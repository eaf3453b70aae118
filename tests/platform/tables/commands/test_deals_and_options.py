import asyncio

import pytest

from rig.players import play_on, refusal
from rig.waiting import work_done


async def to_the_summary(players):
    while "summary" not in (seen := await players[0].snapshot()):
        await play_on(players, moves=1)
    return seen


async def test_a_games_options_are_described(site):
    games = (await site.http.get(f"{site.url}/api/games")).json()["games"]
    deals, ace_low, *_ = next(game for game in games if game["id"] == "newmarket")["options"]
    assert (deals["id"], deals["kind"], deals["default"]) == ("deals", "number", None)
    assert (ace_low["label"], ace_low["kind"]) == ("Aces are low", "switch")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"deals": 0}, "whole number from 1"),
        ({"deals": 1.5}, "whole number from 1"),
        ({"deals": True}, "whole number from 1"),
        ({"deals": 10**18}, "from 1 to"),
        ({"ace_low": "yes"}, "true or false"),
        ({"aces_low": True}, "It has deals, ace_low"),
    ],
)
async def test_a_bad_option_is_refused_with_its_cause(site, options, cause):
    answer = await site.post("/api/tables", game="newmarket", seats=3, options=options)
    assert refusal(answer) == (400, "bad-request")
    assert cause in answer.json()["error"]["message"]


async def test_seats_that_stake_at_once_are_none_of_them_late(site):
    players = await site.full_table("newmarket", 4)
    answers = await asyncio.gather(*(player.move("stake:KC", seen=1) for player in players))
    assert sorted(answer.json()["version"] for answer in answers) == [2, 3, 4, 5]
    zones = (await players[0].snapshot())["zones"]
    assert [zones[name]["chips"] for name in ("horse-KC", "kitty", "chips-2")] == [4, 4, 98]


async def test_the_next_deal_comes_once_and_keeps_its_options_over_a_restart(site):
    players = await site.full_table("michigan", 3, options={"deals": 2})
    between = await to_the_summary(players)
    assert (between["phase"], between["summary"]["headline"]) == ("playing", "After deal 1 of 2")
    await site.restart()
    answers = await asyncio.gather(*(each.move("next", between["version"]) for each in players))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409]

    seen = await players[0].snapshot()
    assert (seen["deal"], seen["progress"], seen["waiting_for"]) == (2, "Deal 2 of 2", [1])
    assert sum((await play_on(players))["result"]["scores"]) == 0
    await players[0].post("/again")
    assert (await players[0].snapshot())["waiting_for"] == [2]


async def test_computers_leave_the_next_deal_to_a_person(site):
    host = await site.open_table("michigan", 3, computers=2)
    stream = await host.stream()
    while True:
        seen = await stream.until(lambda seen: seen["moves"], lambda: site.clock.advance(1))
        if "summary" in seen:
            break
        await host.move(seen["moves"][0]["id"], seen["version"])
        await stream.until(lambda now, then=seen: now["version"] > then["version"])
    site.clock.advance(60)
    await work_done()
    assert (await host.snapshot())["version"] == seen["version"]


async def test_a_refusal_names_the_house_rule_that_it_is_about(site):
    refused = await site.post("/api/tables", game="newmarket", seats=4, options={"deals": 0})
    assert refused.json()["error"]["option"] == "deals"
