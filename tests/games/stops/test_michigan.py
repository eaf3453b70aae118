import pytest

from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import PACK
from rig.deals import hand_sizes, held, offered, pack_for, play, pots, purses, refused, shown

MICHIGAN = load_game("michigan")


def dealt(*hands, dead=""):
    return Match(MICHIGAN, len(hands), pack=pack_for([dead, *hands]))


@pytest.mark.parametrize("seats", [2, 9])
def test_it_is_for_three_to_eight(seats):
    with pytest.raises(ValueError, match="3 to 8 players"):
        Match(MICHIGAN, seats)


def test_the_dealer_stakes_two_on_each_boodle_card_the_others_one_and_there_is_no_kitty():
    match = Match(MICHIGAN, 4)
    assert pots(match) == {"Ace": 5, "King": 5, "Queen": 5, "Jack": 5}
    assert purses(match) == [96, 96, 96, 92]


def test_the_unseen_dead_hand_gets_the_first_card_of_each_round():
    match = Match(MICHIGAN, 4, pack=PACK)
    assert hand_sizes(match) == [11, 10, 10, 10]
    assert [set(held(match, n)) for n in range(4)] == [set(PACK[n + 1 :: 5]) for n in range(4)]
    assert (match.view(0)["zones"]["dead"]["count"], shown(match, "dead", 0)) == (11, [])


def test_eldest_leads_their_lowest_in_any_suit_and_ace_is_high():
    match = dealt("5C-7C AC 9D-JD KH AH 2S-5S", "", "")
    assert offered(match) == {0: ["5C", "9D", "KH", "2S"]}
    refused(match, 0, "AC")


def test_the_stopper_leads_their_lowest_in_a_different_suit_of_either_colour():
    match = dealt("2C", "4C 9C-JC 4D-6D 7H-9H 2S-4S", "3C", dead="5C")
    assert play(match, "2C-4C") == [0, 2, 1]
    assert offered(match) == {1: ["4D", "7H", "2S"]}


def test_with_no_other_suit_the_lead_moves_left_and_if_nobody_has_one_it_stays():
    match = dealt(
        "AS 2C-6C 2D-4D 2H 3H 9H 10H",
        "7C-10C 5D-9D 4H 5H JH QH",
        "JC-AC 10D-AD 6H 7H KH AH",
        dead="2S-KS 8H",
    )
    assert play(match, "AS 2C-AC 10D-AD 6H 7H")[-1] == 2
    assert offered(match) == {0: ["2D"]}
    assert play(match, "2D-9D 4H 5H")[-1] == 1
    assert offered(match) == {1: ["JH"]}


@pytest.mark.parametrize("twin", ["AH", "KC", "QD", "JS"])
def test_a_twin_wins_its_boodle_cards_chips(twin):
    filler = "2C-KC" if twin != "KC" else "2D-KD"
    match = dealt(f"{twin} {filler}", "", "")
    play(match, twin)
    assert (purses(match), sorted(pots(match).values())) == ([100, 96, 92], [0, 4, 4, 4])


def test_the_first_empty_hand_gets_a_chip_for_each_card_from_each_other_seat():
    match = dealt("4S-AS 2H 3H", "2S 3S", "", dead="4H")
    play(match, "2H 3H 4S-AS")
    assert purses(match) == [96 + 4 + 26, 96 - 13, 92 - 13]
    assert offered(match) == {0: ["next"], 1: ["next"], 2: ["next"]}
