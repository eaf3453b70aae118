"""A race on one shared pile. Single-pile Snap and Slapjack say what wins it, and what it costs."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from cardhall.games.snap.racing import (
    CONTINUE,
    SPEED,
    TURN,
    lateness,
    out_status,
    race_result,
    react,
    tell_out,
    turn_of,
    turn_status,
    why_no_card,
)
from cardhall.platform.api import Game, House, Move, Result, Sight, Text, Zone
from cardhall.shared_cards import Card, Cards, Hands, clockwise, deal, with_hand


@dataclass(frozen=True)
class State:
    """Where every card is, and whose turn it is."""

    stacks: Hands  # The top card is last, as in `pile`.
    last_turner: int  # The next seat with a stack turns.
    pile: Cards = ()
    beneath: Cards = ()  # Forfeits, face down under the pile.
    out: frozenset[int] = frozenset()
    turns: int = 0
    claim: Text | None = None  # Why the table has stopped, if it has.

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in range(len(self.stacks)) if seat not in self.out]

    @property
    def to_turn(self) -> int | None:
        seats = clockwise(self.last_turner + 1, len(self.stacks))
        return next((seat for seat in seats if self.stacks[seat]), None)

    @property
    def without_cards(self) -> list[int]:
        return [seat for seat in self.still_in if not self.stacks[seat]]


def put_out(state: State, seats: list[int], house: House) -> State:
    tell_out(seats, house)
    return replace(state, out=state.out | set(seats))


class OnePile(Game[State]):
    """A race in which every seat turns its cards on to one pile."""

    family = "Races"
    seats = (2, 6)
    usual_seats = 2
    race = True
    options = (SPEED,)
    hint: str
    last_chance: str  # The status of a seat that has no cards, but is not out yet.
    call: Move
    shown: int

    @abstractmethod
    def winning(self, pile: Cards) -> Cards:
        """The cards that make a call right, or none."""

    @abstractmethod
    def turned(self, state: State, seat: int, house: House) -> State:
        """What follows from `seat` having turned a card."""

    @abstractmethod
    def claim(self, state: State, seat: int, house: House) -> State:
        """Give `seat` the pile, and say why the table stops."""

    @abstractmethod
    def wrong_call(self, state: State, seat: int, house: House) -> State:
        """Take the forfeit."""

    def deal(self, house: House) -> State:
        return State(deal(house.shuffle(), house.seats, house.eldest), house.dealer)

    def moves(self, state: State, seat: int) -> list[Move]:
        if state.claim:
            return [CONTINUE]
        if seat in state.out:
            return []
        return [turn_of(seat), self.call] if seat == state.to_turn else [self.call]

    def play(self, state: State, seat: int, move: Move, house: House) -> State:
        if move == CONTINUE:
            return replace(state, claim=None)
        if move.id == TURN.id:
            *rest, card = state.stacks[seat]
            # The last card of a Slapjack pile may be dealt again before any zone has shown it.
            last = sum(map(len, state.stacks)) == 1
            house.say("turn", "{seat}: {card}.", seat=seat, card=card, revealing=last)
            stacks, pile = with_hand(state.stacks, seat, tuple(rest)), (*state.pile, card)
            state = replace(
                state, stacks=stacks, pile=pile, last_turner=seat, turns=state.turns + 1
            )
            return self.turned(state, seat, house)
        if not self.winning(state.pile):
            return self.wrong_call(state, seat, house)
        state = replace(self.claim(state, seat, house), pile=(), beneath=())
        house.say("claim", "{claim}", seat=seat, claim=state.claim)
        return put_out(state, state.without_cards, house)

    def too_late(self, seen: State, now: State, seat: int, move: Move) -> str | None:
        if move != self.call:
            return None
        return lateness({self.winning(seen.pile)} - {()}, {self.winning(now.pile)} - {()})

    def layout(self, state: State) -> list[Zone]:
        shown = min(self.shown, len(state.pile))
        pile = Zone.pile("pile", state.beneath + state.pile, "The pile", shown=shown)
        return [*Zone.stacks(state.stacks), pile]

    def result(self, state: State) -> Result | None:
        return race_result(state.still_in, [len(stack) for stack in state.stacks], state.turns)

    def status(self, state: State, seat: int | None) -> Text | str:
        if seat in state.out:
            return out_status(state.claim)
        if state.claim:
            return state.claim
        if seat in state.without_cards:
            return self.last_chance
        if state.to_turn is None:
            return "Nobody has a card to turn."
        hint = self.hint if state.turns < len(state.stacks) else None
        return turn_status(state.to_turn, seat, hint)

    def why_not(self, state: State, seat: int, card: Card) -> str:
        return why_no_card(stopped=bool(state.claim), out=seat in state.out)

    def computer(self, sight: Sight) -> Move | None:
        return react(sight, self.call if self.winning(sight.zones["pile"].cards) else None)
