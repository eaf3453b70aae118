"""Who leads, and with what. A lead is always a seat's lowest card of its suit."""

from collections.abc import Collection
from dataclasses import replace

from cardhall.games.newmarket.state import State
from cardhall.platform.api import House
from cardhall.shared_cards import Cards, Suit, clockwise, holder, in_suits


def lowest(hand: Cards, suits: Collection[Suit]) -> Cards:
    """The lowest card in each of these suits, from a sorted hand."""
    return tuple(card for suit in suits for card in [c for c in hand if c.suit == suit][:1])


def lead_from(state: State, seat: int, leads: Cards) -> State:
    return replace(state, runs=replace(state.runs, to_play=seat), leads=leads)


def any_suit(state: State, seat: int) -> State:
    return lead_from(state, seat, lowest(state.runs.hands[seat], list(Suit)))


def lowest_diamond(state: State, house: House) -> State:
    hands = state.runs.hands
    live = in_suits((card for hand in hands for card in hand), state.ace_high)
    for diamond in lowest(live, [Suit.DIAMONDS]):
        return lead_from(state, holder(hands, diamond) or 0, (diamond,))
    house.say("lead", "Nobody has a diamond.")
    return any_suit(state, house.eldest)


def change_suit(state: State, suits: list[Suit], wanted: str, house: House) -> State:
    """The stopper leads one of `suits`, or else the first seat to the left that can."""
    stopper, lacking = state.runs.to_play, list[int]()
    for seat in clockwise(stopper, house.seats):
        if leads := lowest(state.runs.hands[seat], suits):
            if lacking:
                told = "{seats} [has|have] no {wanted}, so {to_seat} [leads|lead]."
                house.say("lead", told, seats=lacking, wanted=wanted, to_seat=seat)
            return lead_from(state, seat, leads)
        lacking.append(seat)
    house.say("lead", "Nobody has any {wanted}.", wanted=wanted)
    return any_suit(state, stopper)
