"""Dividing what has been paid into pots, and giving each to its winners."""

from typing import NamedTuple

from cardhall.games.holdem.state import State
from cardhall.games.holdem.strength import strength


class Pot(NamedTuple):
    """Chips, and the seats that can win them, from the button's left."""

    chips: int
    seats: list[int]


def pots(state: State) -> list[Pot]:
    """The main pot, and a side pot above each seat that is all in for less than the others."""
    all_in = {state.paid[seat] for seat in state.live if not state.purses[seat]}
    found: list[Pot] = []
    floor = 0
    for level in sorted({*all_in, max(state.paid)}):
        chips = sum(min(paid, level) - min(paid, floor) for paid in state.paid)
        seats = [seat for seat in state.live if state.purses[seat] or state.paid[seat] >= level]
        if found and not seats:  # Seats that have since folded paid more than anybody still in.
            found[-1] = Pot(found[-1].chips + chips, found[-1].seats)
        else:
            found.append(Pot(chips, seats))
        floor = level
    return found


def winnings(state: State, pot: Pot) -> dict[int, int]:
    """Ties split it, and odd chips go one each from the button's left."""
    strengths = {seat: strength(state.hands[seat] + state.board) for seat in pot.seats}
    winners = [seat for seat in pot.seats if strengths[seat] == max(strengths.values())]
    share, odd = divmod(pot.chips, len(winners))
    return {seat: share + (place < odd) for place, seat in enumerate(winners)}


def purses_after(state: State) -> tuple[int, ...]:
    won = [winnings(state, pot) for pot in pots(state)]
    return tuple(
        purse + sum(each.get(seat, 0) for each in won) for seat, purse in enumerate(state.purses)
    )
