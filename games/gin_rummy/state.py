"""A deal of Gin Rummy."""

from dataclasses import dataclass
from typing import Literal

from cardhall.shared_cards import Card, Cards, Hands, pips, ways_to_meld


@dataclass(frozen=True)
class State:
    """The top of the stock and of the pile is last. `scores` and `wins` are from earlier deals."""

    hands: Hands
    stock: Cards
    pile: Cards
    to_play: int = 0
    # "offer" is of the first turned card, and "refused" follows when both have passed it.
    stage: Literal["offer", "refused", "draw", "discard", "knocked", "void"] = "draw"
    taken: Card | None = None
    takes: int = 0
    limit: int = 10
    scores: tuple[int, ...] = (0, 0)
    wins: tuple[int, ...] = (0, 0)
    voids: int = 0  # In a row.
    big_gin: bool = False
    target: int = 100


def deadwood_after(hand: Cards) -> dict[Card, int]:
    """For each card, the least deadwood that discarding it would leave."""
    least: dict[Card, int] = {}
    for way in ways_to_meld(hand):
        for card in way.loose:
            least.setdefault(card, way.deadwood - pips(card))
    return least
