from collections import Counter

import pytest

from cardhall.games.snorum.rules import Snorum
from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import PACK, Card, Rank, Suit

SNORUM = load_game("snorum")


def test_a_seed_deals_the_same_hand_in_every_release():
    hand = " ".join(Match(SNORUM, 4, seed="for ever").moves(0))
    assert hand == "JC QC KC AD 4D 8D QD JH QH KH 8S 9S QS"


def test_every_card_is_as_likely_to_reach_a_hand():
    deals = 2000
    held = Counter(card for n in range(deals) for card in Match(SNORUM, 4, seed=str(n)).moves(0))
    chi_squared = sum((held[card] - deals / 4) ** 2 / (deals * 3 / 16) for card in PACK)
    assert 25 < chi_squared < 90


def test_a_seat_sees_its_own_hand_and_a_spectator_none():
    match = Match(SNORUM, 3, seed="s")
    for reader, visible in [(1, ["hand-1"]), (None, [])]:
        zones = match.view(reader)["zones"]
        assert [name for name, zone in zones.items() if "cards" in zone] == visible
        assert zones["hand-0"]["count"] == 18


def test_a_computer_is_shown_only_what_its_seat_can_see():
    sights = []

    class Peeping(Snorum):
        def deal(self, house):
            house.say("secret", "For one.", only=1)
            house.say("news", "For the rest.", but=1)
            return super().deal(house)

        def computer(self, sight):
            sights.append(sight)

    match = Match(Peeping(), 2, seed="s")
    assert match.suggest(0) is None
    assert [card for zone in sights[0].zones.values() for card in zone.cards] == match.moves(0)
    assert [line.kind for line in sights[0].lines] == ["deal", "news"]
    assert match.lines(1) == ["You deal.", "For one."]


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"pack": PACK[1:]}, "Missing: AC"),
        ({"pack": [*PACK, "KS"]}, "Extra: KS"),
        ({"pack": ["1C"]}, "'1C' is not a card"),
        ({"options": {"jokers": True}}, "no option 'jokers'"),
    ],
)
def test_a_match_names_what_is_wrong_with_its_arguments(choices, cause):
    with pytest.raises(ValueError, match=cause):
        Match(SNORUM, 2, **choices)


def test_an_unknown_game_lists_the_known_ones():
    with pytest.raises(LookupError, match=r"'snorom'.*snorum"):
        load_game("snorom")


@pytest.mark.parametrize(
    ("template", "values", "told"),
    [
        ("{seat} [pays|pay] {to_seat}.", {"seat": 1, "to_seat": 0}, "Seat 1 pays you."),
        ("Snap! {seat} [wins|win].", {"seat": 0}, "Snap! You win."),
        ("{seat}'s lead.", {"seat": 0}, "Your lead."),
        ("{seats} [is|are] out.", {"seats": [2, 0, 1]}, "You, Seat 2 and Seat 1 are out."),
        ("{n} [chip|chips], {m} [card|cards].", {"n": 1, "m": 0}, "1 chip, 0 cards."),
        ("{suit}, not {rank}.", {"suit": Suit.CLUBS, "rank": Rank.JACK}, "Clubs, not jack."),
        ("The *{card}*.", {"card": Card("QS")}, "The queen of spades."),
        ("Say {word}.", {"word": "{seat} [a|b]"}, "Say {seat} [a|b]."),
        ("Any {ranks}s?", {"ranks": (Rank.FIVE, Rank.SIX)}, "Any fives and sixes?"),
    ],
)
def test_narration_is_worded_for_its_reader(template, values, told):
    class Talking(Snorum):
        def deal(self, house):
            house.say("note", template, **values)
            return super().deal(house)

    assert Match(Talking(), 3).lines(0)[-1] == told
