"""Canasta's cards and melds."""

from collections.abc import Iterable

from cardhall.shared_cards import JOKER, Card, Cards, Rank, Ranking, by_rank

RANKING = Ranking(ranks=(*range(Rank.THREE, Rank.KING + 1), Rank.ACE, Rank.TWO, JOKER.rank))
CANASTA = 7
MOST_WILD = 3


def is_wild(card: Card) -> bool:
    return card == JOKER or card.rank == Rank.TWO


def is_red_three(card: Card) -> bool:
    return card.rank == Rank.THREE and card.suit.is_red


def count(cards: Iterable[Card]) -> int:
    return sum(map(_count_of, cards))


def _count_of(card: Card) -> int:
    if card == JOKER:
        return 50
    return 20 if card.rank <= Rank.TWO else 10 if card.rank >= Rank.EIGHT else 5


def in_order(cards: Iterable[Card]) -> Cards:
    """Threes up to aces, and then the wild cards."""
    return tuple(sorted(cards, key=lambda card: (RANKING.height(card), card.suit)))


def split(cards: Iterable[Card]) -> tuple[dict[Rank, Cards], Cards]:
    """The natural cards by rank, and the wild ones."""
    held = in_order(cards)
    return by_rank(card for card in held if not is_wild(card)), tuple(filter(is_wild, held))


def fault(meld: Cards) -> str | None:
    """Why these cards are not a meld."""
    naturals, wilds = split(meld)
    if len(naturals) > 1:
        return "A meld is all one rank, apart from twos and jokers."
    if len(meld) - len(wilds) < 2:
        return "A meld needs at least two cards that are not wild."
    if len(wilds) > MOST_WILD:
        return "A meld can't have more than three wild cards."
    if wilds and Rank.THREE in naturals:
        return "Black threes can't be melded with wild cards."
    return "A meld needs at least three cards." if len(meld) < 3 else None


def minimum(score: int) -> int:
    """What a side's first melds have to count."""
    return 15 if score < 0 else 50 if score < 1500 else 90 if score < 3000 else 120


def most_meldable(hand: Cards) -> int:
    """The most that the hand's melds could count, if it did not have to keep any cards."""
    naturals, wilds = split(hand)
    threes = naturals.pop(Rank.THREE, ())
    melds = [alike for alike in naturals.values() if len(alike) > 2]
    pairs = sorted((alike for alike in naturals.values() if len(alike) == 2), key=count)
    melds += pairs[::-1][: len(wilds)]
    used = wilds[::-1][: MOST_WILD * len(melds)]
    goes_out = len(threes) > 2 and sum(map(len, [*melds, used, threes])) >= len(hand) - 1
    return sum(map(count, melds)) + count(used) + count(threes) * goes_out
