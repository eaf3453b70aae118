import json

import pytest

from cardhall.games.canasta.melds import in_order
from cardhall.games.canasta.state import State
from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import JOKER, PACK, cards, without
from rig.deals import ending, hand_sizes, hands, held, make, offered, refused, shown, why_refused

CANASTA = load_game("canasta")
WHOLE = PACK * 2 + (JOKER,) * 4
SIX_KINGS = "KC KC KD KD KH KH"
SEVEN_KINGS = f"{SIX_KINGS} KS"


def position(mine, ours=(), pile="4D 8C", stock="6D 6H", stage="meld", theirs=(), **more):
    melds = hands(*ours), hands(*theirs)
    held = tuple(map(in_order, hands(mine, "4H", "5H", "6C")))
    state = State(held, cards(stock), cards(pile), 0, melds, stage=stage, standing=melds[0], **more)
    return Match(CANASTA, 4, state=state)


def verbs(match, seat=0):
    return {move.partition(":")[0] for move in match.moves(seat)}


def lines_of_score(match, side=0):
    return [part["text"] for part in ending(match)["showdown"][side]["parts"]]


def starting(top, seats=4, **options):
    """The first hands are of fours to kings, and `top` follows them."""
    plain = [card for card in without(WHOLE, cards(top)) if card.rank > 3][
        : 44 if seats == 4 else 30
    ]
    return Match(
        CANASTA, seats, None, options, [*plain, *cards(top), *without(WHOLE, (*plain, *cards(top)))]
    )


def test_it_is_for_two_or_four():
    with pytest.raises(ValueError, match="for 2 or 4 players, not 3"):
        Match(CANASTA, 3)


@pytest.mark.parametrize(
    ("seats", "options", "sizes"),
    [(4, {}, [12, 11, 11, 11]), (4, {"draw_two": True}, [13, 11, 11, 11]), (2, {}, [17, 15])],
)
def test_the_deal_and_the_draw(seats, options, sizes):
    match = starting("AS AH AD", seats, **options)
    match.play(0, "draw")
    assert hand_sizes(match) == sizes


def test_a_wild_card_or_red_three_that_starts_the_pile_is_covered_and_freezes_it():
    pile = starting("JK 3H 2C AS").view(0)["zones"]["pile"]
    assert (pile["count"], pile["cards"], pile["note"]) == (4, [{"card": "AS"}], "Frozen")


def test_a_drawn_red_three_is_laid_out_and_replaced_but_one_in_the_pile_is_not():
    match = starting("AS 3H 3D AD")
    match.play(0, "draw")
    assert (len(held(match, 0)), held(match, 0)[-1]) == (12, "AD")
    match = position("8D 8H 5C 6C", ["KC KD KH"], pile="3H 4D 8C", stage="draw")
    match.play(0, "take:8D,8H")
    assert held(match, 0) == ["4D", "5C", "6C"]
    assert match.view(0)["zones"]["scores"]["columns"][1]["values"] == [1, 0, 1, 0]


@pytest.mark.parametrize(
    ("meld", "why"),
    [
        ("9C,9D,10C", "all one rank"),
        ("9C,2C,JK", "at least two cards that are not wild"),
        ("2C,2C,JK", "at least two cards that are not wild"),
        ("9C,9D,2C,2C,JK,JK", "more than three wild"),
        ("3C,3S,2C", "Black threes can't be melded with wild"),
        ("3C,3C,3S", "only as you go out"),
        ("9C,9D", "Choose 3 to"),
        ("9C,9C,9D", "Only the bright cards"),
    ],
)
def test_a_bad_meld_is_refused_with_the_reason(meld, why):
    match = position("9C 9D 10C 2C 2C JK JK 3C 3C 3S 5D", ["KC KD KH"])
    assert why in why_refused(match, 0, f"meld:{meld}")


def test_a_side_has_one_meld_of_a_rank_and_adds_only_to_its_own():
    match = position("KS KS KC QS 2C 5C 6C", ["KC KD KH"], theirs=["QC QD QH"])
    refused(match, 0, "add-Q:QS")
    make(match, "add-K:KS,KC,KS add-K:2C")
    meld = match.view(1)["zones"]["meld-0-K"]
    assert (meld["count"], meld["side"], meld["label"]) == (7, 0, "Mixed")


@pytest.mark.parametrize(
    ("score", "least"), [(-5, 15), (0, 50), (1495, 50), (1500, 90), (3000, 120)]
)
def test_the_first_melds_must_count_enough(score, least):
    match = position("4C 4D 4H AC AD AH JK JK 5C 6C", scores=(score, 0))
    make(match, "meld:4C,4D,4H")
    assert ("discard" in verbs(match)) == (least == 15)
    assert least == 15 or f"need {least - 15} more" in match.view(0)["status"]


def test_first_melds_may_take_several_moves_and_can_be_taken_back_until_they_count():
    match = position("KC KD KH QC QD QH 5C 6C")
    before = match.view(0)
    make(match, "meld:KC,KD,KH back")
    assert match.view(0) == before
    make(match, "meld:KC,KD,KH meld:QC,QD,QH")
    assert verbs(match) == {"discard"}
    assert verbs(position("KC KD KH 4C 4D 4H 5C 6C")) == {"discard"}


def test_only_the_top_card_counts_toward_first_melds_and_the_rest_waits_for_them():
    assert verbs(position("8D 8H 5C 6C", pile="AC AD AH 8C", stage="draw")) == {"draw"}
    match = position("8D 8H QC QD QH 5C", pile="AC AD AH 8C", stage="draw")
    make(match, "take:8D,8H")
    assert (held(match, 0), shown(match, "pile", 0)) == (["5C", "QC", "QD", "QH"], [])
    make(match, "back take:8H,8D meld:QC,QD,QH")
    assert held(match, 0) == ["5C", "AC", "AD", "AH"]


