import pytest

from cardhall.platform.api import Match, load_game
from rig.deals import hand_sizes, held, offered, pack_for, play, shown

JIG = load_game("jig")


def dealt(*hands):
    return Match(JIG, len(hands), pack=pack_for(hands))


def calls(match):
    return shown(match, "run", key="caption")


@pytest.mark.parametrize("seats", [1, 9])
def test_it_is_for_two_to_eight(seats):
    with pytest.raises(ValueError, match="2 to 8 players"):
        Match(JIG, seats)


@pytest.mark.parametrize("sizes", [[26, 26], [7, 7, 7, 7, 6, 6, 6, 6]])
def test_the_whole_pack_is_dealt_and_eldest_leads_any_card(sizes):
    match = Match(JIG, len(sizes))
    assert (hand_sizes(match), offered(match)) == (sizes, {0: held(match, 0)})


def test_a_run_is_four_cards_and_whoever_plays_the_fourth_leads():
    match = dealt("4S 6S", "7S", "5S 8S")
    assert play(match, "4S-7S") == [0, 2, 0, 1]
    assert calls(match) == ["Snip", "Snap", "Snorum", "Jig"]
    assert offered(match) == {1: held(match, 1)}


@pytest.mark.parametrize(
    ("moves", "called"),
    [("QH KH", ["Snip", "Jig"]), ("KH", ["Jig"]), ("KH JH QH", ["Snip", "Jig"])],
)
def test_a_runs_last_card_is_always_jig(moves, called):
    match = dealt("JH-KH", "AH")
    play(match, moves)
    assert (calls(match), offered(match)) == (called, {0: held(match, 0)})


def test_the_first_empty_hand_wins_at_once_and_scores_the_cards_left():
    match = dealt("AS-7S", "8S", "", "", "", "", "", "")
    play(match, "AS-7S")
    assert calls(match) == ["Snip", "Snap", "Snorum"]
    assert (match.result.winners, match.result.scores) == ([0], [45, -7, -7, -7, -6, -6, -6, -6])
    assert offered(match) == {}


def test_the_computer_counts_runs_of_four_at_most():
    assert dealt("2H-5H 7S-QS 7C 9C JC", "", "", "").suggest(0) == "2H"
