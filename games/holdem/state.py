"""A deal of Texas Hold'em."""

from dataclasses import dataclass

from cardhall.shared_cards import Cards, Hands, clockwise


@dataclass(frozen=True)
class State:
    """A seat that has folded, or has no chips, has an empty hand. The top of the `pack` is last."""

    hands: Hands
    purses: tuple[int, ...]
    paid: tuple[int, ...]  # In the whole deal, with `bets`.
    bets: tuple[int, ...]  # In this round.
    acted_at: tuple[int | None, ...]  # The price when each seat last acted in this round.
    pack: Cards
    button: int
    to_play: int | None = 0  # None when the betting is over.
    board: Cards = ()
    gone: Cards = ()
    price: int = 0  # What a seat's bet has to be for it to stay in.
    least_raise: int = 2
    raises: int = 0  # In this round, counting the first bet.
    big_blind: int = 2
    limit: bool = False
    chips: int = 100  # What each seat started the game with.
    before: tuple[int, ...] = ()  # The purses as the deal began.
    is_last: bool = False

    @property
    def live(self) -> list[int]:
        """The seats that are still in the deal, from the button's left."""
        return [seat for seat in clockwise(self.button + 1, len(self.hands)) if self.hands[seat]]

    @property
    def able(self) -> list[int]:
        """Those of them that have chips to bet."""
        return [seat for seat in self.live if self.purses[seat]]

    def owes(self, seat: int) -> int:
        return min(self.price - self.bets[seat], self.purses[seat])

    def raises_open_to(self, seat: int) -> range:
        """The totals that it may bet. A short all-in reopens nothing for a seat that has acted."""
        most, acted_at = self.bets[seat] + self.purses[seat], self.acted_at[seat]
        reopened = acted_at is None or self.price - acted_at >= self.least_raise
        if (
            most <= self.price
            or not reopened
            or len(self.able) < 2
            or (self.limit and self.raises >= 4)
        ):
            return range(0)
        least = min(self.price + self.least_raise, most)
        return range(least, (least if self.limit else most) + 1)
