from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from random import Random

import pytest
from pokerkit import Automation, NoLimitTexasHoldem, StandardHighHand

from cardhall.games.holdem.strength import strength
from cardhall.platform.api import Match, load_game
from cardhall.shared_cards import PACK, Card, Rank, Suit, cards
from rig.deals import amounts, ending, held, make, offered, purses, refused, shown
from rig.games import seeded
from rig.soak import count

HOLDEM = load_game("holdem")
BOARD = "3S 2C 7D 9H 4S JC 5S KD"  # With the cards that are put aside.


def dealt(stacks, *held, board=BOARD, **options):
    """A later deal, with these purses. The last seat has the button."""
    seats = len(stacks)
    named = [cards(hand)[n] for n in (0, 1) for hand in held] + list(cards(board)) if held else []
    game = seeded("holdem", 0)
    game.deal = lambda house: HOLDEM.open_deal(stacks, seats - 1, house)
    return Match(game, seats, None, options, named + [card for card in PACK if card not in named])


def totals(match):
    [(seat, moves)] = offered(match).items()
    if not moves[-1].startswith("raise"):
        return []
    picks = "amounts" in match.view(seat)["moves"][-1]
    return amounts(match, seat) if picks else [int(moves[-1][6:])]


def test_all_2598960_hands_fall_into_the_published_kinds_and_7462_strengths():
    kinds, strengths = Counter(), set()
    for ranks in combinations_with_replacement(Rank, 5):
        ways = prod(comb(4, copies) for copies in Counter(ranks).values())
        mixed = [Card.of(rank, [*Suit][place % 4]) for place, rank in enumerate(ranks)]
        suited = [Card.of(rank, Suit.CLUBS) for rank in ranks]
        flushes = 4 * (len(set(ranks)) == 5)
        for hand, copies in (mixed, ways - flushes), (suited, flushes):
            if copies:
                kind, ties = strength(tuple(hand))
                kinds[kind] += copies
                strengths.add((kind, *ties))
    published = [40, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540]
    assert [kinds[kind] for kind in sorted(kinds, reverse=True)] == published
    assert len(strengths) == 7462


def test_seven_cards_are_as_strong_as_their_best_five_and_ranked_as_pokerkit_ranks_them():
    random = Random(0)
    for _ in range(count(usual=150, soak=20_000)):
        pack = random.sample(PACK[: random.choice([26, 52])], 14)
        pair = tuple(pack[:7]), tuple(pack[7:])
        assert strength(pair[0]) == max(map(strength, combinations(pair[0], 5)))
        theirs = [StandardHighHand.from_game(in_pokerkit(hand)) for hand in pair]
        assert (strength(pair[0]) > strength(pair[1])) == (theirs[0] > theirs[1])


def in_pokerkit(hand):
    return "".join(card[:-1].replace("10", "T") + card[-1].lower() for card in hand)


def test_the_ace_starts_only_the_lowest_straight_and_no_suit_or_sixth_card_breaks_a_tie():
    def of(hand):
        return strength(cards(hand))

    assert of("AC AD AH KS QS") < of("AC 2D 3H 4S 5S") < of("2D 3H 4S 5S 6C")
    assert of("QC KD AH 2S 3S") < of("2C 2D 3H 4S 7S")
    assert of("AC AD KH QS JS 9C") == of("AH AS KC QD JD 2C")


def test_the_blinds_the_deal_and_the_big_blinds_chance_to_raise():
    match = Match(HOLDEM, 4, pack=PACK)
    assert (purses(match), held(match, 0)) == ([99, 98, 100, 100], ["AC", "5C"])
    assert offered(match) == {2: ["fold", "call", "raise:4"]}
    make(match, "call call call")
    assert offered(match) == {1: ["check", "raise:4"]}
    make(match, "check")
    assert (shown(match, "board"), list(offered(match))) == (["10C", "JC", "QC"], [0])


def test_with_two_the_button_has_the_small_blind_and_acts_first_only_before_the_flop():
    match = Match(HOLDEM, 2)
    assert (purses(match), list(offered(match))) == ([98, 99], [1])
    make(match, "call check")
    assert list(offered(match)) == [0]


def test_a_raise_is_at_least_the_last_one_and_a_short_all_in_reopens_nothing():
    match = dealt((100, 14, 100))
    make(match, "raise:10")
    assert totals(match) == list(range(18, 101))
    refused(match, 0, "raise:17")
    make(match, "call raise:14")
    assert offered(match) == {2: ["fold", "call"]}


def test_two_short_all_ins_that_add_up_to_a_raise_reopen_it():
    match = dealt((18, 100, 100, 14))
    make(match, "raise:10 raise:14 raise:18 call")
    assert totals(match)[0] == 26


