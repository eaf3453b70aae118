"""How good a poker hand is."""

from collections import Counter
from collections.abc import Collection
from enum import IntEnum
from itertools import combinations

from cardhall.shared_cards import Card, Cards

ACE = 14


class Kind(IntEnum):
    """From worst to best."""

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR = 7
    STRAIGHT_FLUSH = 8


Strength = tuple[Kind, list[int]]  # The kind, and then the ranks that break a tie.


def height(card: Card) -> int:
    return ACE if card.rank == 1 else card.rank


def strength(cards: Cards) -> Strength:
    """Of the best five among up to seven cards. A better hand compares as greater."""
    heights = sorted(map(height, cards), reverse=True)
    suit, length = Counter(card.suit for card in cards).most_common(1)[0]
    if length >= 5:  # Seven cards can't hold both a flush and a full house.
        flush = sorted((height(card) for card in cards if card.suit == suit), reverse=True)
        top = _straight(flush)
        return (Kind.STRAIGHT_FLUSH, [top]) if top else (Kind.FLUSH, flush[:5])
    (first, most), (second, next_most), *_ = [*Counter(heights).most_common(2), (0, 0)]
    others = [each for each in heights if each != first]
    if most == 4:
        return Kind.FOUR, [first, *others[:1]]
    if most == 3 and next_most >= 2:
        return Kind.FULL_HOUSE, [first, second]
    if top := _straight(heights):
        return Kind.STRAIGHT, [top]
    if most == 3:
        return Kind.THREE, [first, *others[:2]]
    if next_most == 2:
        return Kind.TWO_PAIR, [first, second, *[each for each in others if each != second][:1]]
    return (Kind.PAIR, [first, *others[:3]]) if most == 2 else (Kind.HIGH_CARD, heights[:5])


def best_five(cards: Cards) -> Cards:
    """As they are read out: the largest group first, and then from the top."""
    five = max(combinations(cards, 5), key=strength)
    alike, (_, [top, *_]) = Counter(map(height, five)), strength(five)
    ace_is_low = top == 5 and len(alike) == 5
    return tuple(
        sorted(five, key=lambda c: (-alike[height(c)], -(c.rank if ace_is_low else height(c))))
    )


def _straight(heights: Collection[int]) -> int | None:
    held = {*heights, *[1] * (ACE in heights)}
    tops = [top for top in held if top - 4 in held and held >= {top - 1, top - 2, top - 3}]
    return max(tops, default=None)
