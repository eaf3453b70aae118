"""What a card scores in the play, and what a hand scores with the starter."""

from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from cardhall.shared_cards import Card, Cards, Rank, in_ranks, pips


class Piece(NamedTuple):
    """Some cards that score together."""

    kind: Literal["fifteen", "thirty-one", "pair", "run", "flush", "jack"]
    points: int
    cards: Cards


def count(cards: Cards) -> int:
    return sum(map(pips, cards))


def pegged(played: Cards) -> list[Piece]:
    """What the last card scores. `played` goes back to the start of this count."""
    pieces = []
    if count(played) in (15, 31):
        pieces.append(Piece("fifteen" if count(played) == 15 else "thirty-one", 2, played))
    for size in range(len(played), 1, -1):
        last = played[-size:]
        if len({card.rank for card in last}) == 1:
            return [*pieces, Piece("pair", size * (size - 1), last)]
        if size > 2 and _is_run(last):
            return [*pieces, Piece("run", size, last)]
    return pieces


def pieces_of(hand: Cards, starter: Card, *, crib: bool = False) -> list[Piece]:
    five = in_ranks((*hand, starter))
    pieces = [
        Piece(kind, points, tuple(five[place] for place in places))
        for kind, points, places in _by_ranks(tuple(card.rank for card in five))
    ]
    if len({card.suit for card in five}) == 1:
        pieces.append(Piece("flush", 5, five))
    elif len({card.suit for card in hand}) == 1 and not crib:
        pieces.append(Piece("flush", 4, hand))
    if (jack := Card.of(Rank.JACK, starter.suit)) in hand:
        pieces.append(Piece("jack", 1, (jack,)))
    return pieces


def score(hand: Cards, starter: Card, *, crib: bool = False) -> int:
    return sum(piece.points for piece in pieces_of(hand, starter, crib=crib))


_Found = tuple[Literal["fifteen", "pair", "run"], int, tuple[int, ...]]


@lru_cache(maxsize=1024)
def _by_ranks(ranks: tuple[Rank, ...]) -> list[_Found]:
    """The fifteens, pairs and runs among five ranks in order, by their places."""
    groups = {
        places: [ranks[place] for place in places]
        for size in range(2, 6)
        for places in combinations(range(5), size)
    }
    runs = [at for at, group in groups.items() if len(at) > 2 and _in_sequence(group)]
    found: list[_Found] = []
    found += [("fifteen", 2, at) for at, g in groups.items() if sum(min(r, 10) for r in g) == 15]
    found += [("pair", 2, at) for at, group in groups.items() if group == [group[0]] * 2]
    found += [("run", len(at), at) for at in runs if len(at) == len(runs[-1])]
    return found


def _is_run(cards: Cards) -> bool:
    return _in_sequence(sorted(card.rank for card in cards))


def _in_sequence(ranks: list[Rank]) -> bool:
    return ranks == list(range(ranks[0], ranks[0] + len(ranks)))
