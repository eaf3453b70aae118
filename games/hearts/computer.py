"""A cautious player who counts the cards. It never tries for all 26."""

from cardhall.games.hearts.state import BLACK_LADY, RANKING, cost
from cardhall.platform.api import Move, Sight
from cardhall.shared_cards import PACK, Card, Cards, Suit

height = RANKING.height


def choose(sight: Sight) -> Move:
    hand = sight.hand
    plays = [play["card"] for play in sight.told("play")]
    unseen = tuple(card for card in PACK if card not in hand and card not in plays)
    if len(sight.moves[0].cards) > 1:
        danger = {card: _danger(card, hand, unseen) for card in hand}
        return max(sight.moves, key=lambda move: sum(danger[card] for card in move.cards))
    legal = [move.cards[0] for move in sight.moves]
    trick = tuple(plays[len(plays) - len(plays) % 4 :])
    if not trick:
        card = min(legal, key=lambda card: _risk_of_leading(card, hand, unseen))
    elif legal[0].suit != trick[0].suit:
        card = max(legal, key=lambda card: _danger(card, hand, unseen))
    else:
        card = _follow(legal, trick, unseen)
    return Move.card(card)


def _suit(cards: Cards, suit: Suit) -> list[Card]:
    return [card for card in cards if card.suit == suit]


def _danger(card: Card, hand: Cards, unseen: Cards) -> float:
    """How much it wants to be rid of a card."""
    if card == BLACK_LADY:
        return 100
    if card.suit == Suit.SPADES and BLACK_LADY in hand + unseen:
        return 50 if height(card) > height(BLACK_LADY) else -5  # Low spades guard against her.
    rivals = _suit(unseen, card.suit)
    beaten = sum(height(rival) < height(card) for rival in rivals)
    return 12 * beaten / (len(rivals) or 1) + cost([card]) - len(_suit(hand, card.suit)) / 2


def _risk_of_leading(card: Card, hand: Cards, unseen: Cards) -> float:
    rivals = _suit(unseen, card.suit)
    lower = sum(height(rival) < height(card) for rival in rivals)
    if rivals and not lower:
        return -2 if card.suit == Suit.SPADES and BLACK_LADY in unseen else -1
    if card.suit == Suit.SPADES and BLACK_LADY in hand + unseen:
        if height(card) >= height(BLACK_LADY):
            return 20
        if BLACK_LADY in hand:
            return 3
    wins = lower / len(rivals) if rivals else 2
    return wins * (4 if card.suit == Suit.HEARTS or len(rivals) < 6 else 2)


def _follow(legal: list[Card], trick: Cards, unseen: Cards) -> Card:
    under = [card for card in legal if height(card) < height(RANKING.best(trick))]
    if BLACK_LADY in under:
        return BLACK_LADY
    safe = [card for card in legal if card != BLACK_LADY] or legal
    last = len(trick) == 3
    # While the suit is fresh, everybody is likely to follow, and a high card goes cheaply.
    fresh = trick[0].suit in (Suit.CLUBS, Suit.DIAMONDS) and len(_suit(unseen, trick[0].suit)) > 7
    if (last or fresh) and not cost(trick):
        return max(safe, key=height)
    if under:
        return max(under, key=height)
    return max(safe, key=height) if last else min(safe, key=height)
