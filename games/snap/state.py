"""A game of Snap, and the matches that show in it."""

from dataclasses import dataclass
from itertools import combinations, product

from cardhall.platform.api import Move, Text
from cardhall.shared_cards import Card, Hands, clockwise

SNAP_POOL = Move("snap-pool", label="Snap pool", key="P", risky=True)


@dataclass(frozen=True)
class State:
    """Where every card is, and whose turn it is."""

    stacks: Hands  # In all of these the top card is last.
    piles: Hands
    last_turner: int
    pools: Hands = ()
    turns: int = 0
    claim: Text | None = None  # Why the table has stopped, if it has.

    @property
    def still_in(self) -> list[int]:
        """From the seat that is to turn."""
        seats = clockwise(self.last_turner + 1, len(self.stacks))
        return [seat for seat in seats if self.stacks[seat] or self.piles[seat]]


def matches(call: Move, piles: Hands, pools: Hands) -> set[tuple[Card, Card]]:
    """The pairs of top cards that make `call` right. A pool's card is the first of its pair."""
    tops = [pile[-1] for pile in piles if pile]
    pairs = (
        product((pool[-1] for pool in pools), tops) if call == SNAP_POOL else combinations(tops, 2)
    )
    return {(one, other) for one, other in pairs if one.rank == other.rank}
