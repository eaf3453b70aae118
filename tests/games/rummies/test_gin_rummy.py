from random import Random

import pytest

from cardhall.games.gin_rummy.state import State
from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import PACK, Card, cards, ways_to_meld
from rig.deals import ending, hands, held, offered, play, refused, shown
from rig.openspiel import Judge
from rig.soak import count

GIN = load_game("gin-rummy")
MELDS = "5S-7S 5C-7C JH-KH"
JUNK = "2C 4D 6H 8D 10C QD AC 3H 9H JC"  # 63, and nothing to lay off.


def to_discard(mine, theirs=JUNK, stock="KC KS QS", **more):
    state = State(hands(mine, theirs), cards(stock), (), stage="discard", **more)
    return Match(GIN, 2, state=state)


def knocks(match):
    return [move for move in match.moves(0) if not move.startswith("discard")]


def test_the_turned_card_is_offered_to_each_and_then_the_eldest_must_draw():
    match = Match(GIN, 2, pack=PACK)
    assert (shown(match, "pile"), offered(match)) == ([PACK[20]], {0: ["take", "pass"]})
    play(match, "pass")
    assert offered(match) == {1: ["take", "pass"]}
    play(match, "pass")
    assert offered(match) == {0: ["draw"]}
    play(match, "draw")
    assert set(held(match, 0)) == {*PACK[:20:2], PACK[21]}


def test_a_taken_card_may_not_be_discarded_in_that_turn():
    match = Match(GIN, 2, pack=PACK)
    play(match, "pass take")
    refused(match, 1, f"discard:{PACK[20]}")
    play(match, "discard:2C")
    assert offered(match) == {0: ["draw", "take"]}


def test_a_knock_is_found_whatever_the_arrangement():
    assert knocks(to_discard("AS 5S 6S 7S 5C 6C 7C 3D 5D AH 7H")) == ["knock:7H"]
    assert knocks(to_discard(f"{MELDS} 10D KD")) == ["knock:10D", "knock:KD"]
    assert knocks(to_discard("5S-7S 5C-7C AD 2H 3D 5H KD")) == []


def test_the_hand_is_grouped_into_its_best_melds_for_its_holder_alone():
    match = to_discard(f"{MELDS} 2D KD")
    assert match.view(0)["zones"]["hand-0"]["groups"] == [3, 3, 3]
    assert held(match, 0)[9:] == ["2D", "KD"]
    assert "groups" not in match.view(1)["zones"]["hand-0"]


@pytest.mark.parametrize(
    ("mine", "theirs", "scores"),
    [
        (f"{MELDS} 2D KD", JUNK, [61, 0]),
        (f"{MELDS} 2D KD", "8S 9S AC-3C 9D-JD 4H 3D", [5, 0]),  # Lay-offs chain.
        (f"{MELDS} 2D KD", "8S 9S 10S AC-3C 9D-JD 2H", [0, 25]),  # The same is an undercut.
        (f"{MELDS} 9D KD", "8S 9S 10S AC-3C 2D-4D 2H", [0, 32]),
        (f"{MELDS} 8S KD", "9S 10H AC-4C 2D-5D", [44, 0]),  # Nothing is laid off on gin.
        (f"{MELDS} 8S KD", "AH-3H AC-3C 2D-5D", [25, 0]),  # Gin can't be undercut.
        # The seven of clubs goes in the set, since the run would take the other's 8C and 9C.
        ("4C-7C 7D 7H 7S JH-KH KD", "8C 9C AS-4S 2D-5D", [42, 0]),
    ],
)
def test_a_knock_is_scored_with_both_hands_at_their_best(mine, theirs, scores):
    match = to_discard(mine, theirs)
    match.play(0, "knock:KD")
    assert ending(match)["scores"] == scores


def test_the_knocker_is_arranged_to_leave_the_other_the_most():
    match = to_discard("4C-7C 7D 7H 7S 2H AD AS KD", "8C 9C 9S-QS 2D-5D")
    match.play(0, "knock:KD")
    knocker, other = ending(match)["showdown"]
    assert sorted(knocker["groups"]) == [["4C", "5C", "6C"], ["7C", "7D", "7H", "7S"]]
    assert other["parts"] == [{"text": "Deadwood: 17", "groups": [["8C", "9C"]]}]


def test_two_cards_left_in_the_stock_void_the_deal_but_a_knock_then_is_good():
    for move, scores in ("discard:KD", [0, 0]), ("knock:KD", [61, 0]):
        match = to_discard(f"{MELDS} 2D KD", stock="KC KS")
        match.play(0, move)
        assert ending(match)["scores"] == scores


