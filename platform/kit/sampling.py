"""Telling one kind of move from another, and making the choice in an amount or a selection."""

import re
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from cardhall.platform.rules.moves import Move, OpenMove, PickCards
from cardhall.platform.rules.position import Position
from cardhall.shared_cards import Cards, without

_PARTICULAR = re.compile(r"(10|[2-9AJQK])[CDHS]|JK|[CDHS]|[AJQK]|\d+")
_ATTEMPTS = 8


@lru_cache(maxsize=4096)
def kind_of(move_id: str) -> str:
    """The id without its cards, suits and numbers: `knock:7H` is a "knock"."""
    words = [word for word in re.findall(r"[^\W_]+", move_id) if not _PARTICULAR.fullmatch(word)]
    return "-".join(dict.fromkeys(words)) or "card"


def completed(position: Position, seat: int, move: Move, random: Random) -> Move:
    """A legal move as it stands, or with a random choice made in it."""
    if not isinstance(move, OpenMove):
        return move
    if isinstance(move, PickCards):
        for cards in _likely_choices(move, random):
            if made := position.find(seat, move.with_cards(cards).id):
                return made
        return move
    # Faults gather at the ends.
    return move.with_amount(random.choice([*_ends(move), random.choice(move.amounts)]))


def _ends(move: Move) -> tuple[int, int]:
    return move.amounts[0], move.amounts[-1]


def _likely_choices(move: PickCards, random: Random) -> Iterator[Cards]:
    """Cards taken blindly seldom go together, so most choices begin with some that do."""
    for _ in range(_ATTEMPTS):
        size = random.randint(move.least, min(move.most, move.least + 4))
        pool = random.sample(move.offered, len(move.offered))
        if not pool:
            return
        first = pool[0]
        start = random.choice(
            [
                (),
                move.cards,
                tuple(card for card in pool if card.rank == first.rank),
                tuple(card for card in move.offered if card.suit == first.suit),
            ]
        )
        yield (*start, *without(pool, start))[:size]
