"""A deal of Newmarket or Michigan."""

from dataclasses import dataclass

from cardhall.shared_cards import Cards, Chips, Runs, cards

HORSES = cards("AH KC QD JS")


@dataclass(frozen=True)
class State:
    """Where every card and chip is, and whose turn it is."""

    chips: Chips
    runs: Runs
    ace_high: bool = True
    dead: Cards = ()
    pack: Cards = ()  # Undealt, while seats are staking.
    to_stake: tuple[int, ...] = ()
    may_swap: tuple[int, ...] = ()  # In the order that they are asked.
    leads: Cards = ()  # What `runs.to_play` may lead.
