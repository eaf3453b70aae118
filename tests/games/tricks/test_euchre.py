import pytest

from cardhall.games.euchre.state import SHORT_PACK
from cardhall.platform.api import Match, load_game
from rig.deals import ending, held, offered, pack_dealt_to, play, play_out, refused

EUCHRE = load_game("euchre")
STRONG_ELDEST = "JH JD AH KH QH", "9C 10C JC QC KC", "9D 10D QD KD AD", "9S 10S JS QS KS"
MIXED = "JD 9C 9D 9S 10S", "AH KD 10C QC QS", "AD 10D JC KC KS", "QH KH QD AC AS"


def dealt(held=STRONG_ELDEST, turned="9H", **options):
    pack = pack_dealt_to([*held, turned, ""], [*range(4)] * 5 + [4, 5, 5, 5], SHORT_PACK)
    return Match(EUCHRE, 4, options=options, pack=pack)


def test_the_dealer_takes_an_ordered_card_and_discards_another_unseen():
    match = dealt()
    play(match, "order")
    assert offered(match) == {3: [f"discard:{card}" for card in ("9S", "10S", "JS", "QS", "KS")]}
    play(match, "discard:9S")
    assert "9H" in held(match, 3)
    assert "nine of spades" not in repr(match.lines(0))
    assert offered(match) == {0: ["partner", "alone"]}


def test_the_turned_suit_cannot_be_called_and_the_dealer_is_stuck():
    match = dealt()
    play(match, "pass pass pass pass")
    assert offered(match) == {0: ["pass", "call:C", "call:D", "call:S"]}
    play(match, "pass pass pass")
    assert offered(match) == {3: ["call:C", "call:D", "call:S"]}
    play(match, "call:D partner")  # The dealer has no diamond.
    assert list(offered(match)) == [0]


def test_without_sticking_eight_passes_end_the_deal_with_no_score():
    match = dealt(stick_the_dealer=False)
    play(match, "pass " * 8)
    assert ending(match)["scores"] == [0] * 4
    play(match, "next")
    assert list(offered(match)) == [1]


def test_the_left_bower_follows_trumps_and_never_its_printed_suit():
    match = dealt(MIXED)
    play(match, "order discard:QD partner 9C QC JC AC QH")
    assert offered(match) == {0: ["JD"]}
    play(match, "JD AH 10D")
    assert list(offered(match)) == [0]  # It beat the ace.

    match = dealt(MIXED)
    play(match, "order discard:QH partner 9S QS KS AS QD")
    assert offered(match) == {0: ["9D"]}
    refused(match, 0, "JD")
    assert match.why_not(0, "JD") == "This jack is a trump now, so it doesn't count as diamonds."


def test_a_dealer_who_will_sit_out_still_discards():
    match = dealt()
    play(match, "pass order discard:9S alone")
    assert (match.view(0)["out"], list(offered(match))) == ([3], [0])


def test_the_next_seat_leads_if_the_eldest_sits_out():
    match = dealt()
    play(match, "pass pass order discard:9S alone")
    assert play(match, "9C 9D 10S") == [1, 2, 3]
    assert match.view(0)["zones"]["trick"]["seat"] == 1


@pytest.mark.parametrize(
    ("moves", "options", "scores"),
    [
        ("order discard:9S partner", {}, [2, 0]),
        ("order discard:9S alone", {}, [4, 0]),
        ("pass order discard:9S partner", {}, [2, 0]),
        ("pass order discard:9S alone", {}, [2, 0]),
        ("pass order discard:9S alone alone", {"defend_alone": True}, [4, 0]),
        ("pass order discard:9S alone partner partner", {"defend_alone": True}, [2, 0]),
    ],
)
def test_all_five_tricks_are_played_and_scored(moves, options, scores):
    match = dealt(**options)
    play(match, moves)
    play_out(match)
    assert ending(match)["scores"] == scores * 2
    assert sum("the trick" in line for line in match.lines(None)) == 5


def test_a_canadian_loner_binds_only_the_dealers_partner():
    for passes, moves in ("pass", ["alone"]), ("", ["partner", "alone"]):
        match = dealt(canadian_loner=True)
        play(match, f"{passes} order discard:9S")
        assert [*offered(match).values()] == [moves]


def test_the_first_side_to_the_target_wins():
    match = dealt(target=4)
    play(match, "order discard:9S alone")
    play_out(match)
    assert match.result.winners == [0, 2]
