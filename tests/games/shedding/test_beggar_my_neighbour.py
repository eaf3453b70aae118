import pickle
from collections import deque

import pytest

from cardhall.games.beggar_my_neighbour.rules import State
from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import PACK, cards
from rig.deals import offered, play, refused, shown

BEGGAR = load_game("beggar-my-neighbour")
# Record deals, from Matthew Mayer's beggarmypython. A dash is any plain card.
PAULHUS = "------------KAQ----J------", "-JQQK---K----JK--QA-A-JA--"
KLEBER = "---JQ---K-A----A-J-K---QK-", "-J-----------AJQA----K---Q"
CASELLA = "---K---Q-KQAJ-----AAJ--J--", "----------Q----KQ-J-----KA"


def position(*stacks):
    """Seat 0 to turn. The top card is on the left."""
    return Match(BEGGAR, 2, state=State(tuple(cards(stack)[::-1] for stack in stacks)))


def patterned(*patterns):
    spare = {sign: [card for card in PACK if card[0] == sign] for sign in "JQKA"}
    spare["-"] = [card for card in PACK if card[0] not in "JQKA"]
    return position(*([spare[sign].pop() for sign in pattern] for pattern in patterns))


def turn(match, times):
    """The seats that turned."""
    return play(match, "turn " * times)


def turn_to_the_end(match):
    turns = 0
    while not match.result and turns < 10_000:
        turns += len(turn(match, 1))
    return turns


def sizes(match):
    zones = match.view(None)["zones"]
    return [zones[id]["count"] for id in ("stack-0", "stack-1", "pile")]


def test_two_seats_get_26_cards_that_nobody_sees_and_eldest_turns():
    match = Match(BEGGAR, 2, pack=PACK)
    assert sizes(match) == [26, 26, 0]
    assert [shown(match, "stack-0", seat) for seat in (0, 1, None)] == [[], [], []]
    assert offered(match) == {0: ["turn"]}
    refused(match, 1, "turn")
    with pytest.raises(ValueError, match="for 2 players"):
        Match(BEGGAR, 3)


def test_plain_cards_go_on_one_pile_in_turn():
    match = position("2C 10C 4C", "2D 10D 4D")
    assert turn(match, 4) == [0, 1, 0, 1]
    assert shown(match, "pile") == ["2C", "2D", "10C", "10D"]


@pytest.mark.parametrize(("card", "debt"), [("JC", 1), ("QC", 2), ("KC", 3), ("AC", 4)])
def test_the_creditor_takes_the_pile_when_its_debt_is_paid_and_turns_next(card, debt):
    match = position(f"{card} 2C", "2D 3D 4D 5D 6D")
    assert turn(match, 1 + debt) == [0] + [1] * debt
    assert sizes(match) == [2 + debt, 5 - debt, 0]
    assert offered(match) == {0: ["turn"]}


def test_a_pay_card_ends_a_payment_and_the_debt_changes_sides():
    match = position("AC 2C 3C 4C", "2D QD 3D")
    assert turn(match, 3) == [0, 1, 1]
    assert match.view(0)["status"] == "You owe 2 cards."
    assert turn(match, 2) == [0, 0]
    assert sizes(match) == [1, 6, 0]


def test_the_last_card_of_a_payment_is_named_to_all_though_the_pile_has_gone():
    match = position("JC 2C", "7D 3D")
    turn(match, 2)
    assert all("seven of diamonds" in match.view(seat)["status"] for seat in (0, 1, None))


def test_a_pile_goes_under_the_stack_and_its_earliest_card_comes_up_first():
    match = position("2C JC 9C", "2D 3D 4D 5D 6D 7D")
    turn(match, 4 + 5)
    assert shown(match, "pile") == ["4D", "2C", "5D", "2D"]


@pytest.mark.parametrize(
    ("stacks", "turns", "winner"),
    [
        pytest.param(("2C", "2D 3D"), 2, 1, id="it cannot take its turn"),
        pytest.param(("KC 2C", "2D 3D"), 3, 0, id="it cannot finish paying"),
        pytest.param(("QC 2C", "2D 3D"), 3, 0, id="the pile is taken and it has nothing"),
        pytest.param(("2C", "2D"), 2, 1, id="both are empty, and it is to turn"),
        pytest.param(("JC", "2D"), 2, 0, id="a last card wins the pile"),
    ],
)
def test_a_seat_loses_when(stacks, turns, winner):
    match = position(*stacks)
    assert turn_to_the_end(match) == turns
    assert list(match.result.winners) == [winner]
    assert list(match.result.scores) == [1 - winner, winner]


@pytest.mark.parametrize(("deal", "turns"), [(PAULHUS, 4791), (KLEBER, 5790)])
def test_a_record_deal_lasts_as_long_as_published_and_its_state_stays_small(
    deal, turns, monkeypatch
):
    states, game = deque(maxlen=1), type(load_game("beggar-my-neighbour"))
    result = game.result
    monkeypatch.setattr(
        game, "result", lambda self, state: states.append(state) or result(self, state)
    )
    match = patterned(*deal)
    assert (turn_to_the_end(match), list(match.result.winners)) == (turns, [0])
    assert len(pickle.dumps(states[-1])) < 50_000


def test_the_endless_deal_is_a_draw_when_it_first_comes_round():
    match = patterned(*CASELLA)
    assert turn_to_the_end(match) == 474
    assert (list(match.result.winners), list(match.result.scores)) == ([], [0, 0])
