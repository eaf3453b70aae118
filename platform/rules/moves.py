"""Something that a seat may do."""

from collections.abc import Hashable
from functools import cache

from msgspec import Struct, structs

from cardhall.platform.rules.text import Text
from cardhall.shared_cards import Card, Cards, Suit


class Move(Struct, frozen=True):
    """A move names the cards and the zone that it uses, and the table works out the gesture."""

    id: str
    cards: Cards = ()
    label: Text | str | None = None
    zone: str | None = None
    for_people: bool = False  # A computer makes it only when no person is seated.
    risky: bool = False  # Open at any time, at a price. The table never waits for it.
    key: str | None = None  # For a standing button: a letter, or "Space".
    main: bool = False  # The standing button that stands out.
    delay: float = 1.0
    about: Hashable = None
    suit: Suit | None = None  # The suit that it chooses, which its button pictures.

    @staticmethod
    @cache
    def card(card: Card) -> "Move":
        """Playing one card. Its id is the card's code."""
        return Move(str(card), (card,))

    def after(self, seconds: float, about: Hashable = None) -> "Move":
        """A computer's answer, timed. Its clock runs on until the move or `about` changes."""
        return structs.replace(self, delay=seconds, about=about)


NEXT = Move("next", label="Next deal", for_people=True)


class IllegalMove(Exception):
    """The seat may not make that move now."""
