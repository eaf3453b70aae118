import pytest

from cardhall.games.snorum.rules import Snorum
from cardhall.platform.api import IllegalMove, Match, load_game
from cardhall.shared_cards import PACK, Runs, cards
from rig.deals import pack_for, play, shown

SNORUM = load_game("snorum")


def position(*hands):
    """Seat 0 to lead. Cards that nobody holds have gone."""

    class Arranged(Snorum):
        def deal(self, house):
            return Runs(tuple(map(cards, hands)), 0)

    return Match(Arranged(), len(hands))


def calls(match):
    return shown(match, "run", key="caption")


@pytest.mark.parametrize("sizes", [[26, 26], [18, 17, 17], [13, 13, 13, 13]])
def test_the_whole_pack_is_dealt_one_at_a_time_from_eldest(sizes):
    seats = len(sizes)
    match = Match(SNORUM, seats, pack=PACK)
    hands = [shown(match, f"hand-{seat}", seat) for seat in range(seats)]
    assert [len(hand) for hand in hands] == sizes
    assert hands[1][:2] == [PACK[1], PACK[1 + seats]]


@pytest.mark.parametrize("seats", [1, 5])
def test_it_is_for_two_to_four(seats):
    with pytest.raises(ValueError, match="2 to 4 players"):
        Match(SNORUM, seats)


def test_eldest_leads_any_card_from_a_hand_sorted_in_suits():
    match = Match(SNORUM, 4, pack=PACK[::-1])
    hand = ["4C", "8C", "QC", "3D", "7D", "JD", "2H", "6H", "10H", "AS", "5S", "9S", "KS"]
    assert match.moves(0) == shown(match, "hand-0", 0) == hand
    assert [match.moves(seat) for seat in (1, 2, 3)] == [[], [], []]


def test_a_run_jumps_to_whoever_holds_the_next_card():
    match = Match(SNORUM, 4, pack=pack_for(["4C 6C", "7C", "5C", "8C 9C"]))
    assert play(match, "4C 5C 6C 7C 8C") == shown(match, "run", key="by") == [0, 2, 0, 1, 3]
    assert calls(match) == ["Snip", "Snap", "Snorum", "High cockalorum", "Jingo"]
    assert match.moves(3) == shown(match, "hand-3", 3)


def test_the_next_card_is_forced_named_and_nobody_elses():
    match = position("4C 9H", "5C KD", "2S")
    play(match, "4C")
    assert [match.moves(seat) for seat in range(3)] == [[], ["5C"], []]
    assert match.view(1)["status"] == "Play the five of clubs."
    before = match.view(1)
    for seat, move in [(1, "KD"), (2, "2S"), (0, "5C"), (1, "pass"), (7, "5C")]:
        with pytest.raises(IllegalMove):
            match.play(seat, move)
    assert match.view(1) == before


def test_a_run_stops_when_its_next_card_was_played_earlier():
    match = Match(SNORUM, 4, pack=pack_for(["4C 8C 2C", "3C", "", ""]))
    play(match, "4C 5C 6C 7C 8C 2C 3C")
    assert calls(match) == ["Snip", "Jingo"]
    assert match.moves(1) == shown(match, "hand-1", 1)
    assert match.lines(0)[-1] == "The four of clubs has gone, so the run stops."


def test_nothing_follows_a_king():
    match = position("JH AH 2S", "QH KH 5D 6S")
    play(match, "JH QH KH")
    assert calls(match) == ["Snip", "Snap", "Jingo"]
    assert (match.moves(0), match.moves(1)) == ([], ["5D", "6S"])


@pytest.mark.parametrize("lead", ["KS", "9D"])
def test_a_lead_that_nothing_can_follow_is_jingo_and_keeps_the_lead(lead):
    match = position(f"{lead} 2C", "AS")
    play(match, lead)
    assert calls(match) == ["Jingo"]
    assert match.moves(0) == ["2C"]


def test_a_finished_run_stays_until_the_next_lead():
    match = position("QS KS 2C 9D", "3C 7H")
    play(match, "QS KS")
    assert shown(match, "run") == ["QS", "KS"]
    play(match, "2C")
    assert shown(match, "run") == ["2C"]


def test_the_first_empty_hand_wins_in_the_middle_of_a_run():
    match = position("4C 6C 2H 9S", "5C", "2D 4D 6D 8D 10D", "AS 3S")
    play(match, "4C 5C")
    assert calls(match) == ["Snip", "Snap"]
    assert (match.result.winners, match.result.scores) == ([1], [-3, 10, -5, -2])
    assert match.moves(0) == []
    result = match.view(1)["result"]
    assert result["reason"] == "You played your last card, the five of clubs."
    assert result["columns"] == [{"label": "Cards left", "values": [3, 0, 5, 2]}]


@pytest.mark.parametrize(
    ("hand", "lead"),
    [
        ("2C 3C 9D 10D JD KS", "9D"),
        ("2H 3H 4H 5H 6H 7S 8S 9S 10S JS QS", "2H"),
        ("9C 5S 5H 5D", "5D"),
        ("KC AC 7D 8D", "7D"),
    ],
)
def test_the_computer_leads_its_longest_own_run_then_lowest_rank_then_suit(hand, lead):
    match = position(hand, "AS")
    assert (match.suggest(0), match.suggest(1)) == (lead, None)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_computers_finish_every_deal_with_scores_that_sum_to_zero(seats):
    for seed in range(20):
        match = Match(SNORUM, seats, seed=str(seed))
        while not match.result:
            [seat] = [seat for seat in range(seats) if match.moves(seat)]
            match.play(seat, match.suggest(seat))
        assert sum(match.result.scores) == 0 < match.result.scores[match.result.winners[0]]
