import pytest

from cardhall.platform.api import Match
from rig.deals import offered, play, shown
from rig.races import one_pile_from, sizes, turned


def position(stacks, pile="", seed="slap"):
    return Match(one_pile_from("slapjack", stacks, pile), len(stacks), seed)


def test_a_jack_wins_the_pile_and_play_goes_on_from_its_turner():
    match = position(["JC 2C", "3C", "4C"], "9S")
    play(match, "turn")
    match.play(2, "slap")
    assert (sizes(match, "stack"), sizes(match, "pile")) == ([1, 1, 3], [0])
    assert match.view(2)["status"] == "You slapped the jack first, and take 2 cards."
    assert offered(match) == {seat: ["continue"] for seat in range(3)}
    assert play(match, "continue turn")[-1] == 1


def test_the_pile_is_shuffled_into_the_stack():
    tops = set()
    for seed in range(30):
        match = position(["2C", "3C"], "9S JC", seed)
        play(match, "slap continue")
        tops.add(turned(match, 1))
    assert tops == {"2C", "9S", "JC"}


@pytest.mark.parametrize("pile", ["JC QC", "8H 8C"])
def test_a_wrong_slap_gives_the_top_card_to_the_turner_under_their_stack(pile):
    match = position(["2C 3C 4C 6C", "5C"], pile)
    match.play(0, "slap")
    assert match.lines(0)[-1] == "You slapped, but it wasn't a jack. You gave Seat 1 a card."
    assert match.lines(1)[-1] == "Seat 0 slapped, but it wasn't a jack. Seat 0 gave you a card."
    assert turned(match, 4) == "3C 5C 4C 2C"


def test_a_wrong_slap_on_your_own_card_goes_under_the_pile():
    match = position(["2C", "JD 5C"], "9S")
    match.play(1, "slap")
    assert (sizes(match, "stack"), sizes(match, "pile")) == ([1, 1], [2])
    assert shown(match, "pile") == ["9S"]
    assert match.lines(1)[-1].endswith("Your top card went under the pile.")


def test_a_wrong_slap_puts_out_a_seat_with_no_cards_and_nobody_pays_that_seat():
    match = position(["2C 3C", "4C", ""], "9S")
    match.play(2, "slap")
    assert match.moves(2) == []
    match.play(0, "slap")
    assert (sizes(match, "stack"), sizes(match, "pile")) == ([1, 1, 0], [2])


def test_slapping_an_empty_pile_does_nothing():
    match = position(["2C", "3C"])
    before = match.view(1), match.lines(1)
    match.play(1, "slap")
    assert (match.view(1), match.lines(1)) == before


def test_a_seat_with_no_cards_is_skipped_and_comes_back_by_winning_the_next_jack():
    match = position(["2C", "3C JC 4C", "5C 6C"])
    assert play(match, "turn turn turn turn") == [0, 1, 2, 1]
    play(match, "slap continue")
    assert sizes(match, "stack") == [4, 1, 1]
    assert list(offered(match)) == [0, 1, 2]


@pytest.mark.parametrize("then", [["slap", "continue"], ["turn"]], ids=["taken", "covered"])
def test_a_seat_with_no_cards_is_out_when_the_next_jack_is(then):
    match = position(["", "2C 3C", "4C"], "JC")
    for move in then:
        match.play(1, move)
    assert list(offered(match)) == [1, 2]


def test_covering_a_jack_with_the_last_card_loses():
    match = position(["2C", "3C"], "JC")
    play(match, "turn")
    assert (list(match.result.winners), list(match.result.scores)) == ([1], [0, 1])


def test_a_covered_jack_never_puts_everybody_out():
    match = position(["2C", ""], "8S 9S JC")
    play(match, "turn")
    assert not match.result
    assert sizes(match, "stack") == [2, 2]


def test_when_nobody_can_turn_the_pile_is_dealt_to_those_still_in():
    match = position(["2C", "3C", ""], "8S 9S")
    match.play(2, "slap")
    play(match, "turn turn")
    assert (sizes(match, "stack"), sizes(match, "pile")) == ([2, 2, 0], [0])
    assert match.lines(0)[-1] == "Nobody can turn, so the pile is shuffled and dealt."


def test_a_jack_on_the_last_turn_waits_to_be_slapped():
    match = position(["2C", "JC"])
    play(match, "turn turn")
    assert offered(match) == {0: ["slap"], 1: ["slap"]}
    match.play(0, "slap")
    assert list(match.result.winners) == [0]


@pytest.mark.parametrize(("pile", "moves"), [("JC", ["slap"] * 2), ("JC QC", ["turn", None])])
def test_the_computer_slaps_only_a_jack_and_never_covers_one(pile, moves):
    match = position(["2C", "3C"], pile)
    assert [match.suggest(0), match.suggest(1)] == moves
