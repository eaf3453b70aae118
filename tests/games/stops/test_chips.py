"""What all the games with chips have in common."""

import pytest

from cardhall.platform.api import Match, load_game
from rig.deals import offered, pack_for, pack_with_rest, play, play_out, pots, purses, refused

WITH_CHIPS = ["newmarket", "michigan", "pope-joan", "nain-jaune", "fan-tan"]


def michigan_won_by_eldest(**options):
    """Eldest plays all the spades, and wins 4 for the jack and 26. Twelve chips are not won."""
    pack = pack_for(["", "2S-AS", "", ""])
    match = Match(load_game("michigan"), 3, seed="1", options=options, pack=pack)
    play(match, "2S-AS")
    return match


def test_between_deals_there_is_a_summary_and_any_seat_may_ask_for_the_next():
    match = michigan_won_by_eldest()
    assert match.result is None
    assert match.view(1)["summary"]["scores"] == [26, -17, -21]
    assert offered(match) == {0: ["next"], 1: ["next"], 2: ["next"]}
    match.play(2, "next")
    refused(match, 1, "next")
    assert "summary" not in match.view(1)


def test_unwon_stakes_carry_over_and_the_deal_passes_left():
    match = michigan_won_by_eldest()
    play(match, "next")
    assert pots(match) == {"Ace": 8, "King": 8, "Queen": 8, "Jack": 4}
    assert (purses(match), list(offered(match))) == ([126 - 8, 83 - 4, 79 - 4], [1])


def test_after_the_last_deal_unwon_stakes_are_shared_and_a_score_is_what_was_won_or_lost():
    match = michigan_won_by_eldest(deals=1)
    assert (purses(match), sum(pots(match).values())) == ([130, 87, 83], 0)
    assert (match.result.winners, match.result.scores) == ([0], [30, -13, -17])
    assert offered(match) == {}


def test_odd_chips_go_from_the_last_deals_eldest_onward():
    """The same two deals, as the end of a game and as the start of a longer one."""
    odd_counts = set()
    for seed in range(8):
        short, long = (
            Match(load_game("michigan"), 4, seed=str(seed), options={"deals": deals})
            for deals in (2, 3)
        )
        for match in (short, long):
            play_out(match)
            play(match, "next")
            play_out(match)
        each, odd = divmod(sum(pots(long).values()), 4)
        shares = [each + (seat in [1, 2, 3][:odd]) for seat in range(4)]
        assert [a - b for a, b in zip(purses(short), purses(long), strict=True)] == shares
        odd_counts.add(odd)
    assert len(odd_counts) > 2


def test_a_tie_shares_the_win():
    pack = pack_for(["2D-JD KD AD 2C", "QD", "", "3C"])
    match = Match(load_game("newmarket"), 3, options={"deals": 1, "no_swapping": True}, pack=pack)
    play(match, "stake:QD stake:QD stake:QD 2D-AD 2C")
    assert (match.result.winners, match.result.scores) == ([0, 1], [1, 1, -2])


def test_a_seat_plays_on_below_zero():
    """It stakes 15, pays for six cards and doubles boxes of 40, 32 and 24."""
    pack = pack_with_rest(["AS-6S", "7D KH QS AC AD AH", *[""] * 6], 6)
    match = Match(load_game("nain-jaune"), 8, pack=pack)
    play(match, "AS-6S")
    assert purses(match)[1] == -17
    play(match, "next")
    assert (purses(match)[1], list(offered(match))) == (-32, [1])


@pytest.mark.parametrize("seats", [3, 5])
@pytest.mark.parametrize("game", WITH_CHIPS)
def test_a_game_is_a_deal_for_each_seat_and_its_chips_add_up_to_a_hundred_a_seat(game, seats):
    match = Match(load_game(game), seats, seed="1")
    for deal in range(seats):
        if deal:
            play(match, "next")
        assert match.view(0)["progress"] == f"Deal {deal + 1} of {seats}"
        assert sum(purses(match)) + sum(pots(match).values()) == 100 * seats
        play_out(match)
    dealers = [line for line in match.lines(None) if line.endswith(" deals.")]
    assert dealers == [f"Seat {seat} deals." for seat in [seats - 1, *range(seats - 1)]]
    assert sum(purses(match)) == 100 * seats
    assert match.result.scores == [chips - 100 for chips in purses(match)]
    assert {purses(match)[seat] for seat in match.result.winners} == {max(purses(match))}
