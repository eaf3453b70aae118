import pytest

from cardhall.games.crazy_eights.rules import State
from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import PACK, cards
from rig.deals import hand_sizes, held, offered, play, refused, shown

EIGHTS = load_game("crazy-eights")


def position(*hands, pile, stock=""):
    """Seat 0 to play. The stock's top card is on the left."""
    turned = cards(pile)
    state = State(tuple(map(cards, hands)), cards(stock)[::-1], turned, turned[-1].suit)
    return Match(EIGHTS, len(hands), state=state)


def ending(match):
    return list(match.result.winners), list(match.result.scores)


@pytest.mark.parametrize(("seats", "size"), [(2, 7), (3, 5), (4, 5), (5, 5)])
def test_after_the_deal_the_stocks_top_card_starts_the_pile_and_eldest_plays(seats, size):
    match, dealt = Match(EIGHTS, seats, pack=PACK), seats * size
    assert hand_sizes(match) == [size] * seats
    assert held(match, 1) == list(PACK[1:dealt:seats])
    assert shown(match, "pile") == [next(card for card in PACK[dealt:] if card[0] != "8")]
    assert (match.view(0)["zones"]["stock"]["count"], shown(match, "stock", 0)) == (51 - dealt, [])
    assert list(offered(match)) == [0]


@pytest.mark.parametrize("seats", [1, 6])
def test_it_is_for_two_to_five(seats):
    with pytest.raises(ValueError, match="2 to 5 players"):
        Match(EIGHTS, seats)


def test_eights_that_are_turned_up_go_to_the_bottom_of_the_stock():
    rest = [card for card in PACK if card not in ("8H", "8S", "KS")]
    match = Match(EIGHTS, 2, pack=[*rest[:14], "8H", "8S", "KS", *rest[14:]])
    assert shown(match, "pile") == ["KS"]
    drawn = []
    while "draw" in match.moves(0):
        before = held(match, 0)
        match.play(0, "draw")
        drawn += [card for card in held(match, 0) if card not in before]
    assert drawn == [*rest[14:], "8H", "8S"]


def test_a_card_has_to_match_the_suit_or_the_rank_or_be_an_eight():
    match = position("5C 8C 9D KH", "2S", pile="9S 5H", stock="AS")
    assert offered(match) == {0: ["5C", "8C:C", "8C:D", "8C:H", "8C:S", "KH", "draw"]}
    for move in ("9D", "8C", "8C:X", "KH:S", "pass"):
        refused(match, 0, move)


def test_turns_go_clockwise_and_only_the_eight_is_special():
    match = position("2H JH 3C", "QH 4C", "AH 5C", pile="5H", stock="AS")
    assert play(match, "2H QH AH JH") == [0, 1, 2, 0]
    assert hand_sizes(match) == [1, 1, 1]


def test_after_an_eight_only_the_named_suit_counts_and_only_until_the_next_card():
    match = position("8C 4S 9H", "3C 4D 5H 8S", pile="5H")
    play(match, "8C:D")
    assert match.moves(1) == ["4D", "8S:C", "8S:D", "8S:H", "8S:S"]
    assert match.view(None)["zones"]["pile"]["note"].lower() == "diamonds next"
    play(match, "4D")
    assert match.moves(0) == ["4S"]
    assert "note" not in match.view(None)["zones"]["pile"]


def test_a_seat_may_draw_one_card_at_a_time_though_it_could_play_and_keeps_its_turn():
    match = position("KH", "2S", pile="5H", stock="5S 9C 2D")
    play(match, "draw")
    assert offered(match) == {0: ["KH", "5S", "draw"]}
    play(match, "draw")
    assert held(match, 0) == ["9C", "KH", "5S"]
    assert match.lines(0)[-1] == "You draw the nine of clubs."
    assert match.lines(1) == match.lines(None) == ["Seat 0 draws a card."] * 2


def test_with_the_stock_empty_a_seat_plays_if_it_can_and_otherwise_passes():
    match = position("2C", "KH 3S", pile="9D 5H", stock="4C")
    refused(match, 0, "pass")
    play(match, "draw")
    assert offered(match) == {0: ["pass"]}
    play(match, "pass")
    assert offered(match) == {1: ["KH"]}


@pytest.mark.parametrize("last", ["KH", "8D:S"])
def test_the_first_empty_hand_wins_the_count_of_all_the_others(last):
    match = position(last[:2], "8S AH", "JC QD KS 10C", "2C 7D 9S", pile="5H", stock="AS")
    play(match, last)
    assert ending(match) == ([0], [109, -51, -40, -18])


@pytest.mark.parametrize(
    ("hands", "winners", "scores"),
    [(["KC", "AC 2C 3C", "9D"], [1], [-10, -6, -9]), (["KC", "9C", "9D"], [1, 2], [-10, -9, -9])],
)
def test_when_all_pass_each_loses_its_count_and_the_lowest_wins(hands, winners, scores):
    match = position(*hands, pile="5H")
    play(match, "pass pass")
    assert not match.result
    play(match, "pass")
    assert ending(match) == (winners, scores)


def test_only_passes_in_a_row_end_the_game():
    match = position("2C", "3C", "KH 4C", pile="5H")
    play(match, "pass pass KH pass pass")
    assert offered(match) == {2: ["pass"]}


@pytest.mark.parametrize(
    ("hand", "move"),
    [("5C 9C JC 2H", "5C"), ("2H KH 8C", "KH"), ("8C 2S 3S KD", "8C:S"), ("2S 3C", "draw")],
)
def test_the_computer_keeps_to_its_long_suit_saves_eights_and_draws_last(hand, move):
    assert position(hand, "AD", pile="5H", stock="AS").suggest(0) == move
