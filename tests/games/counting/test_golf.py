from dataclasses import replace

import pytest

from cardhall.games.golf.state import State, count
from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import PACK, cards
from rig.deals import ending, hands, offered, play, refused, shown

GOLF = load_game("golf")
SWAPS = [f"swap:{place}" for place in range(1, 7)]


def position(up=(0, 1), options=None, **more):
    grids = hands("2C 9H KS 2D 9S 5C", "3C 4C 6C 7C 8C 10C")
    state = State(grids, (up, (0, 1)), cards("JD QD"), cards("AH"), (0, 0))
    return Match(GOLF, 2, options=options, state=replace(state, **more))


def faces(match, seat, reader):
    return [card for place in range(1, 7) for card in shown(match, f"grid-{seat}-{place}", reader)]


@pytest.mark.parametrize(
    ("grid", "bonus", "points"),
    [
        ("2C 9H KS 2D 9S 5C", False, 5),
        ("10C 7H 7S JD AS 2C", False, 33),
        ("8C 8H AS 8D 8S 2C", False, -1),
        ("8C 8H AS 8D 8S 2C", True, -11),
        ("8C 9H AS 8D 9S 2C", True, -1),
    ],
)
def test_only_a_column_of_one_rank_is_a_pair(grid, bonus, points):
    assert count(cards(grid), bonus) == points


def test_nobody_sees_a_card_until_all_at_once_each_turns_up_two():
    match = Match(GOLF, 2, pack=PACK)
    assert (faces(match, 0, 0), shown(match, "pile"), list(offered(match))) == ([], ["KC"], [0, 1])
    for seat, move in (1, "turn:6"), (0, "turn:1"), (1, "turn:2"):
        match.play(seat, move)
    assert (faces(match, 1, 0), list(offered(match))) == (["4C", "QC"], [0])
    refused(match, 0, "turn:1")
    play(match, "turn:4")
    assert offered(match) == {0: ["draw", "take"]}


@pytest.mark.parametrize(("seats", "stock"), [(4, 27), (5, 73)])
def test_five_need_two_packs(seats, stock):
    assert Match(GOLF, seats).view(0)["zones"]["stock"]["count"] == stock


def test_only_the_drawer_sees_a_drawn_card_which_may_be_discarded():
    match = position()
    play(match, "draw")
    assert [shown(match, "held", seat) for seat in (0, 1, None)] == [["QD"], [], []]
    assert match.moves(0) == [*SWAPS, "discard"]
    play(match, "swap:6")
    assert (faces(match, 0, 1), shown(match, "pile")) == (["2C", "9H", "QD"], ["5C"])
    play(match, "take")
    assert offered(match) == {1: SWAPS}


def test_an_empty_stock_is_made_again_from_all_but_the_top_of_the_pile():
    match = position(stock=(), pile=cards("JD QD AH"))
    play(match, "draw")
    assert (shown(match, "pile"), match.view(0)["zones"]["stock"]["count"]) == (["AH"], 1)


def test_it_ends_as_soon_as_one_seat_has_all_six_up_and_the_lowest_wins():
    match = position(up=(0, 1, 2, 3, 4), holes_left=0)
    play(match, "take swap:6")
    assert (match.result.winners, match.result.scores) == ([0], [1, 38])
    assert len(faces(match, 1, None)) == 6


def test_with_a_last_turn_each_other_seat_plays_once_more():
    match = position(up=(0, 1, 2, 3, 4), options={"last_turn": True})
    play(match, "take swap:6 take swap:6")
    assert ending(match)["scores"] == [1, 33]


def test_a_discard_can_be_made_to_turn_a_card():
    match = position(options={"must_turn": True})
    play(match, "draw discard")
    assert offered(match) == {0: ["turn:3", "turn:4", "turn:5", "turn:6"]}


def test_a_hole_ends_after_fifty_turns_each():
    match = Match(GOLF, 2, "long", {"holes": 1})
    play(match, "turn:1 turn:2 turn:1 turn:2" + " draw discard" * 99)
    assert match.result is None
    play(match, "draw discard")
    assert match.result
