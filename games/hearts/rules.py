"""Hearts: avoid the tricks that hold hearts, or the queen of spades."""

from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from cardhall.games.hearts.computer import choose
from cardhall.games.hearts.scoring import standings
from cardhall.games.hearts.state import BLACK_LADY, State, cost, highest
from cardhall.platform.api import Game, House, Move, Option, Result, Sight, Text, Zone
from cardhall.shared_cards import (
    Card,
    Cards,
    Suit,
    deal,
    holder,
    in_suits,
    take,
    tell_play,
    with_hand,
)

TARGET = Option.number(
    "target", "Play to", default=100, help="The game ends when somebody has this many points."
)
DIRECTIONS = (0, 1, 3, 2)  # By the deal's number: left, right, across, then not at all.
PASSING = {
    1: "Choose three cards to pass to the left.",
    2: "Choose three cards to pass across.",
    3: "Choose three cards to pass to the right.",
}
OPENER = Card("2C")


@lru_cache(maxsize=64)  # A hand's 286 passes are asked for again as each other seat chooses.
def passes(hand: Cards) -> list[Move]:
    return [Move(f"pass:{','.join(three)}", three, "Pass") for three in combinations(hand, 3)]


def playable(state: State) -> Cards:
    hand, played = state.hands[state.to_play], state.gone + state.trick
    if not played:
        return (OPENER,)
    if state.led is None:
        return hand if cost(played) else tuple(c for c in hand if c.suit != Suit.HEARTS) or hand
    following = tuple(card for card in hand if card.suit == state.led)
    harmless = () if state.gone else tuple(card for card in hand if not cost([card]))
    return following or harmless or hand


class Hearts(Game[State]):
    """Pass three cards, then avoid the tricks that hold hearts or the queen of spades."""

    id = "hearts"
    name = "Hearts"
    blurb = "Try not to take any hearts, or the queen of spades."
    family = "Classics"
    seats = (4, 4)
    minutes = 40
    cover = "KH QS AH"
    options = (TARGET,)

    def deal(self, house: House) -> State:
        hands = tuple(
            in_suits(hand, ace_high=True) for hand in deal(house.shuffle(), 4, house.eldest)
        )
        direction = DIRECTIONS[house.deal_number % 4]
        return State(hands, holder(hands, OPENER) or 0, direction, target=house.option(TARGET))

    def next_deal(self, state: State, house: House) -> State:
        return replace(self.deal(house), earlier=state.scores)

    def moves(self, state: State, seat: int) -> list[Move]:
        if state.direction:
            return [] if state.passed[seat] else passes(state.hands[seat])
        return [Move.card(card) for card in playable(state)] if seat == state.to_play else []

    def play(self, state: State, seat: int, move: Move, house: House) -> State:
        if state.direction:
            return self.pass_cards(state, seat, move.cards, house)
        [card] = move.cards
        tell_play(house, seat, card, leads=not state.led)
        if cost([card]) and not cost(state.gone + state.trick):
            house.say("broken", "Hearts are broken: now a trick can start with one.")
        if not state.led:
            state = replace(state, trick=(), by=(), gone=state.gone + state.trick)
        trick, by = (*state.trick, card), (*state.by, seat)
        state = replace(state, hands=take(state.hands, seat, card), trick=trick, by=by)
        if len(trick) < 4:
            return replace(state, to_play=(seat + 1) % 4)
        return self.take_trick(state, house)

    def take_trick(self, state: State, house: House) -> State:
        winner, price = state.by[state.trick.index(highest(state.trick))], cost(state.trick)
        if price:
            told = "{seat} [takes|take] the trick, and {points} [point|points]."
        else:
            told = "{seat} [takes|take] the trick."
        house.say("trick", told, seat=winner, points=price)
        points = tuple(held + price * (each == winner) for each, held in enumerate(state.points))
        if price and points[winner] == 26:
            told = "{seat} [shoots|shoot] the moon! Everybody else gets 26 points."
            house.say("moon", told, seat=winner)
        queen_taker = winner if BLACK_LADY in state.trick else state.queen_taker
        return replace(state, to_play=winner, points=points, queen_taker=queen_taker)

    def pass_cards(self, state: State, seat: int, three: Cards, house: House) -> State:
        house.say("pass", "You pass the {cards}.", only=seat, seat=seat, cards=three)
        house.say("pass", "{seat} passes three cards.", but=seat, seat=seat)
        kept = tuple(card for card in state.hands[seat] if card not in three)
        hands, passed = with_hand(state.hands, seat, kept), with_hand(state.passed, seat, three)
        if not all(passed):
            return replace(state, hands=hands, passed=passed)
        for each in range(4):
            giver = (each - state.direction) % 4
            told = "{seat} passes you the {cards}."
            house.say("receive", told, only=each, notice=True, seat=giver, cards=passed[giver])
            hands = with_hand(hands, each, in_suits(hands[each] + passed[giver], ace_high=True))
        return State(hands, holder(hands, OPENER) or 0, earlier=state.earlier, target=state.target)

    def layout(self, state: State) -> list[Zone]:
        notes = [
            Text("{then} + {now}", then=then, now=now)
            if then and now
            else Text("{points} [pt|pts]", points=then + now)
            for then, now in zip(state.earlier, state.penalties, strict=True)
        ]
        taker = state.to_play if len(state.trick) == 4 else None
        trick = Zone.trick("trick", state.trick, state.by, taken_by=taker)
        return [*Zone.hands(state.hands, notes), trick, Zone.aside(sum(state.passed, state.gone))]

    def result(self, state: State) -> Result | None:
        return None if any(state.hands) else standings(state)

    def status(self, state: State, seat: int | None) -> Text | str | None:
        if state.direction:
            choosing = seat is not None and not state.passed[seat]
            return PASSING[state.direction] if choosing else None
        if seat != state.to_play:
            taken = len(state.trick) == 4
            return Text(
                "{seat} took the trick." if taken else "{seat} to play.", seat=state.to_play
            )
        if state.led is None:
            if not state.trick:
                return "Your lead." if state.gone else "Lead the two of clubs."
            return "You took the trick, so you lead."
        if playable(state)[0].suit == state.led:
            return Text("Follow suit: play {suit}.", suit=state.led)
        if playable(state) == state.hands[state.to_play]:
            return Text("You have no {suit}. Play any card.", suit=state.led)
        return Text("You have no {suit}. Play a bright card.", suit=state.led)

    def why_not(self, state: State, seat: int, card: Card) -> Text | str | None:
        if state.direction:
            return "You have passed your three cards. Wait for the others to choose."
        if seat != state.to_play:
            return None
        if not state.gone + state.trick:
            return "The first trick must start with the two of clubs."
        if state.led is None:
            return "You can't lead a heart yet. Hearts are not broken: nobody has played one."
        if playable(state)[0].suit == state.led:
            return Text("This trick started with {suit}, so you must play {suit}.", suit=state.led)
        if card == BLACK_LADY:
            return "You can't play the queen of spades on the first trick."
        return "You can't play a heart on the first trick."

    def computer(self, sight: Sight) -> Move:
        # Leave time to read a finished trick, or the cards that have just been passed.
        move, leading = choose(sight), len(sight.zones["trick"].cards) == 4
        if move.id == OPENER and sight.told("receive"):
            return move.after(4)
        return move.after(1.6 if leading else 0.9)
