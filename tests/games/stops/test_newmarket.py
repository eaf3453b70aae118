import pytest

from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import PACK
from rig.deals import (
    hand_sizes,
    held,
    offered,
    pack_for,
    play,
    pots,
    purses,
    refused,
    shown,
    spread,
)

NEWMARKET = load_game("newmarket")
STAKES = ["stake:AH", "stake:KC", "stake:QD", "stake:JS"]
SUITS = ["2D-AD", "2C-AC", "2H-AH", "2S-AS"]


def dealt(*hands, horse="QD", **options):
    """The last hand is the dead one. Everybody has backed `horse`."""
    match = Match(NEWMARKET, len(hands) - 1, options=options, pack=pack_for(hands))
    play(match, f"stake:{horse} " * (len(hands) - 1))
    return match


def kept(*hands, **options):
    match = dealt(*hands, **options)
    play(match, "keep " * (len(hands) - 1))
    return match


@pytest.mark.parametrize("seats", [2, 9])
def test_it_is_for_three_to_eight(seats):
    with pytest.raises(ValueError, match="3 to 8 players"):
        Match(NEWMARKET, seats)


def test_all_stake_at_once_on_a_horse_and_the_kitty_before_any_card_is_dealt():
    match = Match(NEWMARKET, 3)
    assert offered(match) == {0: STAKES, 1: STAKES, 2: STAKES}
    match.play(2, "stake:JS")
    match.play(0, "stake:AH")
    refused(match, 0, "stake:KC")
    assert (offered(match), hand_sizes(match)) == ({1: STAKES}, [0, 0, 0])
    match.play(1, "stake:JS")
    assert pots(match) == {"Ace": 1, "King": 0, "Queen": 0, "Jack": 2, "Kitty": 3}
    assert (purses(match), hand_sizes(match)) == ([98, 98, 98], [13, 13, 13])


def test_the_unseen_dead_hand_is_dealt_after_the_dealer_in_each_round():
    match = Match(NEWMARKET, 5, pack=PACK)
    play(match, "stake:AH " * 5)
    assert hand_sizes(match) == [9, 9, 9, 9, 8]
    assert [set(held(match, seat)) for seat in range(5)] == [set(PACK[n::6]) for n in range(5)]
    assert match.view(4)["zones"]["dead"]["count"] == 8
    assert shown(match, "dead", 4) == []


def test_the_dealer_swaps_free_and_then_nobody_else_may():
    match = dealt("2C-AC", "2H-AH", "2S-AS", "2D-AD")
    assert {seat: set(moves) for seat, moves in offered(match).items()} == {2: {"keep", "swap"}}
    match.play(2, "swap")
    assert (held(match, 2), purses(match)) == (spread("2D-AD"), [98, 98, 98])
    assert offered(match) == {2: ["2D"]}


def test_if_the_dealer_keeps_the_others_from_eldest_may_swap_for_a_chip_to_the_kitty():
    match = dealt(*SUITS)
    assert play(match, "keep keep swap") == [2, 0, 1]
    assert held(match, 1) == spread("2S-AS")
    assert (purses(match), pots(match)["Kitty"]) == ([98, 97, 98], 4)


def test_there_is_one_swap_at_most_and_the_discarded_hand_is_dead():
    match = dealt("2D-4D 2C-JC", "5D-AD QC-AC", "2H-AH", "2S-AS")
    play(match, "keep swap")
    assert offered(match) == {1: ["5D"]}


def test_the_lowest_live_diamond_has_to_be_led():
    match = kept("9D-AD 2C-8C", "4D-8D 2H-9H", "2S-AS", "2D 3D")
    assert offered(match) == {1: ["4D"]}


def test_with_no_live_diamond_eldest_leads_their_lowest_of_any_suit():
    match = kept("2C-8C 9H-AH", "9C-AC 2S-8S", "2H-8H 9S-AS", "2D-AD")
    assert offered(match) == {0: ["2C", "9H"]}


def test_a_run_jumps_to_each_holder_and_has_no_set_length():
    match = kept("2D 4D", "5D 7D", "3D 6D", "")
    assert play(match, "2D-6D") == [0, 2, 0, 1, 2]
    assert offered(match) == {1: ["7D"]}


