import pytest

from cardhall.platform.api import Match, load_game
from rig.deals import (
    hand_sizes,
    offered,
    pack_for,
    play,
    play_out,
    pots,
    purses,
    refused,
    shown,
    spread,
)

FAN_TAN = load_game("fan-tan")
OUTWARDS = ["7", "8", "9", "10", "J", "Q", "K", "6", "5", "4", "3", "2", "A"]
A_SUIT_EACH = ["AC-KC", "AD-KD", "AH-KH", "AS-KS"]
UNTIL_CLUBS_ARE_OUT = " ".join([rank + suit for rank in OUTWARDS for suit in "CDHS"][:-3])


def dealt(*hands, **options):
    return Match(FAN_TAN, len(hands), options=options, pack=pack_for(hands))


@pytest.mark.parametrize("seats", [2, 9])
def test_it_is_for_three_to_eight(seats):
    with pytest.raises(ValueError, match="3 to 8 players"):
        Match(FAN_TAN, seats)


@pytest.mark.parametrize(
    ("sizes", "stakes"),
    [
        ([18, 17, 17], [1, 2, 2]),
        ([13, 13, 13, 13], [1, 1, 1, 1]),
        ([11, 11, 10, 10, 10], [1, 1, 2, 2, 2]),
        ([7, 7, 7, 7, 6, 6, 6, 6], [1, 1, 1, 1, 2, 2, 2, 2]),
    ],
)
def test_all_put_in_a_chip_and_a_hand_smaller_than_eldests_two(sizes, stakes):
    match = Match(FAN_TAN, len(sizes))
    assert (hand_sizes(match), pots(match)) == (sizes, {"Pot": sum(stakes)})
    assert purses(match) == [100 - stake for stake in stakes]


def test_each_in_turn_plays_one_card_a_seven_or_the_next_at_either_end_of_a_row():
    match = dealt("7H 7C", "5H 6H 8H 9H 7S", "4H 7D", "")
    assert offered(match) == {0: ["7C", "7H"]}
    play(match, "7H")
    assert offered(match) == {1: ["6H", "8H", "7S"]}
    play(match, "6H")
    assert offered(match) == {2: ["7D"]}
    assert shown(match, "hearts") == ["6H", "7H"]


def test_a_seat_that_can_play_may_not_pass_and_one_that_cannot_pays_a_chip():
    match = dealt("7C 7D 7H 7S", "", "6H 8H", "")
    refused(match, 0, "pass")
    play(match, "7H")
    assert offered(match) == {1: ["pass"]}
    play(match, "pass")
    assert (purses(match), pots(match)) == ([99, 98, 99, 99], {"Pot": 5})
    assert offered(match) == {2: ["6H", "8H"]}


def test_ace_is_low_and_does_not_follow_the_king():
    match = dealt(*A_SUIT_EACH)
    play(match, " ".join(UNTIL_CLUBS_ARE_OUT.split()[:28]))
    assert (shown(match, "clubs"), offered(match)) == (spread("7C-KC"), {0: ["6C"]})


def test_the_first_empty_hand_takes_the_pot_and_a_chip_for_each_card():
    match = dealt(*A_SUIT_EACH, deals=1)
    play(match, UNTIL_CLUBS_ARE_OUT)
    assert (match.result.winners, match.result.scores) == ([0], [6, -2, -2, -2])
    assert pots(match) == {"Pot": 0}


def test_the_holder_of_the_seven_of_diamonds_may_be_made_to_open_with_it():
    match = dealt("7C", "", "7D 7H", "7S 6D 8D", seven_opens=True)
    assert offered(match) == {2: ["7D"]}
    play(match, "7D")
    assert offered(match) == {3: ["6D", "8D", "7S"]}


def test_with_no_chips_there_are_none_and_the_winner_scores_one():
    match = dealt(*A_SUIT_EACH, no_chips=True, deals=1)
    assert not any("chips" in zone for zone in match.view(0)["zones"].values())
    play(match, UNTIL_CLUBS_ARE_OUT)
    assert (match.result.winners, match.result.scores) == ([0], [1, 0, 0, 0])


def test_with_no_chips_the_deals_won_add_up():
    match, won = Match(FAN_TAN, 3, seed="1", options={"no_chips": True}), [0, 0, 0]
    for _ in range(3):
        play_out(match)
        won[hand_sizes(match).index(0)] += 1
        if not match.result:
            play(match, "next")
    assert match.result.scores == won
