"""Which card beats which."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardhall.shared_cards.pack import JOKER, Card, Cards, Rank, Suit

_ACE_HIGH = (*range(Rank.TWO, Rank.KING + 1), Rank.ACE.value)
_ALTERNATING = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)


@dataclass(frozen=True)
class Ranking:
    """`ranks` run from low to high. The `top` cards are trumps above all the rest, lowest first."""

    trumps: Suit | None = None
    ranks: tuple[int, ...] = _ACE_HIGH
    top: Cards = ()

    def suit(self, card: Card) -> Suit:
        """The suit that it follows, which for a `top` card may not be the one printed on it."""
        return self.trumps if self.trumps and card in self.top else card.suit

    def is_trump(self, card: Card) -> bool:
        return self.suit(card) == self.trumps

    def height(self, card: Card) -> int:
        """Its place in its suit, from 0."""
        if card in self.top:
            return len(self.ranks) + self.top.index(card)
        return self.ranks.index(card.rank)

    def worth(self, card: Card) -> int:
        """As `height`, with every trump above every other card."""
        return self.height(card) + len(self.ranks) * self.is_trump(card)

    def beats(self, card: Card, other: Card) -> bool:
        """Whether `card` wins when it is played after `other`."""
        if self.suit(card) == self.suit(other):
            return self.height(card) > self.height(other)
        return self.is_trump(card)

    def best(self, trick: Cards) -> Card:
        """The card that is winning."""
        best = trick[0]
        for card in trick[1:]:
            if self.beats(card, best):
                best = card
        return best

    def sort(self, hand: Iterable[Card]) -> Cards:
        """In suits of alternate colours, each ascending, with trumps last."""
        last = _ALTERNATING.index(self.trumps or Suit.HEARTS)
        suits = (JOKER.suit, *_ALTERNATING[last + 1 :], *_ALTERNATING[: last + 1])
        return tuple(sorted(hand, key=lambda c: (suits.index(self.suit(c)), self.height(c))))
