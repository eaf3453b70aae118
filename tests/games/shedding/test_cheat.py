import json

import pytest

from cardhall.games.cheat.rules import State
from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import PACK, Rank, cards
from rig.deals import hand_sizes, hands, held, make, offered, refused, why_refused
from rig.games import stacked
from rig.players import refusal

CHEAT = load_game("cheat")


def position(*held, **more):
    held = held or ("AC AH 7D 9S KD", "2C 5D 8H", "3D 3S 6C")
    return Match(CHEAT, len(held), state=State(hands(*held), **more))


def test_any_one_to_four_cards_may_be_laid_in_any_order():
    match = position()
    assert match.moves(0) == ["lay:AC"]
    for move in ("lay", "lay:", "lay:AC,AH,7D,9S,KD"):
        assert why_refused(match, 0, move) == "Choose 1 to 4 of the bright cards."
    for move in ("lay:2C", "lay:AC,AC", "lay:banana"):
        assert why_refused(match, 0, move) == "Only the bright cards can be used for that move."
    refused(match, 0, "pass")
    match.play(0, "lay:KD,AC,9S")
    assert (held(match, 0), match.lines(1)) == (["AH", "7D"], ["Seat 0 claims 3 aces."])


def test_a_hand_of_fifty_is_one_move_and_a_small_view():
    match = position(" ".join(PACK[:50]), "QS", "KS")
    assert len(match.moves(0)) == 1
    assert len(json.dumps(match.view(0))) < 3000


def test_aces_follow_kings():
    match = position(last=Rank.QUEEN)
    make(match, "lay:KD lay:2C")
    assert match.lines(2) == ["Seat 0 claims one king.", "Seat 1 claims one ace."]


@pytest.mark.parametrize(("laid", "sizes"), [("AC,AH", [3, 3, 7]), ("AC,7D", [7, 3, 3])])
def test_whoever_was_wrong_picks_up_and_the_next_seat_goes_on(laid, sizes):
    match = position(pile=cards("QC JC"))
    match.play(0, f"lay:{laid}")
    assert offered(match) == {1: ["lay:2C", "cheat"], 2: ["cheat"]}
    match.play(2, "cheat")
    assert (hand_sizes(match), offered(match)) == (sizes, {1: ["lay:2C"]})
    assert "twos" in match.view(1)["status"]
    # Only the claim is shown, and only the seat that picks up sees the rest.
    seen = repr([match.view(1), match.lines(1)])
    assert all(card in seen for card in laid.split(","))
    assert not any(word in seen for word in ("QC", "JC", "queen", "jack"))


@pytest.mark.parametrize(
    ("card", "answers", "winners"),
    [("7D", "accept accept", [0]), ("AC", "accept cheat", [0]), ("7D", "accept cheat", None)],
)
def test_last_cards_wait_for_everybody_to_call_or_accept(card, answers, winners):
    match = position(card, "2C", "3D")
    match.play(0, f"lay:{card}")
    assert offered(match) == {1: ["cheat", "accept"], 2: ["cheat", "accept"]}
    make(match, answers)
    assert (match.result and match.result.winners) == winners


def test_after_500_claims_the_fewest_cards_win():
    match = position(claims=499)
    make(match, "lay:AC,AH")
    assert match.result.winners == [0, 1, 2]


def test_near_ranks_wrap_round_and_any_may_start_a_pile():
    match = position(near=True)
    make(match, "rank:13 lay-13:KD")
    assert match.moves(1) == ["lay-12:2C", "lay-13:2C", "lay-1:2C", "cheat"]


def test_the_same_rank_falls_to_the_next_seat_until_all_have_passed():
    match = position(may_pass=True)
    make(match, "pass pass")
    assert "aces" in match.view(2)["status"]
    make(match, "pass")
    assert "twos" in match.view(0)["status"]


def test_a_true_claim_stays_true_after_everybody_has_passed():
    match = position(may_pass=True)
    make(match, "lay:AC pass pass pass")
    match.play(1, "cheat")
    assert match.lines(0)[-1] == "It was true! Seat 1 picks up 1 card."
    assert "threes" in match.view(1)["status"]


async def test_a_call_on_a_covered_claim_is_too_late_and_costs_nothing(open_site):
    site = await open_site(games=[stacked("cheat", " ".join(PACK))])
    first, second, third = await site.full_table("cheat", 3)
    await first.move("lay:4C")
    seen = await third.snapshot()
    await second.move("lay:2C")
    assert refusal(await third.move("cheat", seen["version"])) == (409, "too-late")
    assert (await third.snapshot())["zones"]["hand-2"] == seen["zones"]["hand-2"]


async def test_a_computer_leaves_time_to_call_before_it_covers_a_claim(open_site):
    site = await open_site(games=[stacked("cheat", " ".join(PACK))])
    host = await site.open_table("cheat", 3, computers=2)
    stream = await host.stream()
    await host.move("lay:AC")
    began = site.clock.monotonic()
    await stream.until(
        lambda seen: any("claims" in line["text"] for line in seen["lines"]),
        lambda: site.clock.advance(0.25),
    )
    assert site.clock.monotonic() - began >= 3
