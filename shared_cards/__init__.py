"""Cards, and the mechanics that games share. Every name here is public."""

from cardhall.shared_cards.chips import Chips
from cardhall.shared_cards.hands import (
    Hands,
    clockwise,
    deal,
    deal_with_dead,
    holder,
    in_ranks,
    in_suits,
    take,
    under,
    with_hand,
)
from cardhall.shared_cards.narration import tell_play, tell_stop
from cardhall.shared_cards.pack import PACK, Card, Cards, Rank, Suit, cards
from cardhall.shared_cards.runs import Runs, above, lead_worth

__all__ = [
    "PACK",
    "Card",
    "Cards",
    "Chips",
    "Hands",
    "Rank",
    "Runs",
    "Suit",
    "above",
    "cards",
    "clockwise",
    "deal",
    "deal_with_dead",
    "holder",
    "in_ranks",
    "in_suits",
    "lead_worth",
    "take",
    "tell_play",
    "tell_stop",
    "under",
    "with_hand",
]
