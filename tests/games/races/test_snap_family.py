"""What holds in all three races."""

import pytest

from cardhall.platform.api import Match, load_game
from rig.deals import play, refused, shown
from rig.races import one_pile_from, sizes, snap_from, turned

each_race = pytest.mark.parametrize("game", ["snap", "snap-single", "slapjack"])


def starting(game, stacks, turns=0):
    if game == "snap":
        return Match(snap_from(stacks, [""] * len(stacks), turns=turns), len(stacks))
    return Match(one_pile_from(game, stacks, turns=turns), len(stacks))


@each_race
@pytest.mark.parametrize("dealt", [[26, 26], [18, 17, 17], [9, 9, 9, 9, 8, 8]])
def test_the_whole_pack_is_dealt_face_down_even_to_its_owners(game, dealt):
    match = Match(load_game(game), len(dealt), "deal")
    assert sizes(match, "stack") == dealt
    assert not any(shown(match, f"stack-{seat}", seat) for seat in range(len(dealt)))


@each_race
@pytest.mark.parametrize("seats", [1, 7])
def test_it_is_for_two_to_six(game, seats):
    with pytest.raises(ValueError, match="2 to 6 players"):
        Match(load_game(game), seats)


@each_race
def test_turning_goes_clockwise_from_eldest(game):
    match = Match(load_game(game), 3, "turns")
    refused(match, 1, "turn")
    refused(match, 0, "continue")
    assert match.view(0)["status"].startswith(("Turn a card. Snap if", "Turn a card. Slap only"))
    assert match.view(1)["status"] == "Seat 0 to turn."
    assert play(match, "turn turn turn turn") == [0, 1, 2, 0]


@each_race
def test_a_turned_card_is_told_in_few_words(game):
    match = starting(game, ["7H 2C", "3C"])
    turned(match, 1)
    assert match.lines(0)[1:] == ["You: seven of hearts."]
    assert match.lines(1)[1:] == ["Seat 0: seven of hearts."]


@each_race
def test_two_thousand_turned_cards_are_a_draw(game):
    match = starting(game, ["2C 3C 4C", "5C 6C"], turns=1998)
    turned(match, 1)
    assert not match.result
    turned(match, 1)
    assert (list(match.result.winners), list(match.result.scores)) == ([], [0, 0])
    assert match.result.reason == "2,000 cards have been turned, so nobody wins."
