"""A drawn card is told to the drawer alone, however the table is read."""

import re

from cardhall.shared_cards import PACK, Card
from rig.games import stacked
from rig.players import Player
from rig.reading import read

DRAWN = Card("QS")
REST = [card for card in PACK if card != DRAWN]
# Fifteen cards are dealt and one starts the pile, so the next is the top of the stock.
STACKED = [*REST[:16], DRAWN, *REST[16:]]


def names_the_card(received):
    return bool(re.search(rf"{DRAWN.name}|['\"]{DRAWN}['\"]", str(received)))


async def test_only_the_drawer_is_told_which_card_live_and_after_a_reload(open_site):
    site = await open_site(games=[stacked("crazy-eights", STACKED)])
    seated = [await site.post("/api/tables", game="crazy-eights", seats=3, name="North")]
    for invite in seated[0].json()["invites"]:
        seated.append(await site.post(f"/api/invites/{invite['code']}"))
    players = [Player(site, response.json()) for response in seated]
    streams = [await player.stream() for player in players]
    assert not any(names_the_card(stream.events) for stream in streams)

    def check(received):
        assert [names_the_card(each) for each in received] == [True, False, False]
        told = ["You draw the queen of spades.", *["North draws a card."] * 2]
        for each, line in zip(received, told, strict=True):
            assert {line for line in told if line in str(each)} == {line}

    async def reload():
        check([await player.snapshot() for player in players])
        check([(await player.stream()).events for player in players])
        pages = [
            await read(site, f"/t/{player.table}?seat={player.seat}", browser)
            for player, browser in zip(players, seated, strict=True)
        ]
        # Every page carries a picture of each card in the pack.
        check([re.sub(r"(?s)<symbol.*?</symbol>", "", page.html) for page in pages])

    (await players[0].move("draw")).raise_for_status()
    for stream in streams:
        await stream.until(lambda seen: seen["zones"]["hand-0"]["count"] == 6)
    check([stream.events for stream in streams])
    await reload()
    await site.restart()
    await reload()
