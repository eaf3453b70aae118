"""A deal of Cribbage."""

from dataclasses import dataclass
from typing import Literal

from cardhall.games.cribbage.counting import count
from cardhall.shared_cards import Card, Cards, Hands, clockwise, pips


@dataclass(frozen=True)
class State:
    """Partners each have their side's score. The top of the `pack` is last."""

    hands: Hands
    scores: tuple[int, ...]
    dealer: int
    pack: Cards  # From the cut on, its top card is the starter.
    stage: Literal["crib", "play", "count", "counted"] = "crib"
    to_play: int = 0
    crib: Cards = ()
    kept: Hands = ()  # The four that each seat holds, played or not.
    row: Cards = ()  # A finished count stays on the table until the next card.
    by: tuple[int, ...] = ()
    row_is_over: bool = False
    said_go: tuple[int, ...] = ()
    shown: int = 0  # How many of the `counts` have been made.
    before: tuple[int, ...] = ()  # The scores as the deal began.
    target: int = 121
    skunks: bool = True

    @property
    def starter(self) -> Card:
        return self.pack[-1]

    @property
    def total(self) -> int:
        return 0 if self.row_is_over else count(self.row)

    @property
    def is_won(self) -> bool:
        return max(self.scores) >= self.target

    @property
    def counts(self) -> list[tuple[int, Cards, bool]]:
        """Who counts which cards, in order, and whether they are the crib."""
        order = clockwise(self.dealer + 1, len(self.hands))
        return [*((seat, self.kept[seat], False) for seat in order), (self.dealer, self.crib, True)]

    def playable(self, seat: int) -> Cards:
        return tuple(card for card in self.hands[seat] if self.total + pips(card) <= 31)
