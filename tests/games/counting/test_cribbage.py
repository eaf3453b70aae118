from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from random import Random

import pytest

from cardhall.games.cribbage.counting import pegged, score
from cardhall.games.cribbage.state import State
from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import PACK, Card, Rank, Suit, cards, in_ranks
from rig.deals import amounts, ending, hand_sizes, hands, make, offered, play, refused, shown
from rig.openspiel import Judge
from rig.soak import count

CRIBBAGE = load_game("cribbage")
PUBLISHED = [1009008, 99792, 2813796, 505008, 2855676, 697508, 1800268, 751324, 1137236, 361224]
PUBLISHED += [388740, 51680, 317340, 19656, 90100, 9168, 58248, 11196, 2708, 0]
PUBLISHED += [8068, 2496, 444, 356, 3680, 0, 0, 0, 76, 4]


def playing(*held, scores=None, options=None, crib="2H 4H 6H 8S"):
    """Seat 0 leads, and the last seat dealt. The starter is the queen of spades."""
    held = hands(*held)
    state = State(
        held, scores or (0,) * len(held), len(held) - 1, cards("QS"), "play", 0, cards(crib), held
    )
    return Match(CRIBBAGE, len(held), options=options, state=state)


def pegs(match):
    return match.view(None)["zones"]["scores"]["columns"][0]["values"]


@cache
def suitings(shape):
    """For ranks of this shape, one suiting for each way that suits can score, and how common it is.

    Each entry of `shape` is a rank's copies, whether it is the jack, and whether the starter's.
    """
    found = {}
    for suits in product(*(combinations(Suit, copies) for copies, _, _ in shape)):
        ranked = list(zip(suits, shape, strict=True))
        if not any(Suit.SPADES in held and starters for held, (_, _, starters) in ranked):
            used = {suit for held in suits for suit in held}
            nob = any(Suit.SPADES in held and jack for held, (_, jack, _) in ranked)
            found.setdefault((len(used) == 1, used == {Suit.SPADES}, nob), []).append(suits)
    return [(alike[0], len(alike)) for alike in found.values()]


def test_all_12994800_hands_score_as_published():
    as_hands, empty_cribs = Counter(), 0
    for ranks, turned in product(combinations_with_replacement(Rank, 4), Rank):
        held, starter = Counter(ranks), Card.of(turned, Suit.SPADES)
        shape = tuple((n, rank == Rank.JACK, rank == turned) for rank, n in held.items())
        for suits, ways in suitings(shape):
            hand = tuple(Card.of(r, s) for r, own in zip(held, suits, strict=True) for s in own)
            as_hands[score(hand, starter)] += 4 * ways
            empty_cribs += 4 * ways * (score(hand, starter, crib=True) == 0)
    assert [as_hands[points] for points in range(30)] == PUBLISHED
    assert empty_cribs == 1_022_208


@pytest.mark.parametrize(
    ("hand", "starter", "as_hand", "as_crib"),
    [
        ("5C 5D 5H JS", "5S", 29, 29),
        ("QC KD AH 8S", "9S", 0, 0),  # Q K A is no run.
        ("2C 4D 6H 8S", "JS", 0, 0),  # A jack as the starter is nobody's 1.
        ("2H 4H 6H 8H", "QS", 4, 0),
        ("2H 4H 6H 8S", "QH", 0, 0),  # The starter can't make up four of a suit.
        ("2H 4H 6H 8H", "QH", 5, 5),
    ],
)
def test_a_hand_and_a_crib(hand, starter, as_hand, as_crib):
    assert [score(cards(hand), Card(starter), crib=crib) for crib in (False, True)] == [
        as_hand,
        as_crib,
    ]


@pytest.mark.parametrize(
    ("row", "points"),
    [
        ("5C 5D 5H", 8),
        ("4C 6D 5H", 5),
        ("2C 2D 2H 2S", 12),
        ("3C AD 4H 2S", 4),
        ("3C 4D 4H 5S", 0),
        ("QC KD AH", 0),
    ],
)
def test_one_card_can_peg_in_several_ways(row, points):
    assert sum(piece.points for piece in pegged(cards(row))) == points


def test_all_give_at_once_and_a_jack_scores_the_dealer_two():
    match = Match(
        CRIBBAGE, 2, pack=[*PACK[13:25], "JC", *(c for c in PACK[:13] + PACK[25:] if c != "JC")]
    )
    assert [len(moves) for moves in offered(match).values()] == [15, 15]
    refused(match, 0, "crib:3D,AD")
    play(match, "crib:2D,4D")
    assert shown(match, "starter") == []
    play(match, "crib:AD,3D")
    assert (shown(match, "starter"), pegs(match), list(offered(match))) == (["JC"], [0, 2], [0])


