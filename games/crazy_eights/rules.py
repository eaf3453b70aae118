"""Crazy Eights: match the suit or the rank, and eights are wild."""

from collections import Counter
from dataclasses import dataclass, replace

from cardhall.platform.api import Game, House, Move, Result, Sight, Text, Zone
from cardhall.shared_cards import Card, Cards, Hands, Rank, Suit, deal, in_suits, take, with_hand

DRAW = Move("draw", label="Draw", zone="stock", key="D")
PASS = Move("pass", label="Pass")
WHAT_CARDS_COST = (
    "Cards left in a hand cost points: 50 for an eight, 10 for a picture card, 1 for an ace, "
    "and the number on any other."
)


@dataclass(frozen=True)
class State:
    """Where every card is, and whose turn it is."""

    hands: Hands
    stock: Cards  # The top card is last, as in `pile`.
    pile: Cards
    suit: Suit
    to_play: int = 0
    passes: int = 0


def count(cards: Cards) -> int:
    return sum(50 if card.rank == Rank.EIGHT else min(card.rank, 10) for card in cards)


def plays(card: Card, state: State) -> list[Move]:
    if card.rank == Rank.EIGHT:
        return [
            Move(f"{card}:{suit}", (card,), Text("{suit}", suit=suit), suit=suit) for suit in Suit
        ]
    return [Move.card(card)] if card.suit == state.suit or card.rank == state.pile[-1].rank else []


def suit_after(move: Move) -> Suit:
    """Both "5H" and "8C:H" leave hearts to follow."""
    return Suit(move.id[-1])


class CrazyEights(Game[State]):
    """Match the pile's suit or rank, or play an eight and name a suit."""

    id = "crazy-eights"
    name = "Crazy Eights"
    blurb = "Match the suit or the number. An eight goes on anything."
    family = "Classics"
    seats = (2, 5)
    minutes = 5
    cover = "8C 8H 8S"
    buttons = (DRAW,)

    def deal(self, house: House) -> State:
        pack, dealt = house.shuffle(), house.seats * (7 if house.seats == 2 else 5)
        hands = tuple(map(in_suits, deal(pack[:dealt], house.seats, house.eldest)))
        turned, *rest = pack[dealt:]
        while turned.rank == Rank.EIGHT:
            house.say("bury", "An eight comes up, and goes under the stock.", revealing=True)
            turned, *rest = *rest, turned
        house.say("turn-up", "The {card} starts the pile.", card=turned)
        return State(hands, tuple(rest[::-1]), (turned,), turned.suit, house.eldest)

    def moves(self, state: State, seat: int) -> list[Move]:
        if seat != state.to_play:
            return []
        moves = [move for card in state.hands[seat] for move in plays(card, state)]
        return [*moves, DRAW] if state.stock else moves or [PASS]

    def play(self, state: State, seat: int, move: Move, house: House) -> State:
        left = (seat + 1) % house.seats
        if move == PASS:
            house.say("pass", "{seat} [passes|pass].", seat=seat)
            return replace(state, to_play=left, passes=state.passes + 1)
        if move == DRAW:
            card = state.stock[-1]
            house.say("draw", "You draw the {card}.", only=seat, seat=seat, card=card)
            house.say("draw", "{seat} draws a card.", but=seat, seat=seat)
            if len(state.stock) == 1:
                house.say("empty", "There are no cards left to draw.")
            hands = with_hand(state.hands, seat, in_suits((*state.hands[seat], card)))
            return replace(state, hands=hands, stock=state.stock[:-1])
        [card], suit = move.cards, suit_after(move)
        if card.rank == Rank.EIGHT:
            told = "{seat} [plays|play] the {card} and [picks|pick] *{suit}*."
        else:
            told = "{seat} [plays|play] the {card}."
        house.say("play", told, seat=seat, card=card, suit=suit)
        return State(take(state.hands, seat, card), state.stock, (*state.pile, card), suit, left)

    def layout(self, state: State) -> list[Zone]:
        wild = state.pile[-1].rank == Rank.EIGHT
        named = Text("{suit} next", suit=state.suit) if wild else None
        stock, pile = (
            Zone.stack("stock", state.stock, "Stock"),
            Zone.pile("pile", state.pile, "Pile", note=named, suit=state.suit if wild else None),
        )
        return [*Zone.hands(state.hands), stock, pile]

    def result(self, state: State) -> Result | None:
        if all(state.hands) and state.passes < len(state.hands):
            return None
        counts = [count(hand) for hand in state.hands]
        winners = [seat for seat, held in enumerate(counts) if held == min(counts)]
        scores = [-held or sum(counts) for held in counts]
        notes: list[Text | str] = [WHAT_CARDS_COST]
        reason: Text | str = "Nobody can play, so whoever loses the fewest points wins."
        if not state.passes:
            reason = Result.went_out(winners[0], state.pile[-1])
            told = "{seat} [gets|get] those points: {points} in all."
            notes.append(Text(told, seat=winners[0], points=sum(counts)))
        columns = {"Cards left": [len(hand) for hand in state.hands]}
        return Result(winners, scores, reason, columns, notes=notes)

    def status(self, state: State, seat: int | None) -> Text | str:
        if seat != state.to_play:
            return Text("{seat} to play.", seat=state.to_play)
        first = self.moves(state, state.to_play)[0]
        if not first.cards:
            return "Nothing fits, so draw." if first == DRAW else "Nothing fits, so pass."
        rank = state.pile[-1].rank
        told = (
            "Play {suit} or an eight."
            if rank == Rank.EIGHT
            else "Play {suit}, any {rank} or an eight."
        )
        return Text(told, suit=state.suit, rank=rank)

    def why_not(self, state: State, seat: int, card: Card) -> Text | None:
        if seat != state.to_play:
            return None
        top = state.pile[-1]
        if top.rank == Rank.EIGHT:
            told = "The eight picked {suit}. Only {suit} or another eight can go on it."
        else:
            told = "Only {suit}, {rank}s or an eight can go on the {card}."
        return Text(told, suit=state.suit, rank=top.rank, card=top)

    def computer(self, sight: Sight) -> Move:
        """Stay in its longest suit, shed high cards, and save eights. Draw only when it must."""
        length = Counter(card.suit for card in sight.hand if card.rank != Rank.EIGHT)

        def worth(move: Move) -> tuple[int, int, int]:
            if not move.cards:
                return -1, 0, 0
            return move.cards[0].rank != Rank.EIGHT, length[suit_after(move)], count(move.cards)

        best = max(sight.moves, key=worth)
        return best.after(0.6 if best == DRAW else 1.1)