@pytest.mark.parametrize(
    ("ours", "pile", "more", "allowed"),
    [
        (["KC KD KH"], "4D 8C", {}, {"take:8D,8H", "take:8D,2C"}),
        (["8S 8S 8C"], "4D 8C", {}, {"take:8D,8H", "take:8D,2C", "take"}),
        (["8S 8S 8C"], "2D 8C", {}, {"take:8D,8H"}),
        (["8S 8S 8C"], "4D 8C", {"always_frozen": True}, {"take:8D,8H"}),
        ([], "4D 8C", {"scores": (-5, 0)}, {"take:8D,8H"}),
        (["8S 8S 8C"], "8C 2D", {}, set()),
        (["8S 8S 8C"], "8C 3S", {}, set()),
    ],
)
def test_what_it_takes_to_take_the_pile(ours, pile, more, allowed):
    for move in ("take:8D,8H", "take:8D,2C", "take"):
        match = position("8D 8H 2C 3C 3S 5C", ours, pile, stage="draw", **more)
        match.play(0, move) if move in allowed else refused(match, 0, move)


def test_one_card_cannot_take_a_pile_of_one():
    assert verbs(position("5C", [SEVEN_KINGS], pile="KS", stage="draw")) == {"draw"}


def test_nothing_is_offered_that_would_strand_a_seat():
    assert verbs(position("9C 9D 9H 5C", ["KC KD KH"])) == {"discard"}
    assert verbs(position("8D 8H", ["KC KD KH"], stage="draw")) == {"draw"}
    match = position("9C 9D 9H 9S 5C", ["KC KD KH"])
    assert "Keep two cards" in why_refused(match, 0, "meld:9C,9D,9H,9S")
    match.play(0, "meld:9C,9D,9H")


def test_the_last_two_cards_may_finish_the_two_canastas_that_are_needed():
    match = position("KS QS", [SIX_KINGS, "QC QC QD QD QH QH"], canastas_needed=2)
    make(match, "add-K:KS")
    assert match.moves(0) == ["add-Q:QS"]


@pytest.mark.parametrize("moves", ["meld:3C,3C,3S discard:KS", "add-K:KS meld:3C,3C,3S"])
def test_black_threes_go_down_in_going_out_with_or_without_a_discard(moves):
    match = position("3C 3C 3S KS", [SEVEN_KINGS])
    make(match, moves)
    assert lines_of_score(match)[:2] == ["Natural canastas: 500", "Going out: 100"]


def test_a_wild_card_makes_a_natural_canasta_mixed():
    match = position("2C", [SEVEN_KINGS])
    make(match, "add-K:2C")
    assert ending(match)["scores"][:2] == [300 + 100 + 90 - 5, -10]


@pytest.mark.parametrize(
    ("moves", "more", "bonus"),
    [("discard:9S", {}, 200), ("add-9:9S", {}, 100), ("discard:9S", {"have_melded": (0,)}, 100)],
)
def test_going_out_concealed(moves, more, bonus):
    match = position(f"{SEVEN_KINGS} 9S", ["9C 9D 9H"], **more)
    make(match, f"meld:{SEVEN_KINGS.replace(' ', ',')} {moves}")
    assert f"Going out: {bonus}" in lines_of_score(match)


@pytest.mark.parametrize(("threes", "points"), [("3H 3D", "200"), ("3H 3H 3D 3D", "800")])
def test_red_threes_count_against_a_side_with_no_meld(threes, points):
    match = position("5C", [SEVEN_KINGS], threes=hands(threes, threes))
    make(match, "discard:5C")
    assert f"Red threes: {points}" in lines_of_score(match, 0)
    assert f"Red threes: −{points}" in lines_of_score(match, 1)


def test_with_the_stock_gone_a_fitting_card_must_be_taken_and_any_other_may_be():
    def moves(ours, pile):
        return verbs(position("8D 8H 5C 6C", ours, pile, stock="", stage="draw"))

    assert moves(["8S 8S 8C"], "4D 8C") == {"take"}
    assert moves(["8S 8S 8C"], "2D 8C") == moves(["KC KD KH"], "4D 8C") == {"take", "end"}
    match = position("5C 6C", ["KC KD KH"], stock="")
    make(match, "discard:5C")
    assert ending(match)["reason"] == "The stock ran out."


def test_after_a_last_red_three_the_seat_may_meld_but_not_discard():
    match = position("KS 5C", ["KC KD KH"], stock="3H", stage="draw")
    make(match, "draw")
    assert offered(match) == {0: ["add-K:KS", "end"]}


def test_a_stock_of_one_card_is_a_whole_draw_of_two():
    state = State(hands("5C 6C", "4H"), cards("9D"), cards("8C"), canastas_needed=2)
    match = Match(CANASTA, 2, state=state)
    match.play(0, "draw")
    assert "discard:9D" in match.moves(0)


@pytest.mark.parametrize(("theirs", "winners"), [(0, [0, 2]), (5175, None), (5500, [1, 3])])
def test_the_higher_score_wins_once_one_has_the_target_unless_they_are_level(theirs, winners):
    match = position("5C", [SEVEN_KINGS], scores=(4500, theirs))
    make(match, "discard:5C")
    assert (match.result and match.result.winners) == winners


def test_a_hand_of_nearly_both_packs_is_a_small_view():
    ours = [f"{rank}C {rank}D {rank}H" for rank in [*range(4, 11), *"JQKA"]]
    mine = without([card for card in WHOLE if card not in ("3H", "3D")], cards(" ".join(ours)))
    assert len(json.dumps(position(" ".join(mine), ours).view(0))) < 20_000