def test_with_three_the_next_card_goes_to_the_crib():
    match = Match(CRIBBAGE, 3, pack=PACK)
    play(match, "crib:AC crib:2C crib:3C")
    assert (hand_sizes(match), shown(match, "starter")) == ([4, 4, 4], [PACK[16]])


def test_a_seat_that_cannot_play_is_skipped_and_no_pair_reaches_past_a_new_count():
    match = playing("KC 9C 2C 2D", "QD 8H 9D KH")
    assert play(match, "KC QD 2C 8H") == [0, 1, 0, 1]
    assert (pegs(match), list(offered(match))) == ([0, 1], [0])
    match = playing("KC 9C 7C 7D", "QD 8H 9D KH")
    play(match, "KC QD 9C 9D")
    assert pegs(match) == [1, 0]


def test_31_scores_two_and_no_last_card():
    match = playing("KC 9C 2C 7D", "QD 8H 9D KH")
    assert play(match, "KC QD 2C 9D") == [0, 1, 0, 1]
    assert pegs(match) == [0, 2]


def test_the_eldest_counts_first_and_nothing_is_counted_past_the_target():
    match = playing("5C 5D JC KD", "5H 5S JD KC", scores=(110, 110))
    play(match, "JC KC KD 5H 5C JD 5D 5S")
    assert (match.result.winners, match.result.scores[0]) == ([0], 121)
    [counted] = ending(match)["showdown"]
    assert counted["text"] == "Seat 0's hand: 17"
    assert [part["text"] for part in counted["parts"]] == ["Fifteens: 12", "Pairs: 2", "Runs: 3"]


@pytest.mark.parametrize(("loser", "said"), [(91, None), (90, "a skunk!"), (60, "a double skunk!")])
def test_the_game_stops_in_the_play_and_partners_share_it(loser, said):
    match = playing("5C", "KD", "2C", "3C", scores=(loser, 120) * 2)
    play(match, "5C KD")
    assert (match.result.winners, match.result.scores) == ([1, 3], [loser, 121] * 2)
    assert ending(match).get("notes", [""])[0].partition(": ")[2] == (said or "")


def test_muggins_gives_what_is_missed_to_the_next_seat_and_no_more_than_the_truth():
    match = playing("7C 8D 2C 4D", "9H 6S AH 3S", options={"muggins": True})
    play(match, "7C 9H 4D AH 8D 2C 6S 3S")
    before = pegs(match)
    assert amounts(match, 0) == list(range(30))
    make(match, "count:1 count:29")
    assert [now - then for now, then in zip(pegs(match), before, strict=True)] == [1, 1 + 2]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_openspiel_gives_the_same_cards_and_points(seats):
    for seed in range(count(usual=20, soak=1000)):
        random = Random(seed)
        pack, dealt = random.sample(PACK, 52), 12 if seats == 2 else 5 * seats
        match, judge = Match(CRIBBAGE, seats, pack=pack), Judge("cribbage", {"players": seats})
        ours = [(player - 1) % seats for player in range(seats)]  # Its player 0 deals.
        judge.play(*(card for seat in ours for card in pack[seat:dealt:seats]))
        crib = pack[dealt : dealt + (seats == 3)]
        judge.play(*crib)
        while "crib" in str(offered(match)):
            match.play(ours[judge.seat], move := random.choice(match.moves(ours[judge.seat])))
            crib += (given := move[5:].split(","))
            judge.play(next(m for m in judge.legal if sorted(m.split()) == sorted(given)))
        judge.play(starter := pack[dealt + (seats == 3)])
        while "next" not in match.moves(0):
            while list(judge.legal) == ["Pass"]:
                judge.play("Pass")
            assert {s: set(m) for s, m in offered(match).items()} == {
                ours[judge.seat]: {*judge.legal}
            }
            match.play(ours[judge.seat], card := random.choice(sorted(judge.legal)))
            judge.play(card)
        while list(judge.legal) == ["Pass"]:
            judge.play("Pass")
        crib = in_ranks(cards(crib))
        # It gives 4 for four of a suit in the crib.
        if score(crib, starter) == score(crib, starter, crib=True):
            points = [ending(match)["scores"][seat] for seat in ours]
            assert points == judge.state.returns(), seed
