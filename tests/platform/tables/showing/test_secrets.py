import re
import sqlite3
from contextlib import closing
from pathlib import Path

from cardhall.shared_cards import PACK
from rig.games import stacked
from rig.players import Player, play_on, refusal


async def record(open_site, pack):
    """All that seat 0 receives while the first run is played, with its random names blanked."""
    site = await open_site(games=[stacked("snorum", pack)])
    opened = await site.post("/api/tables", game="snorum", seats=4)
    north = Player(site, opened.json())
    players = [north] + [await site.sit(invite) for invite in north.invites]
    stream = await north.stream()
    await play_on(players, moves=5)
    await stream.until(lambda seen: seen["version"] == 6)
    cookie = {"Cookie": f"cardhall={opened.cookies['cardhall']}"}
    page = await site.http.get(f"{site.url}/t/{north.table}?seat=0", headers=cookie)
    received = [
        [event for event in stream.events if event[0] != "ping"],
        (await north.stream()).events[0],
        page.raise_for_status().text,
        [(await north.move(card)).text for card in PACK if card not in PACK[::4]],
    ]
    return repr(received).replace(north.table, "TABLE").replace(site.url, "SITE")


def swapped(one, other):
    return [{one: other, other: one}.get(card, card) for card in PACK]


async def test_swapping_two_unseen_cards_changes_nothing_that_a_seat_receives(open_site):
    original = await record(open_site, PACK)
    assert await record(open_site, swapped("QS", "JS")) == original
    assert await record(open_site, swapped("2C", "3C")) != original


async def test_every_deal_differs_and_no_seed_can_be_chosen_or_seen(site):
    seen = []
    for _ in range(2):
        for _ in range(5):
            players = await site.full_table(seats=2, seed="mine", pack=list(PACK))
            stream = await players[0].stream()
            seen.append(stream.snapshot)
        await play_on(players)
        await players[0].post("/again")
        seen.append(await stream.until(lambda now: now["deal"] == 2))
        await site.restart()
    assert len({repr(snapshot["zones"]["hand-0"]) for snapshot in seen}) == 12
    with closing(sqlite3.connect(site.settings.database)) as database:
        seeds = re.findall(r'"seed":"([0-9a-f]{64})"', "".join(database.iterdump()))
    assert len(set(seeds)) == 12
    assert not any(seed in repr([stream.events for stream in site.streams]) for seed in seeds)


async def test_a_table_shows_nothing_without_its_own_token(site):
    host, other = await site.open_table(computers=3), await site.open_table(computers=3)
    for path in ("", "/events"):
        bare = await site.http.get(f"{site.url}/api/tables/{host.table}{path}")
        assert refusal(bare) == (401, "not-seated")
        for token in (host.token[:-1], other.token):
            stranger = Player(site, {"table": host.table, "seat": 0, "token": token})
            assert refusal(await stranger.request("GET", path)) == (401, "not-seated")
    assert refusal(await host.request("GET", "?seat=1")) == (401, "not-seated")


async def test_tokens_are_stored_only_as_hashes(site):
    opened = await site.post("/api/tables", game="snorum", seats=2)
    await site.stop()
    stored = Path(site.settings.database).read_bytes()
    assert opened.json()["table"].encode() in stored
    for token in (opened.json()["token"], opened.cookies["cardhall"]):
        assert token.encode() not in stored


async def test_another_sites_page_cannot_change_anything(site):
    url, body = f"{site.url}/api/tables", {"game": "snorum", "seats": 2}
    for headers in (
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert refusal(await site.http.post(url, json=body, headers=headers)) == (
            403,
            "not-allowed",
        )
    assert (await site.http.post(url, json=body, headers={"Origin": site.url})).status_code == 201
