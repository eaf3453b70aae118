"""A game of Durak."""

from dataclasses import dataclass

from cardhall.shared_cards import Cards, Hands, Ranking, clockwise


@dataclass(frozen=True)
class State:
    """Each pile in the `bout` is an attack, with the card that beat it on top."""

    hands: Hands
    ranking: Ranking
    stock: Cards = ()  # The turned trump is first, and the top card last.
    attacker: int = 0
    defender: int = 1
    limit: int = 6
    bout: Hands = ()
    taking: bool = False
    asking: tuple[int, ...] = ()  # Who may still throw in, in order.
    out: tuple[int, ...] = ()
    gone: Cards = ()
    bouts: int = 0
    transfer: bool = False

    @property
    def unbeaten(self) -> int | None:
        """The place of the attack that the defender has to answer now."""
        places = (place for place, pile in enumerate(self.bout) if len(pile) == 1)
        return None if self.taking else next(places, None)

    @property
    def to_play(self) -> int:
        if not self.bout:
            return self.attacker
        return self.asking[0] if self.unbeaten is None else self.defender

    def still_in(self, first: int) -> list[int]:
        """Clockwise, from `first`."""
        return [seat for seat in clockwise(first, len(self.hands)) if seat not in self.out]
