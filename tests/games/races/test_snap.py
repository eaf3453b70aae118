import pytest

from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import PACK
from rig.deals import offered, play, refused, shown
from rig.races import sizes, snap_from, turned

CALLS = ["snap", "snap-pool"]


def position(stacks, piles, pools=(), turns=0):
    return Match(snap_from(stacks, piles, pools, turns), len(stacks))


def test_each_turns_onto_their_own_pile_and_only_its_top_shows():
    match = Match(load_game("snap"), 2, pack=PACK)
    assert turned(match, 3).split() == [PACK[50], PACK[51], PACK[48]]
    assert sizes(match, "pile") == [2, 1]
    assert shown(match, "pile-0", 0) == [PACK[48]]


def test_both_calls_are_offered_alike_with_a_match_or_without():
    matched, unmatched = (position(["2C", "3C"], ["7H", top]) for top in ("7S", "8S"))
    assert offered(matched) == {0: ["turn", *CALLS], 1: CALLS}
    for seat in (0, 1):
        for part in ("moves", "status"):
            assert matched.view(seat)[part] == unmatched.view(seat)[part]


def test_a_match_wins_both_piles_and_stops_the_table():
    match = position(["2C", "4C"], ["3C 9D 7H", "KS 7S"])
    match.play(1, "snap")
    assert (sizes(match, "stack"), sizes(match, "pile")) == ([1, 6], [0, 0])
    assert match.view(1)["status"] == "You called first. The sevens match, so you take 5 cards."
    assert match.lines(0)[-1] == "Seat 1 called first. The sevens match, so Seat 1 takes 5 cards."
    assert offered(match) == {0: ["continue"], 1: ["continue"]}
    assert play(match, "continue turn") == [0, 0]


def test_won_piles_go_under_the_stack_unshuffled():
    match = position(["2C", "4C"], ["3C 9D 7H", "KS 7S"])
    play(match, "snap continue")
    assert turned(match, 12).split()[::2] == ["2C", "3C", "9D", "7H", "KS", "7S"]


def test_play_goes_on_from_the_last_turner_whoever_called():
    match = position(["7H 2C", "3C", "4C"], ["", "", "7S"])
    play(match, "turn")
    match.play(2, "snap")
    assert play(match, "continue turn")[-1] == 1


@pytest.mark.parametrize(
    ("tops", "left", "told"),
    [("6H 6S 2D 6D", [0, 0, 1, 0], "sixes"), ("6H 2S 2D 6D", [0, 0, 0, 0], "twos and sixes")],
)
def test_every_matching_pile_is_taken(tops, left, told):
    match = position(["3C", "4C", "5C", "8C"], tops.split())
    match.play(2, "snap")
    assert sizes(match, "pile") == left
    assert f"The {told} match" in match.view(0)["status"]


def test_a_covered_card_matches_nothing():
    match = position(["2C 3C", "4C"], ["7H", "7S"])
    play(match, "turn snap")
    assert sizes(match, "pool") == [2]


def test_an_empty_stack_is_the_pile_turned_over():
    match = position(["", "3C"], ["4D 8S 2H", ""])
    assert turned(match, 1) == "4D"
    assert (sizes(match, "stack"), sizes(match, "pile")) == ([2, 1], [1, 0])
    assert turned(match, 4).split()[1::2] == ["8S", "2H"]


@pytest.mark.parametrize(
    ("call", "pools", "why"),
    [
        ("snap", [], "no two top cards matched"),
        ("snap-pool", [], "there was no pool"),
        ("snap-pool", ["5D"], "no top card matched a pool"),
        ("snap", ["KD"], "that match needed Snap pool"),
    ],
)
def test_a_wrong_call_makes_the_pile_a_new_pool_and_says_why(call, pools, why):
    match = position(["2C 3C", "4C"], ["8S 9S QH", "KH"], pools)
    match.play(0, call)
    assert sizes(match, "pool") == [1] * len(pools) + [3]
    assert shown(match, f"pool-{len(pools)}") == ["QH"]
    assert (sizes(match, "stack"), sizes(match, "pile")) == ([2, 1], [0, 1])
    assert match.lines(0)[-1] == f"You called, but {why}. Your pile went to the middle."
    assert "turn" in match.moves(0)


def test_snap_pool_is_wrong_for_two_players_piles():
    match = position(["2C", "4C"], ["7H", "7S"], ["5D"])
    match.play(1, "snap-pool")
    assert sizes(match, "pool") == [1, 1]


def test_two_pools_do_not_match_each_other():
    match = position(["2C", "4C"], ["7H", "8S"], ["5D", "5S"])
    match.play(1, "snap-pool")
    assert sizes(match, "pool") == [1, 1, 1]


def test_a_wrong_call_with_no_pile_moves_nothing():
    match = position(["2C", "4C"], ["", "KH"])
    before = match.view(0)["zones"]
    match.play(0, "snap")
    assert match.view(0)["zones"] == before
    assert match.lines(0)[-1].endswith("You had no pile to lose.")


def test_snap_pool_takes_the_first_matching_pool_and_the_piles_that_match_it():
    match = position(["3C", "4C"], ["2C", "KH 5H"], ["AS 5D", "9C", "5S"])
    match.play(0, "snap-pool")
    assert (sizes(match, "stack"), sizes(match, "pile")) == ([5, 1], [1, 0])
    assert shown(match, "pool-0") + shown(match, "pool-1") == ["9C", "5S"]
    assert match.view(0)["status"] == "You called first. The fives match, so you take 4 cards."


def test_a_pile_that_matches_only_a_later_pool_stays():
    match = position(["2C", "3C", "4C"], ["9H", "5H", "5C"], ["5D", "9C"])
    match.play(0, "snap-pool")
    assert (sizes(match, "pile"), shown(match, "pool-0")) == ([1, 0, 0], ["9C"])


def test_a_seat_with_no_stack_and_no_pile_is_out_and_skipped():
    match = position(["", "3C", "4C"], ["7H", "7S", ""])
    match.play(2, "snap")
    assert match.lines(0)[-1] == "You have no cards left, and are out."
    play(match, "continue")
    assert offered(match) == {1: ["turn", *CALLS], 2: CALLS}
    refused(match, 0, "snap")


def test_the_survivor_wins_and_takes_the_pools():
    match = position(["", " ".join(PACK[5:])], [" ".join(PACK[:3]), ""], PACK[3:5])
    match.play(0, "snap")
    assert (list(match.result.winners), list(match.result.scores)) == ([1], [0, 1])
    assert (sizes(match, "stack"), sizes(match, "pool")) == ([0, 52], [])


def test_winning_the_last_pile_ends_the_game_without_a_stop():
    match = position(["2C", ""], ["7H", "7S"])
    match.play(0, "snap")
    assert list(match.result.winners) == [0]
    assert offered(match) == {}


@pytest.mark.parametrize(
    ("piles", "pools", "moves"),
    [
        (["QH", "KH"], [], ["turn", None]),
        (["7H", "7S"], [], ["snap", "snap"]),
        (["7H", "5S"], ["5D"], ["snap-pool", "snap-pool"]),
        (["7H 2D", "7S"], ["5D", "5S"], ["turn", None]),
    ],
)
def test_the_computer_calls_only_rightly_and_never_covers_a_match(piles, pools, moves):
    match = position(["2C", "3C"], piles, pools)
    assert [match.suggest(0), match.suggest(1)] == moves
