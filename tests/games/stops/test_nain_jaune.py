import pytest

from cardhall.platform.api import Match, load_game
from rig.deals import hand_sizes, held, offered, pack_with_rest, play, pots, purses, refused, shown

NAIN_JAUNE = load_game("nain-jaune")
STAKED = {"Ten": 4, "Jack": 8, "Queen": 12, "King": 16, "Dwarf": 20}


def dealt(*hands, dead=""):
    """Four seats, with twelve cards each and four dead."""
    return Match(NAIN_JAUNE, 4, pack=pack_with_rest(hands, 12, dead))


@pytest.mark.parametrize("seats", [2, 9])
def test_it_is_for_three_to_eight(seats):
    with pytest.raises(ValueError, match="3 to 8 players"):
        Match(NAIN_JAUNE, seats)


def test_every_seat_stakes_fifteen_and_eldest_leads_any_card():
    match = Match(NAIN_JAUNE, 4)
    assert (pots(match), purses(match)) == (STAKED, [85] * 4)
    assert offered(match) == {0: held(match, 0)}


@pytest.mark.parametrize(("seats", "each"), [(3, 15), (4, 12), (5, 9), (6, 8), (7, 7), (8, 6)])
def test_hands_have_a_set_size_and_the_rest_is_dead(seats, each):
    match = Match(NAIN_JAUNE, seats)
    assert hand_sizes(match) == [each] * seats
    assert match.view(0)["zones"]["dead"]["count"] == 52 - seats * each
    assert shown(match, "dead", 0) == []


def test_a_seat_has_to_go_on_up_in_any_suit_with_one_card_of_each_rank():
    match = dealt("AS 2H 2D 3C", "2C 3D", "2S", "")
    play(match, "AS")
    assert offered(match) == {0: ["2D", "2H"]}
    refused(match, 0, "pass")
    play(match, "2H")
    assert offered(match) == {0: ["3C"]}


def test_the_turn_moves_left_past_each_seat_that_is_without_the_rank():
    match = dealt("7S 9H", "", "8C 8D", "8H 8S")
    play(match, "7S")
    assert offered(match) == {2: ["8C", "8D"]}
    assert match.lines(3)[-1] == "Seat 0 and Seat 1 are without an eight."


def test_a_king_stops_the_run_and_its_player_leads_any_card():
    match = dealt("QH", "KS KC KD KH", "AS", "")
    assert play(match, "QH KS") == [0, 1]
    assert offered(match) == {1: held(match, 1)}


def test_when_nobody_has_the_rank_whoever_played_last_leads():
    match = dealt("4S", "", "5C 5D 5H 5S", "", dead="6C 6D 6H 6S")
    assert play(match, "4S 5H") == [0, 2]
    assert offered(match) == {2: held(match, 2)}


@pytest.mark.parametrize(
    ("card", "box"),
    [("10D", "Ten"), ("JC", "Jack"), ("QS", "Queen"), ("KH", "King"), ("7D", "Dwarf")],
)
def test_a_board_card_wins_its_box_as_it_is_played(card, box):
    match = dealt(card, "", "", "")
    play(match, card)
    assert (pots(match), purses(match)) == (STAKED | {box: 0}, [85 + STAKED[box], 85, 85, 85])


def test_the_same_rank_in_another_suit_wins_nothing():
    match = dealt("7H", "", "", "")
    play(match, "7H")
    assert pots(match) == STAKED


def test_the_first_empty_hand_collects_for_cards_and_held_board_cards_double_their_boxes():
    match = dealt("AC-5C 7C-KC", "6C", "QS 10D", "", dead="KH 7D 7H 7S")
    assert play(match, "AC-KC") == [0] * 5 + [1] + [0] * 7
    assert purses(match) == [85 + 8 + 35, 85 - 11, 85 - 12 - 12 - 4, 85 - 12]
    assert pots(match) == {"Ten": 8, "Jack": 0, "Queen": 24, "King": 16, "Dwarf": 20}


def test_a_grand_opera_also_wins_all_five_boxes_after_the_doubling():
    match = dealt("AC-5C 7C-KC", "7D", "QS", "", dead="KH 10D")
    play(match, "7C-KC AC-5C")
    boxes = 4 + 8 + 2 * 12 + 16 + 2 * 20
    assert purses(match) == [85 + 36 + boxes, 85 - 12 - 20, 85 - 12 - 12, 85 - 12]
    assert sum(pots(match).values()) == 0
