"""A deal of Hearts, and what its cards cost."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardhall.shared_cards import Card, Cards, Hands, Rank, Suit

BLACK_LADY = Card("QS")


@dataclass(frozen=True)
class State:
    """Where every card is, and whose turn it is."""

    hands: Hands
    to_play: int = 0
    direction: int = 0  # How many seats to the left the pass goes, until it has been made.
    passed: Hands = ((),) * 4
    trick: Cards = ()  # A finished trick stays until the next lead.
    by: tuple[int, ...] = ()
    gone: Cards = ()
    points: tuple[int, ...] = (0,) * 4
    earlier: tuple[int, ...] = (0,) * 4  # The scores before this deal.
    target: int = 100
    queen_taker: int | None = None

    @property
    def led(self) -> Suit | None:
        """The suit to follow, or None when `to_play` is to lead."""
        return self.trick[0].suit if 0 < len(self.trick) < 4 else None

    @property
    def moon_shooter(self) -> int | None:
        """The seat that has taken all 26 points, if one has."""
        return self.points.index(26) if 26 in self.points else None

    @property
    def penalties(self) -> tuple[int, ...]:
        """A seat that takes all 26 gives them to everybody else."""
        return tuple(26 - each for each in self.points) if 26 in self.points else self.points

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(then + now for then, now in zip(self.earlier, self.penalties, strict=True))


def height(card: Card) -> int:
    return 14 if card.rank == Rank.ACE else card.rank


def cost(cards: Iterable[Card]) -> int:
    return sum(13 if card == BLACK_LADY else card.suit == Suit.HEARTS for card in cards)


def highest(trick: Cards) -> Card:
    return max((card for card in trick if card.suit == trick[0].suit), key=height)
