"""Looking back in a game, and the refusal of a selection."""

from rig.evenings import watcher_of
from rig.games import seeded
from rig.players import finish_deal, play_on, refusal


async def recap(player):
    return (await player.request("GET", "/recap")).raise_for_status().json()


async def test_the_last_trick_outlasts_the_next_lead_but_not_its_deal(site, interlude):
    players = await site.full_table("oh-hell", 3, options={"cards": 3})
    await play_on(players, 3 + 2)
    assert await recap(players[0]) == {"deals": []}
    taken = (await play_on(players, 1))["zones"]["trick"]
    await play_on(players, 2)
    await interlude(site)
    expected = {"deals": [], "trick": {"seat": taken["seat"], "cards": taken["cards"]}}
    assert await recap(players[1]) == await recap(await watcher_of(players[0])) == expected

    deals = []
    for _ in range(2):
        deals.append((await finish_deal(players))["summary"]["scores"])
        await players[0].move("next")
        assert await recap(players[2]) == {"deals": deals}


async def test_a_game_of_chips_is_recorded_in_chips(site):
    players = await site.full_table("newmarket", 3)
    summary = (await finish_deal(players))["summary"]
    assert (await recap(players[0]))["deals"] == [summary["columns"][-1]["values"]]


async def test_a_bad_amount_or_selection_is_refused_in_words_and_changes_nothing(open_site):
    site = await open_site(games=[seeded("cheat", 1)])
    for game, move, why in [
        ("spades", "bid:14", "Choose a number from 0 to 13."),
        ("spades", "bid:٣", "Choose a number from 0 to 13."),
        ("cheat", "lay:JK", "Only the bright cards can be used for that move."),
    ]:
        first, *_ = await site.full_table(game, 4)
        answer = await first.move(move)
        assert (refusal(answer)[1], answer.json()["error"]["message"]) == ("illegal-move", why)
        assert (await first.snapshot())["version"] == 1
