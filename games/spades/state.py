"""A deal of Spades."""

from dataclasses import dataclass

from cardhall.shared_cards import Ranking, Suit, Tricks, clockwise, partnerships

RANKING = Ranking(Suit.SPADES)
SIDES = partnerships(4)
NIL = 0


@dataclass(frozen=True)
class State:
    """The bids and the tricks. `scores` and `bags` are by side, as they stood before this deal."""

    tricks: Tricks
    bids: tuple[int | None, ...] = (None,) * 4
    scores: tuple[int, ...] = (0, 0)
    bags: tuple[int, ...] = (0, 0)
    unlooked: tuple[int, ...] = ()  # The seats that may still bid a blind nil.
    blind: tuple[int, ...] = ()  # Those that have.
    target: int = 500
    nil_helps: bool = False
    no_bags: bool = False

    @property
    def bidder(self) -> int | None:
        """Whose turn it is to bid. Until the first lead, `to_play` is the eldest."""
        order = clockwise(self.tricks.to_play, 4)
        return next((seat for seat in order if self.bids[seat] is None), None)

    @property
    def is_broken(self) -> bool:
        """Whether a spade has been played."""
        return any(card.suit == Suit.SPADES for card in self.tricks.gone + self.tricks.trick)

    def contract(self, side: int) -> int:
        return sum(self.bids[seat] or 0 for seat in SIDES[side])

    def toward_contract(self, side: int) -> int:
        """The side's tricks, without those of a nil unless they help."""
        return self.tricks.won(*(s for s in SIDES[side] if self.nil_helps or self.bids[s] != NIL))
