"""A deal of Canasta."""

from dataclasses import dataclass
from typing import Literal

from cardhall.games.canasta.melds import CANASTA, count, is_red_three, is_wild, minimum
from cardhall.shared_cards import Cards, Hands, Rank


@dataclass(frozen=True)
class State:
    """`melds`, `threes` and `scores` are by side. Each meld has its natural cards first."""

    hands: Hands
    stock: Cards
    pile: Cards
    to_play: int = 0
    melds: tuple[Hands, ...] = ((), ())
    threes: Hands = ((), ())
    scores: tuple[int, ...] = (0, 0)  # Before this deal.
    # "last" follows a red three that was the stock's last card: melds, but no discard.
    stage: Literal["draw", "meld", "last", "out", "ended"] = "draw"
    undo: "State | None" = None  # While first melds count too little, the position before them.
    owed: Cards = ()  # The rest of a taken pile, until they count enough.
    standing: Hands = ()  # The side's melds as this turn began.
    have_melded: tuple[int, ...] = ()  # The seats that did so in an earlier turn.
    canastas_needed: int = 1
    always_frozen: bool = False
    target: int = 5000
    deal_number: int = 1

    @property
    def side(self) -> int:
        return self.to_play % 2

    @property
    def hand(self) -> Cards:
        return self.hands[self.to_play]

    @property
    def ours(self) -> Hands:
        return self.melds[self.side]

    def meld_of(self, rank: Rank) -> Cards:
        return next((meld for meld in self.ours if meld[0].rank == rank), ())

    @property
    def short_by(self) -> int:
        """How much more the side's first melds have to count."""
        if self.ours and not self.undo:
            return 0
        return max(0, minimum(self.scores[self.side]) - sum(map(count, self.ours)))

    @property
    def may_go_out(self) -> bool:
        return sum(len(meld) >= CANASTA for meld in self.ours) >= self.canastas_needed

    @property
    def is_frozen(self) -> bool:
        """Against both sides. The pile is also frozen against a side that has not melded."""
        return self.always_frozen or any(is_wild(c) or is_red_three(c) for c in self.pile)
