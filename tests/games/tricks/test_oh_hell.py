import pytest

from cardhall.games.oh_hell.rules import State
from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import PACK, Card, Ranking, Suit, Tricks
from rig.deals import amounts, ending, hand_sizes, held, make, play_out, refused, shown

OH_HELL = load_game("oh-hell")


def sizes(seats, **options):
    match, found = Match(OH_HELL, seats, "sizes", options), []
    while not match.result:
        found.append(hand_sizes(match)[0])
        play_out(match)
        if not match.result:
            match.play(0, "next")
    return found


def test_the_hands_go_down_to_one_once_and_back_up():
    assert sizes(4) == [*range(10, 0, -1), *range(2, 11)]
    assert sizes(3, cards=3, order="down") == [3, 2, 1]
    assert sizes(3, cards=3, order="up") == [1, 2, 3]
    assert sizes(3, cards=1) == [1]


@pytest.mark.parametrize(("seats", "most"), [(3, 17), (4, 12), (5, 10), (6, 8), (7, 7)])
def test_the_largest_hand_leaves_a_card_over_for_trumps(seats, most):
    match = Match(OH_HELL, seats, options={"cards": 17}, pack=PACK)
    assert hand_sizes(match) == [most] * seats
    assert shown(match, "turned") == [PACK[most * seats]]


@pytest.mark.parametrize(
    ("bids", "options", "allowed"),
    [
        ("bid:1 bid:0", {}, [0, 1, 3]),
        ("bid:1 bid:2", {}, [1, 2, 3]),
        ("bid:2 bid:2", {}, [0, 1, 2, 3]),
        ("bid:1 bid:0", {"hook": False}, [0, 1, 2, 3]),
    ],
)
def test_the_hook_binds_only_the_dealer(bids, options, allowed):
    match = Match(OH_HELL, 3, options={"cards": 3} | options)
    for seat, bid in enumerate(bids.split()):
        assert amounts(match, seat) == [0, 1, 2, 3]
        match.play(seat, bid)
    assert amounts(match, 2) == allowed
    for barred in {0, 1, 2, 3, 4} - set(allowed):
        refused(match, 2, f"bid:{barred}")
    match.play(2, match.moves(2)[0])


def test_trumps_may_be_led_at_once():
    match = Match(OH_HELL, 3, options={"cards": 2}, pack=PACK)
    make(match, "bid:0 bid:0 bid:0")
    assert match.moves(0) == held(match, 0) == ["4C", "AC"]


@pytest.mark.parametrize(
    ("scoring", "scores"),
    [("tricks", [12, 10, 3]), ("exact", [12, 10, 0]), ("penalty", [12, 10, -2])],
)
def test_an_exact_bid_scores_ten_more_even_of_none(scoring, scores):
    tricks = Tricks(((),) * 3, 0, Ranking(Suit.CLUBS), takers=(0, 0, 2, 2, 2))
    state = State(tricks, Card("2C"), (2, 0, 1), (0, 0, 0), 2, scoring=scoring)
    assert ending(Match(OH_HELL, 3, state=state))["scores"] == scores


def test_a_tie_shares_the_win():
    tricks = Tricks(((),) * 3, 0, Ranking(Suit.CLUBS), takers=(2,))
    state = State(tricks, Card("2C"), (0, 0, 0), (5, 5, 0), 2, deals_left=0)
    assert Match(OH_HELL, 3, state=state).result.winners == [0, 1]
