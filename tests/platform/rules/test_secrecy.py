"""Who sees each card, apart from how its zone lies."""

import pytest

from cardhall.platform.api import Game, Match, Move, Zone
from cardhall.shared_cards import JOKER, PACK, Card, Rank, Suit, cards, in_ranks
from rig.deals import shown

THREE = cards("2C 3C JK")


class Still(Game):
    id, name, blurb, seats = "still", "Still", "", (3, 3)

    def __init__(self, zone):
        self.zone, self.sights = zone, []

    def deal(self, house):
        return None

    def moves(self, state, seat):
        return [Move("wait")]

    def play(self, state, seat, move, house):
        return state

    def layout(self, state):
        return [self.zone]

    def result(self, state):
        return None

    def computer(self, sight):
        self.sights.append(sight.zones[self.zone.id])


@pytest.mark.parametrize(
    ("zone", "seen"),
    [
        (Zone.spot("z", THREE, (0, 0)), [1, 1, 1, 1]),
        (Zone.spot("z", THREE, (0, 0), seat=0, shown=0), [0, 0, 0, 0]),
        (Zone.spot("z", THREE, (0, 0), spread="down", shown=2), [2, 2, 2, 2]),
        (Zone.spot("z", THREE, (0, 0), spread="across"), [3, 3, 3, 3]),
        (Zone.spot("z", THREE, (0, 0), shown=0).shown_to(1), [0, 3, 0, 0]),
        (Zone.stack("z", THREE).shown_to(0, 2), [3, 0, 3, 0]),
        (Zone.hands([THREE])[0].shown_to(2), [3, 0, 3, 0]),
    ],
)
def test_people_and_computers_see_the_same_top_cards(zone, seen):
    match = Match(game := Still(zone), 3)
    expected = [list(THREE[3 - count :]) for count in seen]
    assert [shown(match, zone.id, reader) for reader in (0, 1, 2, None)] == expected
    for seat in range(3):
        match.suggest(seat)
    assert [list(each.cards) for each in game.sights] == expected[:3]


def test_a_hands_groups_and_marks_are_as_secret_as_its_cards():
    [hand] = Zone.hands([THREE], groups=[[2]], marks={JOKER: "wild"})
    match = Match(game := Still(hand), 3)
    assert shown(match, "hand-0", 0, "caption") == [None, None, "wild"]
    assert match.view(1)["zones"]["hand-0"] == {"kind": "hand", "order": 0, "count": 3, "seat": 0}
    match.suggest(1)
    assert (game.sights[0].groups, game.sights[0].captions) == ((), ())


def test_the_joker_stands_outside_the_pack_and_its_ranks_and_suits():
    assert (len(PACK), len(Rank), len(Suit), Card("JK")) == (52, 13, 4, JOKER)
    assert JOKER.rank not in list(Rank)
    assert JOKER.suit not in list(Suit)
    assert in_ranks(THREE) == cards("JK 2C 3C")