def test_whoever_stops_a_run_leads_their_lowest_in_a_suit_of_the_other_colour():
    match = kept("2D 4D", "5D 7D 5C-8C 9S-QS 2H-4H", "3D", "6D KS")
    play(match, "2D-5D")
    assert offered(match) == {1: ["5C", "9S"]}
    refused(match, 1, "6C")
    play(match, "9S-QS")
    assert offered(match) == {1: ["7D", "2H"]}


def test_a_stop_is_announced_only_once_it_has_happened():
    stops, goes_on = kept("2D 3D", "5D", "", "4D"), kept("2D 3D", "4D", "", "5D")
    for match in (stops, goes_on):
        play(match, "2D")
    assert (stops.view(0), stops.lines(0)) == (goes_on.view(0), goes_on.lines(0))
    for match in (stops, goes_on):
        play(match, "3D")
    assert "stopped" in " ".join(stops.lines(0))
    assert "stopped" not in " ".join(goes_on.lines(0))


def test_a_stopper_with_none_of_the_other_colour_loses_the_lead_to_the_first_who_has_one():
    match = kept("8D-AD 9H-AH", "2D-7D 2H-8H", "2C-8C 9S-AS", "")
    play(match, "2D-AD")
    assert offered(match) == {2: ["2C", "9S"]}


def test_when_nobody_has_the_other_colour_the_stopper_leads_low_in_any_suit():
    match = kept("2D-6D 4C-10C 2S", "7D-10D 2C JC-AC 3S-6S", "JD-AD 3C 7S-AS", "2H-AH")
    play(match, "2D-AD 3C-AC")
    assert offered(match) == {1: ["2C", "3S"]}


@pytest.mark.parametrize(
    ("horse", "hand", "before"),
    [
        ("QD", "JD QD 2C-QC", "JD"),
        ("KC", "AD KC 2H-QH", "AD"),
        ("JS", "AD JS 2H-QH", "AD"),
        ("AH", "AD AS AH 2C-JC", "AD AS"),
    ],
)
def test_a_twin_wins_its_horse_as_it_is_played_whoever_backed_it(horse, hand, before):
    dead = "2D-10D KD AD" if horse == "QD" else "2D-KD"
    match = kept("", hand, "", dead, horse=horse)
    play(match, before)
    assert purses(match) == [98, 98, 98]
    play(match, horse)
    assert (purses(match), sum(pots(match).values())) == ([98, 101, 98], pots(match)["Kitty"])


def test_the_first_empty_hand_takes_the_kitty_and_cards_left_cost_nothing():
    match = kept(*SUITS, horse="AH")
    play(match, "2D-AD")
    assert (purses(match), pots(match)["Kitty"]) == ([101, 98, 98], 0)


def test_a_last_card_wins_its_horse_and_ends_the_deal_in_the_middle_of_a_run():
    match = kept("AD 2C-KC", "AC", "", "2D-KD", horse="KC")
    play(match, "AD 2C-KC")
    assert (purses(match), offered(match)[1]) == ([104, 98, 98], ["next"])


def test_with_aces_low_the_ace_is_lowest_and_a_king_stops():
    match = kept("2D-KD AC", "AD", "", "", ace_low=True)
    assert play(match, "AD-KD") == [1] + [0] * 12
    assert offered(match) == {0: ["AC"]}


def test_with_a_stake_on_every_horse_there_is_nothing_to_choose():
    match = Match(NEWMARKET, 4, options={"every_horse": True})
    assert pots(match) == {"Ace": 4, "King": 4, "Queen": 4, "Jack": 4, "Kitty": 4}
    assert (purses(match), list(offered(match))) == ([95] * 4, [3])


def test_with_no_swapping_play_follows_the_stakes():
    assert offered(dealt(*SUITS, no_swapping=True)) == {0: ["2D"]}


def test_with_a_chip_for_each_card_left_the_others_pay_too():
    match = kept(*SUITS, horse="AH", pay_for_cards=True)
    play(match, "2D-AD")
    assert purses(match) == [98 + 3 + 26, 98 - 13, 98 - 13]
