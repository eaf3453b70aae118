from dataclasses import replace

import pytest

from cardhall.games.spades.state import RANKING, State
from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import Tricks
from rig.deals import amounts, ending, hands, held, make, offered, play, refused

SPADES = load_game("spades")


def position(*held, bids=(3, 3, 3, 3), options=None):
    return Match(SPADES, 4, options=options, state=State(Tricks(hands(*held), 0, RANKING), bids))


def finished(bids, took, options=None, **more):
    takers = tuple(seat for seat, tricks in enumerate(took) for _ in range(tricks))
    state = replace(State(Tricks(((),) * 4, 0, RANKING, takers=takers), bids), **more)
    return Match(SPADES, 4, options=options, state=state)


def test_each_bids_once_and_a_contract_is_at_most_thirteen():
    match = Match(SPADES, 4, "bids")
    assert (offered(match), amounts(match, 0)) == ({0: ["bid:3"]}, list(range(14)))
    make(match, "bid:11 bid:0")
    assert (offered(match), amounts(match, 2)) == ({2: ["bid:2"]}, [0, 1, 2])
    for move in ("bid:3", "bid:-1", "bid:two", "bid", held(match, 2)[0]):
        refused(match, 2, move)
    make(match, "bid:2 bid:13")
    assert list(offered(match)) == [0]


def test_a_spade_is_not_led_until_one_is_played_which_may_be_to_the_first_trick():
    match = position("2C 3C 4S", "5S 6S 2D", "4C 5C 7S", "6C 7C 8S")
    assert match.moves(0) == ["2C", "3C"]
    assert "not broken" in match.why_not(0, "4S")
    play(match, "2C 5S 4C 6C")
    assert offered(match) == {1: ["6S", "2D"]}


def test_a_hand_of_nothing_but_spades_may_lead_one():
    assert position("2S 3S", "2C 3C", "4C 5C", "6C 7C").moves(0) == ["2S", "3S"]


@pytest.mark.parametrize(
    ("bids", "took", "more", "score"),
    [
        ((3, 1, 4, 1), (4, 2, 5, 2), {}, 72),
        ((3, 1, 4, 1), (3, 5, 3, 2), {}, -70),
        ((0, 1, 4, 1), (0, 5, 4, 4), {}, 140),
        ((0, 1, 4, 1), (1, 5, 3, 4), {}, -139),
        ((0, 1, 4, 1), (1, 5, 3, 4), {"nil_helps": True}, -60),
        ((0, 1, 0, 1), (0, 5, 2, 6), {}, 2),
        ((0, 1, 0, 1), (0, 7, 0, 6), {"blind": (0,)}, 300),
        ((3, 1, 4, 1), (4, 2, 5, 2), {"bags": (9, 0)}, -28),
        ((3, 1, 4, 1), (4, 2, 5, 2), {"bags": (9, 0), "no_bags": True}, 72),
        # The last digit of -91 is no count of bags.
        ((3, 1, 4, 1), (4, 3, 4, 2), {"bags": (9, 0), "scores": (-91, 0)}, -120),
    ],
)
def test_partners_share_a_score(bids, took, more, score):
    assert ending(finished(bids, took, **more))["scores"][::2] == [score, score]


def test_bags_left_over_from_a_ten_are_carried():
    match = finished((3, 1, 4, 1), (4, 2, 5, 2), bags=(9, 0))
    match.play(0, "next")
    sheet = {each["label"]: each["values"] for each in match.view(0)["zones"]["scores"]["columns"]}
    assert (sheet["Bags"], sheet["Score"]) == ([1, 2, 1, 2], [-28, 22, -28, 22])


@pytest.mark.parametrize(
    ("scores", "winners"),
    [((430, 0), [0, 2]), ((430, 450), [1, 3]), ((430, 440), None), ((0, -260), [0, 2])],
)
def test_it_ends_at_the_target_or_the_floor_unless_level(scores, winners):
    result = finished((3, 3, 4, 3), (3, 3, 4, 3), scores=scores).result
    assert (result and result.winners) == winners


def test_a_side_wins_together():
    match = finished((3, 3, 4, 3), (3, 3, 4, 3), scores=(430, 0))
    assert match.view(0)["result"]["headline"] == "You and Seat 2 win"
    assert match.view(0)["sides"] == [[0, 2], [1, 3]]


def test_a_side_100_behind_may_bid_nil_before_it_sees_its_cards():
    match = finished((3, 3, 4, 3), (3, 3, 4, 3), {"blind_nil": True}, scores=(90, 0))
    match.play(0, "next")
    assert offered(match) == {1: ["look", "blind"], 3: ["look", "blind"]}
    assert not any("cards" in zone for zone in match.view(1)["zones"].values())
    play(match, "blind look")
    assert len(held(match, 1)) == 13
    assert list(offered(match)) == [2]
