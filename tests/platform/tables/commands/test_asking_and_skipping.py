"""Asking why a card can't be played, and skipping a race that only computers are left in."""

import copy

from cardhall.platform.api import load_game
from cardhall.shared_cards import PACK
from rig.evenings import done
from rig.games import stacked
from rig.players import refusal
from rig.races import one_pile_from


async def reason(player, card):
    return (
        (await player.request("GET", f"/why-not?card={card}")).raise_for_status().json()["reason"]
    )


async def test_a_reason_is_given_only_about_a_card_that_the_seat_sees(open_site):
    site = await open_site(games=[stacked("snorum", PACK)])
    assert "not been dealt" in await reason(await site.open_table(), "AC")
    leader, other = await site.full_table(seats=2)
    own = (await other.snapshot())["zones"]["hand-1"]["cards"][0]["card"]
    assert "turn" in await reason(other, own)
    assert await reason(other, "AC") == await reason(other, "joker") == "You don't have that card."
    assert await reason(leader, "AC") == "You can play that card now."
    assert refusal(await other.request("GET", "/why-not")) == (400, "bad-request")


async def test_a_fault_in_a_reason_costs_only_the_reason(open_site, caplog):
    game = copy.copy(load_game("snorum"))
    game.why_not = lambda *_: 1 / 0
    players = await (await open_site(games=[game])).full_table(seats=2)
    seen = await players[1 - (await players[0].snapshot())["waiting_for"][0]].snapshot()
    card = seen["zones"][f"hand-{seen['you']}"]["cards"][0]["card"]
    assert await reason(players[seen["you"]], card) == "You can't play that card now."
    assert "ZeroDivisionError" in caplog.text


async def test_somebody_who_is_out_can_skip_to_the_end(open_site, interlude):
    game = one_pile_from("slapjack", ["2C", "3C JC 4D 5D", "6C 7C JD 8D"])
    site = await open_site(games=[game])
    host = await site.open_table("slapjack", 3, computers=2)
    assert refusal(await host.post("/skip")) == (403, "not-allowed")
    stream = await host.stream()
    for move in "turn", "slap":  # A wrong slap with no card to pay puts them out.
        (await host.move(move)).raise_for_status()
    await stream.until(lambda seen: seen.get("can_skip"))
    await stream.until(lambda seen: seen["moves"], lambda: site.clock.advance(0.5))
    assert stream.snapshot["can_skip"]
    await done(host, "/pause")
    assert (await host.snapshot())["paused_by"] == 0
    for _ in range(2):
        await done(host, "/skip")
    await interlude(site)
    # The clock stands still from here on.
    seen = await (await host.stream()).until(lambda seen: seen["phase"] == "over")
    assert seen["result"]["winners"] in ([1], [2]) and "can_skip" not in seen
    await done(host, "/again")
    assert "can_skip" not in await host.snapshot()
