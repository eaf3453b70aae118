"""What has happened keeps the names that it had, and the last game can still be replayed."""

import pytest

from cardhall.platform.api import Game, Move, Result, Zone
from cardhall.platform.tables.state.history import CHECKPOINT_EVERY
from rig.evenings import done
from rig.players import Player, play_on, refusal
from rig.reading import read


class Relay(Game):
    """Seats count in turn, and the last to count wins."""

    id, name, blurb, seats = "relay", "Relay", "Count.", (2, 3)
    length, played = 5, 0

    def deal(self, house):
        return 0, house.seats

    def moves(self, state, seat):
        count, seats = state
        return [Move("count")] if count % seats == seat else []

    def play(self, state, seat, move, house):
        self.played += 1
        house.say("count", "{seat} [counts|count].", seat=seat)
        house.say("total", "That makes {total}.", total=state[0] + 1)
        return state[0] + 1, state[1]

    def layout(self, state):
        return [Zone.row("row", ())]

    def result(self, state):
        count, seats = state
        return Result([(count - 1) % seats], [0] * seats) if count == self.length else None


@pytest.fixture
async def players(open_site):
    """Ada, Bo and Cy, after a game that Bo has won."""
    site = await open_site(games=[Relay()], rate_limits=False)
    made = await site.post("/api/tables", game="relay", seats=3, name="Ada")
    host = Player(site, made.json())
    host.browser = made
    guests = [await site.sit(host.invites[n], name=name) for n, name in enumerate(["Bo", "Cy"])]
    await play_on([host, *guests])
    return host, *guests


async def replay(player, query):
    return (await player.request("GET", f"/replay?{query}")).raise_for_status().json()


def names(seats):
    return [seat["name"] for seat in seats]


async def test_a_winner_who_leaves_is_still_the_winner(players, interlude):
    ada, bo, _ = players
    stream = await ada.stream()
    await done(bo, "/leave")
    streamed = await stream.until(lambda seen: seen["seats"][1]["kind"] == "computer")
    await interlude(ada.site)
    for seen in streamed, await ada.snapshot():
        assert (seen["status"], seen["result"]["headline"]) == ("Bo wins.", "Bo wins")
        assert names(seen["result"]["players"]) == ["Ada", "Bo", "Cy"]
    last = await replay(ada, "step=5")
    assert (names(last["seats"]), last["told"][0]) == (["Ada", "Bo", "Cy"], "Bo counts.")
    assert "with Bo and Cy" in (words := (await read(ada.site, "/", ada.browser)).words)
    assert "Bo won" in words


async def test_whoever_takes_the_winners_seat_is_not_told_that_they_won(players, interlude):
    ada, *_ = players
    invites = (await ada.request("DELETE", "/seats/1")).json()["invites"]
    newcomer = await ada.site.sit(invites[0], name="Di")
    await interlude(ada.site)
    seen = await newcomer.snapshot()
    assert (seen["you"], seen["status"]) == (1, "Bo wins.")
    last = await replay(newcomer, "step=5")
    assert "you" not in last and last["result"]["headline"] == "Bo wins"


async def test_old_lines_keep_their_subject_when_the_seats_close_up(players, interlude):
    ada, bo, cy = players
    await done(bo, "/leave")
    before = (await cy.snapshot())["lines"]
    await done(ada, "/again", seats=2)
    await interlude(ada.site)
    after = (await cy.snapshot())["lines"][: len(before)]
    assert [line["text"] for line in after] == [line["text"] for line in before]
    counted = {line["text"]: line.get("seat") for line in after if line["kind"] == "count"}
    assert counted == {"Ada counts.": 0, "Bo counts.": None, "You count.": 1}


async def test_a_replay_names_whoever_made_each_move(players):
    ada, bo, cy = players
    await done(ada, "/again")
    await play_on(players, 2)
    await done(bo, "/name", name="Bea")
    await play_on(players)
    told = [(await replay(cy, f"step={step}"))["told"][0] for step in (2, 5)]
    assert told == ["Bo counts.", "Bea counts."]


async def test_the_last_game_can_be_replayed_during_the_next(players, interlude):
    ada, bo, cy = players
    final = await replay(cy, "step=5")
    await done(bo, "/again", game="snorum")
    await interlude(ada.site)
    seen = await cy.snapshot()
    assert (seen["phase"], seen["last_game"]) == ("playing", {"deal": 1, "name": "Relay"})
    assert "Bo starts a new game." in [line["text"] for line in seen["lines"] if "notice" in line]
    assert await replay(cy, "step=5") == await replay(cy, "step=5&deal=1") == final
    await play_on(players)
    assert (await replay(cy, "step=0"))["game"] == "snorum"
    assert refusal(await cy.request("GET", "/replay?step=0&deal=1")) == (409, "too-late")


async def test_no_step_of_a_long_replay_plays_the_whole_game_again(open_site):
    game = Relay()
    game.length = 2 * CHECKPOINT_EVERY + 10
    players = await (await open_site(games=[game], rate_limits=False)).full_table("relay", 2)
    for count in range(game.length):
        (await players[count % 2].move("count", count + 1)).raise_for_status()
    for step in game.length, CHECKPOINT_EVERY, CHECKPOINT_EVERY - 1:
        game.played = 0
        assert (await replay(players[0], f"step={step}"))["told"][1] == f"That makes {step}."
        assert game.played < CHECKPOINT_EVERY


async def test_the_lines_of_one_move_are_a_group(players):
    *_, counted, total, result = (await players[0].snapshot())["lines"]
    assert "group" not in counted
    assert total["group"] == result["group"] == counted["n"]


async def test_a_freed_seat_is_filled_when_the_next_game_is_given_its_seats(players):
    ada, *_ = players
    await ada.request("DELETE", "/seats/1")
    await done(ada, "/again", seats=3)
    kinds = [seat["kind"] for seat in (await ada.snapshot())["seats"]]
    assert kinds == ["person", "computer", "person"]


async def test_recent_tables_are_the_most_lately_used(players):
    ada, *_ = players
    site, cookie = ada.site, {"Cookie": f"cardhall={ada.browser.cookies['cardhall']}"}
    for _ in range(25):
        site.clock.advance(1)
        body = {"game": "snorum", "seats": 2}
        await site.http.post(site.url + "/api/tables", json=body, headers=cookie)
    assert ada.table not in (await read(site, "/", ada.browser)).html
    site.clock.advance(1)
    await done(ada, "/chat", text="Back again")
    tables = [link for link in (await read(site, "/", ada.browser)).links.values() if "/t/" in link]
    assert tables[0] == f"/t/{ada.table}?seat=0"


async def test_a_summary_keeps_the_names_of_its_deal(site, interlude):
    players = await site.full_table("newmarket", 3)
    while "summary" not in (before := await play_on(players, 1)):
        pass
    for leaver in players[1:]:
        await done(leaver, "/leave")
    await interlude(site)
    seen = await players[0].snapshot()
    names = [player["name"] for player in seen["summary"].pop("players")]
    assert names == [seat["name"] for seat in before["seats"]]
    assert (seen["summary"], seen["moves"]) == (before["summary"], before["moves"])
