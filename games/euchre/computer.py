"""Weighs its hand for each suit, and plays for its side."""

from cardhall.games.euchre.state import SHORT_PACK, ranking_for
from cardhall.platform.api import Move, Sight
from cardhall.shared_cards import Card, Cards, Rank, Suit, card_to_win, without

# In tricks, by height: nine, ten, (a jack is never here), queen, king, ace and the two bowers.
TRUMP_WORTH = (0.4, 0.42, 0, 0.48, 0.56, 0.68, 0.85, 1.0)
TO_MAKE, TO_GO_ALONE = 2.15, 3.5  # It hopes for a trick from its partner.


def choose(sight: Sight) -> Move:
    hand, trumps = sight.hand, sight.ranking.trumps
    if order := sight.move("order"):
        return order if _worth_of_ordering(sight) >= TO_MAKE else sight.moves[0]
    if calls := {move.suit: move for move in sight.moves if move.suit}:
        best = max(calls, key=lambda suit: _worth(hand, suit))
        return calls[best] if _worth(hand, best) >= TO_MAKE else sight.move("pass") or calls[best]
    assert trumps
    if sight.move("discard"):
        return max(sight.moves, key=lambda move: _worth(without(hand, move.cards), trumps))
    if alone := sight.move("alone"):
        return alone if _worth(hand, trumps) >= TO_GO_ALONE else sight.moves[0]
    return Move.card(_card(sight)).after(0.9 if sight.trick else 1.6)


def _worth(hand: Cards, trumps: Suit) -> float:
    ranking = ranking_for(trumps)
    held = [card for card in hand if ranking.is_trump(card)]
    plain = without(hand, held)
    voids = 3 - len({card.suit for card in plain})
    return (
        sum(TRUMP_WORTH[ranking.height(card)] for card in held)
        + sum(0.5 if card.rank == Rank.ACE else 0.01 * ranking.height(card) for card in plain)
        + 0.15 * voids * (len(held) > 1)
    )


def _worth_of_ordering(sight: Sight) -> float:
    [turned], passes = sight.zones["turned"].cards, len(sight.told("pass"))
    if passes == 3:  # It dealt, and would take the card.
        six = (*sight.hand, turned)
        return max(_worth(without(six, [card]), turned.suit) for card in sight.hand)
    gift = 0.6 * TRUMP_WORTH[ranking_for(turned.suit).height(turned)]
    return _worth(sight.hand, turned.suit) + (gift if passes == 1 else -gift)


def _card(sight: Sight) -> Card:
    ranking, trick, me = sight.ranking, sight.trick, sight.seat
    legal, by = [move.cards[0] for move in sight.moves], sight.zones["trick"].by if trick else ()
    making = any(told["seat"] % 2 == me % 2 for told in sight.told("trumps"))
    trumps = [card for card in legal if ranking.is_trump(card)]
    if not trick and making and len(trumps) > 2:
        return max(trumps, key=ranking.height)  # It draws the defenders' trumps.
    out = [told["out_seat"] for told in sight.told("alone")]
    to_come = sum(seat % 2 != me % 2 and seat not in (*by, *out) for seat in range(4))
    ours = bool(trick) and by[trick.index(ranking.best(trick))] % 2 == me % 2
    unseen = sight.unseen(SHORT_PACK)
    return card_to_win(legal, trick, ranking, unseen, to_come=to_come, partner_winning=ours)
