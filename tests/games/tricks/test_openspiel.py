"""Random deals of Spades, Oh Hell and Euchre have the same moves and scores as OpenSpiel's."""

from random import Random

import pytest

from cardhall.games.euchre.state import SHORT_PACK
from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import PACK
from rig.deals import amounts, ending, offered
from rig.openspiel import Judge
from rig.soak import count

SEEDS = range(count(usual=40, soak=2000))
BIDS = {"Nil": "bid:0"} | {str(bid): f"bid:{bid}" for bid in range(18)}


def turn(match):
    [(seat, moves)] = offered(match).items()
    if moves[0].startswith("bid:"):
        return seat, [f"bid:{bid}" for bid in amounts(match, seat)]
    return seat, moves


def test_spades():
    for seed in SEEDS:
        random = Random(seed)
        pack = random.sample(PACK, 52)
        match = Match(load_game("spades"), 4, options={"nil_helps": True}, pack=pack)
        judge = Judge("spades", names=BIDS)
        judge.play(*pack)
        while not judge.is_over:
            seat, moves = turn(match)
            # It never counts spades as broken, though it plays a spade lead that it is given.
            extra = set(moves) - set(judge.legal)
            assert (seat, set(judge.legal)) == (judge.seat, set(moves) - extra)
            assert all(card.endswith("S") for card in extra)
            assert not extra or any("broken" in line for line in match.lines(None))
            move = random.choice(moves[:5] if "bid" in moves[0] else sorted(judge.legal))
            match.play(seat, move)
            judge.play(move)
        assert ending(match)["scores"] == judge.state.returns()


@pytest.mark.parametrize("scoring", ["tricks", "penalty"])
def test_oh_hell(scoring):
    for seed in SEEDS:
        random, seats = Random(seed), 3 + seed % 5
        pack, size = random.sample(PACK, 52), random.randint(1, 51 // seats)
        match = Match(load_game("oh-hell"), seats, None, {"cards": size, "scoring": scoring}, pack)
        rules = {"players": seats, "num_tricks_fixed": size, "off_bid_penalty": scoring != "tricks"}
        judge = Judge("oh_hell", rules, BIDS)
        judge.state.apply_action(size)
        judge.state.apply_action(seats - 1)
        # It deals to seat 0 first, whoever is the dealer.
        judge.play(*pack[: size * seats + 1])
        while not judge.is_over:
            seat, moves = turn(match)
            assert (seat, set(moves)) == (judge.seat, set(judge.legal))
            match.play(seat, move := random.choice(moves))
            judge.play(move)
        assert ending(match)["scores"] == judge.state.returns()


@pytest.mark.parametrize("stick", [True, False])
def test_euchre(stick):
    names = {"Pass": "pass", "Alone": "alone", "Partner": "partner"}
    names |= {suit: f"call:{suit[0]}" for suit in ("Clubs", "Diamonds", "Hearts", "Spades")}
    for seed in SEEDS:
        random = Random(seed)
        pack = random.sample(SHORT_PACK, 24)
        match = Match(load_game("euchre"), 4, options={"stick_the_dealer": stick}, pack=pack)
        judge = Judge("euchre", {"stick_the_dealer": stick}, names)
        judge.state.apply_action(3)
        judge.play(*(pack[round + seat] for round in range(0, 20, 4) for seat in (3, 0, 1, 2)))
        judge.play(pack[20])
        while not judge.is_over:
            seat, moves = turn(match)
            theirs = {
                m.removeprefix("discard:").replace("order", f"call:{pack[20].suit}"): m
                for m in moves
            }
            assert (seat, set(theirs)) == (judge.seat, set(judge.legal))
            move = "pass" if "pass" in moves and random.random() < 0.7 else random.choice([*theirs])
            match.play(seat, theirs[move])
            judge.play(move)
        assert ending(match)["scores"] == [max(0, points) for points in judge.state.returns()]
