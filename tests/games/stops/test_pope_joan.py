import pytest

from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import PACK
from rig.deals import (
    hand_sizes,
    held,
    offered,
    play,
    play_out,
    pope_joan_pack,
    pots,
    purses,
    shown,
)

POPE_JOAN = load_game("pope-joan")
HONOURS = {"Ace": 1, "King": 1, "Queen": 1, "Jack": 1}
DRESSED = {"Pope": 6, "Matrimony": 2, "Intrigue": 2, "Game": 1, **HONOURS}


def dealt(*hands, turned="4H", dead="", **options):
    pack = pope_joan_pack(hands, turned, dead)
    return Match(POPE_JOAN, len(hands), options=options, pack=pack)


def emptied(match):
    return {name for name, chips in pots(match).items() if not chips}


@pytest.mark.parametrize("seats", [2, 9])
def test_it_is_for_three_to_eight(seats):
    with pytest.raises(ValueError, match="3 to 8 players"):
        Match(POPE_JOAN, seats)


def test_the_pack_has_no_eight_of_diamonds():
    with pytest.raises(ValueError, match="Extra: 8D"):
        Match(POPE_JOAN, 4, pack=PACK)


def test_the_dealer_dresses_the_board_with_fifteen_chips():
    match = dealt("", "", "")
    assert (pots(match), purses(match)) == (DRESSED, [100, 100, 85])


@pytest.mark.parametrize(
    ("seats", "each", "dead"),
    [(3, 12, 14), (4, 10, 10), (5, 8, 10), (6, 7, 8), (7, 6, 8), (8, 5, 10)],
)
def test_hands_are_equal_the_surplus_is_dead_and_the_last_card_is_turned(seats, each, dead):
    pack = [card for card in PACK if card != "8D"]
    match = Match(POPE_JOAN, seats, pack=pack)
    assert hand_sizes(match) == [each] * seats
    assert held(match, 1) == pack[1 :: seats + 1][:each]
    assert (match.view(0)["zones"]["dead"]["count"], shown(match, "dead", 0)) == (dead, [])
    assert shown(match, "trumps") == ["KS"]


@pytest.mark.parametrize(
    ("turned", "name"),
    [("AS", "Ace"), ("KC", "King"), ("QH", "Queen"), ("JD", "Jack"), ("9D", "Pope")],
)
def test_the_dealer_takes_the_turned_cards_compartment_and_eldest_leads_any_card(turned, name):
    match = dealt("", "", "", turned=turned)
    assert (emptied(match), purses(match)) == ({name}, [100, 100, 85 + DRESSED[name]])
    assert offered(match) == {0: held(match, 0)}


@pytest.mark.parametrize("stop", ["AS", "4S", "8S", "5H", "9H", "10D", "QC", "KS", "7D", "2H"])
def test_kings_the_seven_of_diamonds_and_cards_below_dead_or_turned_ones_are_stops(stop):
    match = dealt(stop, "", "", turned="3H", dead="2S 5S 9S 6H 10H JD KC")
    play(match, stop)
    assert offered(match) == {0: held(match, 0)}
    assert "stopped" in match.lines(1)[-1]


def test_the_three_of_diamonds_runs_to_the_seven_and_the_two_is_then_a_stop():
    match = dealt("3D 6D", "5D 9D", "4D 7D 2D")
    assert play(match, "3D-7D") == [0, 2, 1, 0, 2]
    assert offered(match) == {2: held(match, 2)}
    play(match, "2D")
    assert offered(match) == {2: held(match, 2)}


def test_ace_is_low_and_the_next_card_is_forced():
    match = dealt("AS", "", "2S")
    play(match, "AS")
    assert offered(match) == {2: ["2S"]}


@pytest.mark.parametrize(
    ("card", "name"),
    [("9D", "Pope"), ("AH", "Ace"), ("KH", "King"), ("QH", "Queen"), ("JH", "Jack")],
)
def test_the_pope_and_each_trump_honour_win_their_compartment(card, name):
    match = dealt(card, "", "")
    play(match, card)
    assert (emptied(match), purses(match)) == ({name}, [100 + DRESSED[name], 100, 85])


def test_honours_of_other_suits_win_nothing():
    match = dealt("JS-KS AS", "", "")
    play(match, "JS-KS AS")
    assert pots(match) == DRESSED


@pytest.mark.parametrize(
    ("first", "second", "pairs", "chips"),
    [
        ("JH QH KH", "", {"Intrigue", "Matrimony"}, [107, 100, 85]),
        ("JH QH", "KH", {"Intrigue"}, [104, 101, 85]),
        ("JH", "QH KH", {"Matrimony"}, [101, 104, 85]),
        ("JH KH", "QH", set(), [102, 101, 85]),
    ],
)
def test_one_seat_has_to_play_both_cards_of_a_pair(first, second, pairs, chips):
    match = dealt(first, second, "")
    play(match, "JH-KH")
    assert (emptied(match), purses(match)) == ({"Jack", "Queen", "King", *pairs}, chips)


def test_a_pair_need_not_be_in_one_run():
    match = dealt("JH-KH KS", "", "")
    play(match, "KH KS QH JH")
    assert purses(match) == [107, 100, 85]


@pytest.mark.parametrize("split_pairs", [False, True])
def test_the_turned_card_never_counts_towards_a_pair(split_pairs):
    match = dealt("KS 6S", "", "7S JH KH", turned="QH", dead="8S", split_pairs=split_pairs)
    play(match, "6S 7S JH KH")
    assert (emptied(match), purses(match)) == ({"Jack", "Queen", "King"}, [100, 100, 88])


def test_the_first_empty_hand_takes_game_and_a_chip_for_each_card():
    match = dealt("AC-QC", "KC", "", dead="9D")
    play(match, "AC-QC")
    assert (emptied(match), purses(match)) == ({"Game"}, [125, 88, 73])
    assert match.moves(1) == ["next"]


def test_the_holder_of_an_unplayed_pope_pays_nothing():
    match = dealt("2C-KC", "9D", "")
    play(match, "2C-KC")
    assert (pots(match)["Pope"], purses(match)) == (6, [113, 100, 73])


def test_a_last_card_still_wins_its_compartments():
    match = dealt("2C-KC", "", "", turned="AC", dead="9D")
    play(match, "2C-KC")
    assert purses(match) == [100 + 7 + 1 + 24, 88, 85 + 1 - 12]


def test_when_everybody_dresses_the_board_all_pay_alike():
    match = dealt("", "", "", all_dress=True)
    assert (pots(match), purses(match)) == (dict.fromkeys(DRESSED, 3), [92, 92, 92])


def test_two_seats_may_split_a_pair():
    match = dealt("JH", "QH", "KH", split_pairs=True)
    play(match, "JH-KH")
    assert purses(match) == [100 + 1 + 1, 100 + 1 + 2, 85 + 1 + 1]


def test_a_split_pairs_odd_chip_stays_on_the_board():
    match = dealt("QH", "KH", "", split_pairs=True, all_dress=True)
    play(match, "QH KH")
    assert (pots(match)["Matrimony"], purses(match)) == (1, [96, 96, 92])


def test_the_next_dealer_dresses_the_board_on_top_of_what_was_left():
    match = Match(POPE_JOAN, 3, seed="1")
    play_out(match)
    left, before = pots(match), purses(match)
    play(match, "next")
    assert shown(match, "trumps")[0][0] in "2345678"
    assert pots(match) == {name: left[name] + DRESSED[name] for name in DRESSED}
    assert purses(match) == [before[0] - 15, before[1], before[2]]