def test_the_others_call_the_full_amount_of_a_short_big_blind():
    match = dealt((100, 1, 100))
    assert match.view(2)["moves"][1]["label"] == "Call 2"


def test_the_worked_side_pots():
    match = dealt((20, 50, 100), "AC AD", "QC QD", "8C 6D")
    make(match, "raise:100 call call")
    assert (purses(match), len(shown(match, "board"))) == ([60, 60, 50], 5)
    assert [each["text"] for each in ending(match)["showdown"]][-1] == "Seat 2 has no pair."


def test_a_tie_splits_the_pot_with_odd_chips_from_the_buttons_left():
    match = dealt((100,) * 3, "8C 6D", "AC QD", "AD QC")
    make(match, "call fold" + " check" * 7)
    assert purses(match) == [99, 101, 100]


def test_the_last_seat_in_shows_nothing_and_gets_its_uncalled_bet_back():
    match = Match(HOLDEM, 3, pack=PACK)
    make(match, "raise:50 fold fold")
    assert (ending(match)["scores"], "showdown" in ending(match)) == ([-1, -2, 3], False)
    assert ending(match)["reason"] == "Seat 2 wins the pot of 5."


def test_the_button_passes_a_seat_with_no_chips_and_the_last_with_chips_wins():
    match = dealt((20, 50, 100), "8C 6D", "QC QD", "AC AD")
    make(match, "raise:20 call fold next")
    assert (match.view(0)["dealer"], match.view(0)["out"]) == (1, [0])
    match = dealt((20, 50, 100), "8C 6D", "QC QD", "AC AD")
    make(match, "raise:100 call call")
    assert match.result.winners == [2]


@pytest.mark.parametrize(("every", "blinds"), [(2, "2 and 4"), (None, "1 and 2"), (1, "4 and 8")])
def test_the_blinds_double_unless_that_is_left_blank(every, blinds):
    match = Match(HOLDEM, 2, options={"double_every": every, "stop_after": 3})
    make(match, "fold next fold next")
    assert match.view(0)["zones"]["scores"]["note"] == f"Blinds {blinds}"
    make(match, "fold")
    assert match.result


def test_limit_bets_are_fixed_and_four_a_round():
    match = Match(HOLDEM, 2, options={"limit": True})
    make(match, "raise:4 raise:6 raise:8")
    assert offered(match) == {0: ["fold", "call"]}
    make(match, "call raise:2 call")
    assert totals(match) == [4]


def test_pokerkit_allows_the_same_bets_and_pays_the_same_pots():
    dealing = {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}
    automations = tuple(each for each in Automation if each not in dealing)
    for seed in range(count(usual=60, soak=5000)):
        random = Random(seed)
        stacks = tuple(random.randint(3, 40) for _ in range(2 + seed % 5))
        pack, seats = random.sample(PACK, 52), len(stacks)
        held = [" ".join(pack[2 * seat : 2 * seat + 2]) for seat in range(seats)]
        match = dealt(stacks, *held, board=" ".join(pack[-8:]))
        judge = NoLimitTexasHoldem.create_state(automations, True, 0, (1, 2), 2, stacks, seats)
        for hand in held:
            judge.deal_hole(in_pokerkit(hand.split()))
        board = iter([pack[-7:-4], pack[-3:-2], pack[-1:]])
        while judge.status:
            if judge.can_burn_card("??"):
                judge.burn_card("??")
                judge.deal_board(in_pokerkit(next(board)))
                continue
            [(seat, moves)] = offered(match).items()
            assert seat == judge.actor_index, seed
            least, most = (
                judge.min_completion_betting_or_raising_to_amount,
                judge.max_completion_betting_or_raising_to_amount,
            )
            legal = [total for total in totals(match) if least and least <= total <= most]
            # Until somebody has raised in full, it lets even a short all-in reopen the betting.
            if most and (totals(match) or judge.completion_betting_or_raising_amount >= 2):
                assert (legal[-1:], legal) == ([most], totals(match)), seed
            if legal and random.random() < 0.3:
                judge.complete_bet_or_raise_to(total := random.choice(legal))
                match.play(seat, f"raise:{total}")
            elif "fold" in moves and random.random() < 0.2:
                judge.fold()
                match.play(seat, "fold")
            else:
                judge.check_or_call()
                match.play(seat, "call" if "call" in moves else "check")
        # It gives all the odd chips to one seat.
        slack = 2 * repr(ending(match)).count("split")
        assert purses(match) == pytest.approx(judge.stacks, abs=slack), seed
