import pytest

from cardhall.platform.api import Match
from rig.deals import offered, play, shown
from rig.races import one_pile_from, sizes, turned


def position(stacks, pile=""):
    return Match(one_pile_from("snap-single", stacks, pile), len(stacks))


def test_a_match_wins_the_pile_and_its_caller_turns_next():
    match = position(["2C", "3C", "5C"], "4C QD QS")
    assert shown(match, "pile") == ["QD", "QS"]
    match.play(1, "snap")
    assert (sizes(match, "stack"), sizes(match, "pile")) == ([1, 4, 1], [0])
    assert match.view(1)["status"] == "You called first. The queens match, so you take 3 cards."
    assert offered(match) == {seat: ["continue"] for seat in range(3)}
    assert play(match, "continue turn")[-1] == 1


def test_the_pile_goes_under_the_stack_unshuffled():
    match = position(["2C", "5H 6H 7H 8H"], "4C QD QS")
    play(match, "snap continue")
    assert turned(match, 7).split()[::2] == ["2C", "4C", "QD", "QS"]


@pytest.mark.parametrize(
    ("pile", "why"),
    [
        ("8H 3S 8C", "the top two cards didn't match"),
        ("8C", "a match needs two cards"),
        ("", "a match needs two cards"),
    ],
)
def test_a_wrong_call_puts_the_top_card_under_the_pile(pile, why):
    match = position(["8D 2C", "3C"], pile)
    match.play(0, "snap")
    assert (sizes(match, "stack"), sizes(match, "pile")) == ([1, 1], [len(pile.split()) + 1])
    assert shown(match, "pile") == pile.split()[-2:]
    assert match.lines(0)[-1] == f"You called, but {why}. Your top card went under the pile."
    assert turned(match, 1) == "2C"


def test_a_forfeit_makes_no_match_but_is_won_with_the_pile():
    match = position(["8D 8C 2C", "3C 8H 4C"])
    play(match, "snap turn")
    match.play(1, "snap")
    assert sizes(match, "stack") == [1, 2]
    play(match, "turn snap")
    assert sizes(match, "stack") == [5, 1]


def test_a_seat_that_turns_its_last_card_is_skipped_and_may_win_the_next_match():
    match = position(["7H", "7S 2C", "3C"])
    play(match, "turn turn")
    assert match.moves(0) == ["snap"]
    match.play(0, "snap")
    assert sizes(match, "stack") == [2, 1, 1]


def test_a_seat_with_no_stack_is_skipped():
    assert play(position(["", "7S 2C", "3C"], "7H"), "turn") == [1]


@pytest.mark.parametrize(
    ("card", "then"),
    [
        ("7S", [(1, "turn"), (2, "snap"), (2, "continue")]),
        ("8S", [(1, "turn")]),
        ("7S", [(0, "snap")]),
    ],
    ids=["another takes the pile", "another's card makes no match", "it calls wrongly"],
)
def test_a_seat_with_no_cards_is_out_when(card, then):
    match = position(["7H", f"{card} 2C", "3C"])
    play(match, "turn")
    for seat, move in then:
        match.play(seat, move)
    assert list(offered(match)) == [1, 2]
    assert "You have no cards left, and are out." in match.lines(0)


def test_the_last_seat_left_wins_even_with_no_cards():
    match = position(["7H", "8S"])
    play(match, "turn turn")
    assert (list(match.result.winners), list(match.result.scores)) == ([1], [0, 1])


def test_a_match_can_be_called_when_nobody_can_turn():
    match = position(["7H", "7S"])
    play(match, "turn turn")
    assert offered(match) == {0: ["snap"], 1: ["snap"]}
    match.play(0, "snap")
    assert list(match.result.winners) == [0]


def test_it_is_a_draw_when_nobody_can_turn_and_no_match_shows():
    match = position(["7H", "8S"])
    play(match, "turn")
    match.play(1, "snap")
    assert (list(match.result.winners), list(match.result.scores)) == ([], [0, 0])


@pytest.mark.parametrize(("pile", "moves"), [("7H 7S", ["snap"] * 2), ("7H 2D 7S", ["turn", None])])
def test_the_computer_calls_only_rightly_and_never_covers_a_match(pile, moves):
    match = position(["2C", "3C"], pile)
    assert [match.suggest(0), match.suggest(1)] == moves
