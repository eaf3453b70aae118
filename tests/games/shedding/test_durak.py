from dataclasses import replace

import pytest

from cardhall.games.durak.rules import SHORT_PACK
from cardhall.games.durak.state import State
from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import Ranking, Suit, cards
from rig.deals import hand_sizes, hands, held, offered, pack_dealt_to, play, shown

DURAK = load_game("durak")


def position(*held, stock="", options=None, **more):
    """Hearts are trumps, and seat 0 attacks."""
    state = State(hands(*held), Ranking(Suit.HEARTS), cards(stock), limit=len(held[1].split()))
    return Match(DURAK, len(held), options=options, state=replace(state, **more))


def dealt(*held, turned="9H", **options):
    order = [*range(len(held))] * 6 + [len(held)]
    pack = pack_dealt_to(
        [*held, turned, ""], order + [len(held) + 1] * (36 - len(order)), SHORT_PACK
    )
    return Match(DURAK, len(held), options=options, pack=pack)


def test_the_lowest_trump_attacks_first_or_else_the_eldest():
    assert list(offered(dealt("AH", "KH", "7H"))) == [2]
    match = dealt("", "")
    assert (list(offered(match)), shown(match, "trump")) == ([0], ["9H"])


def test_with_no_stock_the_dealers_last_card_is_shown():
    match = Match(DURAK, 6, pack=SHORT_PACK)
    assert match.lines(None)[1] == "The king of spades is shown, so spades are trumps."
    assert "KS" in held(match, 5)
    assert Match(DURAK, 6, options={"full_pack": True}).view(0)["zones"]["stock"]["count"] == 15


@pytest.mark.parametrize(("attack", "answers"), [("9C", "AC 6H KH take"), ("9H", "KH take")])
def test_a_higher_card_of_the_suit_or_a_trump_beats_an_attack(attack, answers):
    match = position("9C 9H", "7C AC AS 6H KH")
    play(match, attack)
    assert offered(match) == {1: answers.split()}


def test_the_defenders_cards_give_ranks_too_and_a_new_card_reopens_the_chance():
    match = position("7C 7D KS", "9C 10D AD AS", "9D 6S")
    play(match, "7C 9C")
    assert (offered(match), shown(match, "bout-0")) == ({0: ["7D", "pass"]}, ["7C", "9C"])
    play(match, "pass")
    assert offered(match) == {2: ["9D", "pass"]}
    play(match, "9D 10D")
    assert offered(match) == {0: ["7D", "pass"]}
    play(match, "pass")
    assert offered(match) == {2: ["pass"]}  # It is asked, though nothing of its fits.
    play(match, "pass")
    assert (list(offered(match)), shown(match, "bout-0")) == ([1], [])


def test_after_a_take_they_throw_in_up_to_the_defenders_cards_and_it_misses_its_attack():
    match = position("7C 7D 7S 6C", "8H 9S", "KS")
    play(match, "7C take 7D")
    assert (hand_sizes(match), list(offered(match))) == ([2, 4, 1], [2])


@pytest.mark.parametrize(("options", "attacks"), [({}, 6), ({"first_five": True}, 5)])
def test_a_bout_holds_at_most_six_attacks(options, attacks):
    match = dealt("6H 6C 6D 6S 7C 7D", "7H 8C 8D 8S 9C 9D", **options)
    play(match, "6C 7H 6D take 6S 6H 7C" + " 7D" * (attacks == 6))
    assert hand_sizes(match) == [6, 6 + attacks]


def test_the_attacker_fills_first_and_the_defender_last_and_only_then_is_a_seat_out():
    match = position("7C", "9C", "6S 7S 8S 9S 10S", stock="6H 6D 7D 8D 9D 10D JD")
    play(match, "7C 9C")
    assert (hand_sizes(match), held(match, 2)[-1]) == ([6, 0, 6], "6H")
    assert (match.view(0)["out"], list(offered(match))) == ([1], [2])


def test_the_last_with_cards_is_the_durak_and_emptying_together_is_a_draw():
    match = position("7C", "9C AS")
    play(match, "7C")
    assert match.result is None
    play(match, "9C")
    assert (match.result.winners, match.result.scores) == ([0], [1, 0])
    match = position("7C", "9C")
    play(match, "7C 9C")
    assert match.result.winners == []


def test_the_300th_bout_is_a_draw():
    match = position("7C 8D", "9C AS", bouts=299)
    play(match, "7C 9C pass")
    assert match.result.winners == []


def test_a_trump_of_the_rank_may_beat_or_transfer_if_the_next_seat_has_the_cards():
    match = position("7C 6S", "7H 7D AS", "8C 8D", transfer=True)
    play(match, "7C")
    assert match.moves(1) == ["7H", "transfer:7H", "transfer:7D", "take"]
    play(match, "transfer:7D")
    assert play(match, "8C 8D") == [2, 2]
    match = position("7C 6S", "7H 7D AS", "8C", transfer=True)
    play(match, "7C")
    assert match.moves(1) == ["7H", "take"]


def test_no_transfer_follows_a_beaten_card():
    match = position("7C 7S 6D", "9C 7D AS", "8C 8D 8S", transfer=True)
    play(match, "7C 9C 7S")
    assert match.moves(1) == ["AS", "take"]


def test_only_neighbours_may_be_asked():
    match = position("7C 6S", "9C AS", "6D", "7D", "8D", options={"neighbours": True})
    assert play(match, "7C 9C pass pass") == [0, 1, 0, 2]
    assert list(offered(match)) == [1]
