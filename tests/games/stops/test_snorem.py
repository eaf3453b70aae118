"""Snip Snap Snorem, and the play that Earl of Coventry shares with it."""

import pytest

from cardhall.platform.api import Match, load_game
from rig.deals import hand_sizes, held, offered, pack_for, play, refused, shown

SNOREM = load_game("snorem")
both = pytest.mark.parametrize("game", [SNOREM, load_game("earl-of-coventry")], ids=lambda g: g.id)


def dealt(game, *hands):
    return Match(game, len(hands), pack=pack_for(hands))


@both
@pytest.mark.parametrize("seats", [1, 9])
def test_it_is_for_two_to_eight(game, seats):
    with pytest.raises(ValueError, match="2 to 8 players"):
        Match(game, seats)


@both
@pytest.mark.parametrize("sizes", [[26, 26], [7, 7, 7, 7, 6, 6, 6, 6]])
def test_the_whole_pack_is_dealt_and_eldest_leads_any_card(game, sizes):
    match = Match(game, len(sizes))
    assert (hand_sizes(match), offered(match)) == (sizes, {0: held(match, 0)})


@both
def test_the_turn_moves_left_skips_a_seat_with_none_and_takes_every_card_of_the_rank(game):
    match = dealt(game, "9C 9S", "", "9D 9H")
    play(match, "9C")
    assert offered(match) == {2: ["9D", "9H"]}
    assert match.lines(0)[-1] == "Seat 1 has no nine."
    refused(match, 0, "9S")
    play(match, "9H")
    assert offered(match) == {2: ["9D"]}
    assert play(match, "9D 9S") == [2, 0]
    assert offered(match) == {0: held(match, 0)}


@both
def test_whoever_plays_the_fourth_leads(game):
    match = dealt(game, "9C", "9D", "9H 9S", "")
    assert play(match, "9C 9D 9H 9S") == [0, 1, 2, 2]
    assert offered(match) == {2: held(match, 2)}


@both
def test_a_leader_with_all_four_plays_them_once_the_others_are_skipped(game):
    match = dealt(game, "9C 9D 9H 9S", "", "")
    play(match, "9C")
    assert match.lines(0)[-1] == "Seat 1 and Seat 2 have no nine."
    assert play(match, "9D 9H 9S") == [0, 0, 0]


def test_the_lead_has_no_call_and_the_rest_are_snip_snap_snorem():
    match = dealt(SNOREM, "9C 9S", "", "9D 9H")
    play(match, "9C 9D 9H 9S")
    assert shown(match, "run", key="caption") == [None, "Snip", "Snap", "Snorem"]


def test_the_first_empty_hand_wins_at_once_and_scores_the_cards_left():
    match = dealt(SNOREM, "9C 9D 9H 9S 5C 5D KC", "5H 5S", "", "", "", "", "", "")
    play(match, "9C 9D 9H 9S 5C 5H 5S 5D KC")
    assert (match.result.winners, match.result.scores) == ([0], [43, -5, -7, -7, -6, -6, -6, -6])
    assert offered(match) == {}
