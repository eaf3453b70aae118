"""Counts its likely winners, plays for its side's contract, and looks after a nil."""

from collections import Counter

from cardhall.games.spades.state import NIL, RANKING
from cardhall.platform.api import Move, Sight
from cardhall.shared_cards import Card, Cards, Rank, Suit, card_to_lose, card_to_win

# What an honour is worth, and how many cards its suit needs for that.
HONOURS = {Rank.ACE: (1.0, 1), Rank.KING: (0.8, 2), Rank.QUEEN: (0.4, 3)}


def choose(sight: Sight) -> Move:
    if look := sight.move("look"):
        return look
    bids = {told["seat"]: told["bid"] for told in sight.told("bid")}
    if bid := sight.move("bid"):
        if bids.get((sight.seat + 2) % 4) != NIL and _can_lose_them_all(sight.hand):
            return bid.with_amount(NIL)
        return bid.with_amount(min(max(1, round(_winners(sight.hand))), bid.amounts[-1]))
    return Move.card(_card(sight, bids)).after(0.9 if sight.trick else 1.6)


def _suits(hand: Cards) -> dict[Suit, list[Card]]:
    return {suit: [card for card in hand if card.suit == suit] for suit in Suit}


def _winners(hand: Cards) -> float:
    suits = _suits(hand)
    spades = suits.pop(Suit.SPADES)
    honours = [c for c in spades if c.rank in HONOURS and len(spades) >= HONOURS[c.rank][1]]
    long = max(0, len(spades) - 3)
    ruffs = sum(max(0, 2 - len(suit)) + 0.3 * (len(suit) == 2) for suit in suits.values())
    tricks = len(honours) + long + 0.8 * min(ruffs, len(spades) - len(honours) - long)
    for suit in suits.values():
        for worth, guards in (HONOURS[card.rank] for card in suit if card.rank in HONOURS):
            tricks += worth if guards <= len(suit) <= 7 - guards else 0
    return tricks


def _can_lose_them_all(hand: Cards) -> bool:
    """Few spades and low, and in every other suit low cards enough to duck three rounds."""
    heights = {suit: sorted(map(RANKING.height, held)) for suit, held in _suits(hand).items()}
    spades = heights.pop(Suit.SPADES)
    safe = all(
        h <= most for suit in heights.values() for h, most in zip(suit, (4, 7, 9), strict=False)
    )
    return safe and len(spades) <= 3 and max(spades, default=0) <= 8


def _card(sight: Sight, bids: dict[int, int]) -> Card:
    me, trick, unseen = sight.seat, sight.trick, sight.unseen()
    partner, legal = (me + 2) % 4, [move.cards[0] for move in sight.moves]
    won = Counter(told["seat"] for told in sight.told("trick"))
    nils = [seat for seat, bid in bids.items() if bid == NIL and not won[seat]]
    winning = (me - len(trick) + trick.index(RANKING.best(trick))) % 4 if trick else None
    duck = card_to_lose(legal, trick, RANKING, unseen, to_come=3 - len(trick))

    def needs(*seats: int) -> int:
        return sum(bids.get(seat, 3) - won[seat] for seat in seats if bids.get(seat) != NIL)

    if me in nils or (winning in nils and winning != partner):
        return duck
    if partner in nils and (len(trick) < 2 or winning == partner):
        over = [card for card in legal if not trick or RANKING.beats(card, RANKING.best(trick))]
        return max(over, key=RANKING.height) if over else min(legal, key=RANKING.worth)
    theirs = needs((me + 1) % 4, (me + 3) % 4)
    could_set_them = 0 <= len(sight.hand) - theirs <= 2 and theirs > 0
    if needs(me, partner) <= 0 and not could_set_them:
        return duck  # Another trick would only be a bag.
    to_come = (2, 1, 1, 0)[len(trick)]
    return card_to_win(
        legal, trick, RANKING, unseen, to_come=to_come, partner_winning=winning == partner
    )
