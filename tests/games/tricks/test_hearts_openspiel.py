"""OpenSpiel's Hearts, with its default rules, as an independent judge of ours."""

from collections import Counter
from random import Random

import pyspiel

from cardhall.platform.api import Match, load_game
from rig.deals import held, offered
from rig.soak import count

# OpenSpiel's actions: a card is its place in this list, and the first move picks the pass.
CARDS = [f"{rank}{suit}" for rank in [*range(2, 11), *"JQKA"] for suit in "CDHS"]
PASSES = {"left": 1, "right": 3, "across": 2, "none": 0}


def judge_of(match, way):
    judge = pyspiel.load_game("hearts").new_initial_state()
    judge.apply_action(PASSES[way])
    for round in zip(*(held(match, seat) for seat in range(4)), strict=True):
        for card in round:
            judge.apply_action(CARDS.index(card))
    return judge


def legal(judge):
    return {CARDS[action] for action in judge.legal_actions()}


def compare_deal(match, way, random, greedy):
    """Play one deal in both, and return the judge's points."""
    judge = judge_of(match, way)
    for seat in range(4 * (way != "none")):
        threes = {move: move.removeprefix("pass:").split(",") for move in match.moves(seat)}
        assert (judge.current_player(), legal(judge)) == (seat, set().union(*threes.values()))
        move = random.choice(list(threes))
        match.play(seat, move)
        for card in threes[move]:
            judge.apply_action(CARDS.index(card))
    # Random play seldom shoots the moon, so in a greedy deal the best hand goes for every trick.
    best = max(range(4), key=lambda seat: sum(map(CARDS.index, held(match, seat))))
    while not judge.is_terminal():
        [(seat, moves)] = offered(match).items()
        assert (seat, set(moves)) == (judge.current_player(), legal(judge))
        extreme = (max if seat == best else min)(moves, key=CARDS.index)
        card = extreme if greedy else random.choice(moves)
        match.play(seat, card)
        judge.apply_action(CARDS.index(card))
    return [26 - int(each) for each in judge.returns()]


def test_legal_cards_and_points_agree_in_every_direction_of_passing():
    moons = Counter()
    for seed in range(count(usual=150, soak=2500)):
        match, random = Match(load_game("hearts"), 4, str(seed), {"target": 1000}), Random(seed)
        totals = [0] * 4
        for way in PASSES:
            points = compare_deal(match, way, random, greedy=seed % 2)
            totals = [then + now for then, now in zip(totals, points, strict=True)]
            summary = match.view(None)["summary"]
            assert (summary["columns"][0]["values"], summary["scores"]) == (points, totals)
            moons[way] += sum(points) == 78
            match.play(0, "next")
    assert min(moons.values()) > 0, moons
