"""A deal of Golf, and what a grid counts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cardhall.shared_cards import Card, Cards, Hands, Rank, pips

PLACES = range(6)  # Along the top row, and then the bottom.


@dataclass(frozen=True)
class State:
    """`up` has each seat's face-up places. The top of the stock and of the pile is last."""

    grids: Hands
    up: tuple[tuple[int, ...], ...]
    stock: Cards
    pile: Cards
    earlier: tuple[int, ...]  # The scores before this deal.
    to_play: int = 0
    stage: Literal["opening", "draw", "drawn", "taken", "turn", "over"] = "draw"
    held: Cards = ()  # The card that has been drawn or taken.
    turns_left: int = 100
    holes_left: int = 1
    four_bonus: bool = False

    def face_down(self, seat: int) -> list[int]:
        return [place for place in PLACES if place not in self.up[seat]]

    def showing(self, seat: int) -> int:
        faces = [
            card if place in self.up[seat] else None for place, card in enumerate(self.grids[seat])
        ]
        return count(faces, self.four_bonus)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(then + self.showing(seat) for seat, then in enumerate(self.earlier))


def value(card: Card) -> int:
    return {Rank.TWO: -2, Rank.KING: 0}.get(card.rank, pips(card))


def count(grid: Sequence[Card | None], four_bonus: bool) -> int:
    """What the cards count, leaving out those that are None."""
    total, pairs = 0, []
    for top, bottom in zip(grid[:3], grid[3:], strict=True):
        if top and bottom and top.rank == bottom.rank:
            pairs.append(top.rank)
        else:
            total += sum(value(card) for card in (top, bottom) if card)
    return total - 10 * (four_bonus and len(set(pairs)) < len(pairs))
