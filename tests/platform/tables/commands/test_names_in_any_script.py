"""A name is counted, cut and ordered as its reader sees it."""

import pytest

from rig.evenings import done, seat_key
from rig.players import Player, refusal
from rig.reading import read

FAMILY = "👨‍👩‍👧‍👦"
HEBREW = ["אבי", "בני", "גלי"]


def apart(name):
    return f"\u2068{name}\u2069"


@pytest.mark.parametrize("letter", [FAMILY, "🇵🇱", "कि", "e\u0301"])
async def test_a_name_is_counted_and_cut_by_its_letters(site, letter):
    made = await site.post("/api/tables", game="snorum", seats=3, name=letter * 24)
    host = Player(site, made.json())
    too_long = await site.post(f"/api/invites/{host.invites[0]['code']}", name=letter * 25)
    assert refusal(too_long) == (400, "bad-request") and "not 25" in too_long.text
    await site.sit(host.invites[0], name=letter * 24)
    assert (await seat_key(host, "name"))[:2] == [letter * 24, letter * 21 + " 2"]
    front = await read(site, "/", made)
    assert f"with {letter * 10}…" in front.words and f">{letter.upper()}</span>" in front.html


async def test_a_pile_of_accents_is_not_one_letter(site):
    made = await site.post("/api/tables", game="snorum", seats=2, name="Z" + "\u0301" * 500)
    assert refusal(made) == (400, "bad-request")


async def test_right_to_left_names_keep_their_order(site):
    made = await site.post("/api/tables", game="fan-tan", seats=5, name=HEBREW[0])
    host = Player(site, made.json())
    guests = [await site.sit(host.invites[n], name=name) for n, name in enumerate(HEBREW[1:])]
    first, second, third = map(apart, HEBREW)
    link = await read(site, f"/s/{host.invites[2]['code']}")
    assert f"{first}, {second} and {third} are at the table" in link.words
    assert f"with {second} and {third}" in (await read(site, "/", made)).words
    assert first in (await guests[0].post("/start")).json()["error"]["message"]
    await done(guests[0], "/name", name="דנה")
    said = (await host.snapshot())["lines"][-1]["text"]
    assert said == f"“{second}” is now called “{apart('דנה')}”."