def test_the_fiftieth_take_voids_a_deal_and_ten_void_deals_end_the_game():
    state = State(
        hands(f"{MELDS} 2D", JUNK), cards("KC KS QS"), cards("KD"), takes=49, voids=9, scores=(0, 7)
    )
    match = Match(GIN, 2, state=state)
    play(match, "take")
    assert (match.result.winners, match.result.scores) == ([1], [0, 7])


@pytest.mark.parametrize(
    ("before", "wins", "scores"), [((0, 80), (0, 2), [0, 387]), ((9, 80), (1, 2), [34, 287])]
)
def test_an_undercut_can_win_the_game_and_only_then_come_the_bonuses(before, wins, scores):
    match = to_discard(f"{MELDS} 9D KD", "8S 9S 10S AC-3C 2D-4D 2H", scores=before, wins=wins)
    match.play(0, "knock:KD")
    assert (match.result.winners, match.result.scores) == ([1], scores)


@pytest.mark.parametrize(("turned", "note"), [("8D", "Knock with 8 or less"), ("AH", "Gin only")])
def test_in_oklahoma_the_turned_card_is_the_limit(turned, note):
    rest = [card for card in PACK if card != turned]
    match = Match(GIN, 2, options={"oklahoma": True}, pack=[*rest[:20], turned, *rest[20:]])
    assert match.view(0)["zones"]["scores"]["note"] == note
    assert knocks(to_discard(f"{MELDS} AD KD", limit=0)) == []


def test_big_gin_scores_31():
    assert "gin" not in to_discard(f"{MELDS} 8S 8C").moves(0)
    match = to_discard(f"{MELDS} 8S 8C", big_gin=True)
    match.play(0, "gin")
    assert ending(match)["scores"] == [31 + 63, 0]


def lay_out(judge, showing, knocker):
    """OpenSpiel has the players lay out their hands, so it is given ours."""
    laid = [part["groups"][0] for part in showing.get("parts", []) if part["text"] == "Laid off"]
    if not knocker and judge.state.deadwood()[1 - judge.seat] > 0:
        judge.play(*(laid[0] if laid else ()), "pass")
    for meld in showing.get("groups", []):
        judge.play(
            next(
                m for m in judge.legal if len(m) == len("".join(meld)) and all(c in m for c in meld)
            )
        )
    judge.play("pass")


def test_openspiel_gives_the_same_moves_and_scores():
    names = {"Draw upcard": "take", "Draw stock": "draw", "Pass": "pass", "Knock": "knock"}
    knocked = 0
    for seed in range(count(usual=30, soak=1500)):
        random = Random(seed)
        pack = random.sample(PACK, 52)
        match, judge = Match(GIN, 2, None, {"target": 999}, pack), Judge("gin_rummy", names=names)
        judge.play(*pack[:20:2], *pack[1:20:2], pack[20])
        stock, taken = iter(pack[21:]), None
        while "next" not in match.moves(0):
            [(seat, moves)] = offered(match).items()
            ours = {m.removeprefix("discard:") if "knock" not in m else "knock" for m in moves}
            # It lets a taken card be discarded, even to knock, and misses a rare knock.
            differing = ours ^ set(judge.legal) - {taken}
            assert seat == judge.seat
            assert differing <= ({"knock"} if taken or "knock" in ours else set())
            move = match.suggest(seat) if random.random() < 0.9 else random.choice(moves)
            if move.startswith("knock") and "knock" not in judge.legal:
                break
            taken = shown(match, "pile")[-1] if move == "take" else None
            match.play(seat, move)
            judge.play(
                *move.removeprefix("discard:").split(":"),
                *[next(stock) for _ in range(move == "draw")],
            )
        else:
            if showdown := ending(match).get("showdown"):
                lay_out(judge, showdown[0], knocker=True)
                lay_out(judge, showdown[1], knocker=False)
                level = ending(match)["scores"][1 - seat] == 25  # It scores equal deadwood as 0.
                assert level or ending(match)["scores"] == [
                    max(0, n) for n in judge.state.returns()
                ]
                knocked += 1
    assert knocked > 20


def test_no_card_is_in_two_melds_and_the_ace_is_low():
    assert ways_to_meld(cards("7C 7D 7H 8H 9H"))[0].loose == (Card("7C"), Card("7D"))
    assert not ways_to_meld(cards("QS KS AS 2S"))[0].melds
