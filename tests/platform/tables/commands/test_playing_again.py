import asyncio

import pytest

from rig.evenings import done, seat_key
from rig.games import seeded
from rig.players import play_on, refusal


@pytest.fixture
async def players(open_site):
    """Three people whose game is over."""
    site = await open_site(games=[seeded("snorum", 1)])
    players = await site.full_table(seats=3)
    await done(players[1], "/chat", text="Good game")
    await play_on(players)
    return players


async def test_all_press_at_once_and_one_game_is_dealt(players, interlude):
    before = await players[0].snapshot()
    streams = [await player.stream() for player in players]
    games = ("hearts", "crazy-eights", "snap")
    presses = zip(players, games, strict=True)
    await asyncio.gather(*(done(player, "/again", game=game) for player, game in presses))
    for player, stream in zip(players, streams, strict=True):
        live = await stream.until(lambda seen: seen["phase"] == "playing")
        assert live | {"lines": 0} == await player.snapshot() | {"lines": 0}
    await interlude(players[0].site)
    seen = await players[2].snapshot()
    assert (seen["game"], seen["deal"]) == (live["game"], before["deal"] + 1)
    assert [line["text"] for line in seen["lines"] if line["kind"] == "chat"] == ["Good game"]


async def test_seats_grow_and_shrink_to_fit_the_game(site, interlude):
    host, gone, guest = await site.full_table(seats=3)
    await play_on([host, gone, guest])
    assert refusal(await host.post("/again", game="beggar-my-neighbour")) == (400, "bad-request")
    await done(gone, "/leave")
    await done(guest, "/again", game="beggar-my-neighbour")
    await interlude(site)
    assert (await seat_key(guest, "kind"), (await guest.snapshot())["you"]) == (["person"] * 2, 1)
    pair = await site.full_table(seats=2)
    await play_on(pair)
    await done(pair[1], "/again", game="hearts")
    await interlude(site)
    assert await seat_key(pair[0], "kind") == ["person", "person", "computer", "computer"]


async def test_house_rules_can_change_between_games(players, interlude):
    host = players[0]
    games = (await host.site.http.get(f"{host.site.url}/api/games")).json()["games"]
    game, switch = next(
        (game, option)
        for game in games
        for option in game["options"]
        if option["kind"] == "switch" and game["seats"]["max"] >= 3
    )
    await done(host, "/again", game=game["id"], options={switch["id"]: not switch["default"]})
    await interlude(host.site)
    assert (await host.snapshot())["options"][switch["id"]] is not switch["default"]


async def test_a_move_from_the_old_game_is_too_late(players, interlude):
    old = (await players[0].snapshot())["version"]
    await done(players[0], "/again", game="crazy-eights")
    await interlude(players[0].site)
    leader = players[(await players[0].snapshot())["waiting_for"][0]]
    move = (await leader.snapshot())["moves"][0]["id"]
    assert refusal(await leader.move(move, old)) == (409, "too-late")
    (await leader.move(move)).raise_for_status()


@pytest.mark.parametrize("how", ["invited", "closed up"])
async def test_a_seats_new_holder_never_reads_its_private_lines(open_site, how, interlude):
    site = await open_site(games=[seeded("crazy-eights", 1)])
    first, second, third = players = await site.full_table("crazy-eights", 3)
    await play_on([first], 1)
    await second.move("draw")
    [secret] = [
        line for line in (await second.snapshot())["lines"] if "You draw the" in line["text"]
    ]
    if how == "invited":
        taken = await first.request("DELETE", "/seats/1")
        holder = await site.sit(taken.json()["invites"][0])
    else:
        holder = third
        await play_on(players)
        await done(second, "/leave")
        await done(first, "/again", seats=2)
    await interlude(site)
    seen = await holder.snapshot()
    assert seen["you"] == 1
    numbers = [line["n"] for line in seen["lines"]]
    assert numbers[0] < secret["n"]
    assert secret["n"] not in numbers


async def test_a_replay_shows_every_hand_once_the_game_is_over(players, interlude):
    guest = players[1]
    await interlude(guest.site)
    final = await guest.snapshot()
    steps = final["version"] - 1
    for step in (steps, *range(steps + 1)):
        seen = (await guest.request("GET", f"/replay?step={step}")).json()
        hands = [zone for zone in seen["zones"].values() if zone["kind"] == "hand"]
        assert [len(hand.get("cards", [])) for hand in hands] == [hand["count"] for hand in hands]
        assert (len(hands), seen["step"], seen["steps"], seen["moves"]) == (3, step, steps, [])
        assert seen.get("result") == (final["result"] if step == steps else None)
    for step in (-1, steps + 1, "", "one", 1.5, "9" * 5000):
        assert refusal(await guest.request("GET", f"/replay?step={step}")) == (400, "bad-request")


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ({"game": "nothing"}, (404, "no-such-game")),
        *(({"seats": seats}, (400, "bad-request")) for seats in (-1, 2, 5, 10**30, "3", True)),
        ({"options": {"nothing": 1}}, (400, "bad-request")),
        ({"options": []}, (400, "bad-request")),
    ],
)
async def test_a_bad_choice_changes_nothing(players, body, error):
    before = await players[0].snapshot()
    assert refusal(await players[0].post("/again", **body)) == error
    assert await players[0].snapshot() == before
