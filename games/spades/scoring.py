"""What a deal of Spades scores, and the sentences that explain it."""

from typing import NamedTuple

from cardhall.games.spades.state import NIL, SIDES, State
from cardhall.platform.api import Result, Text
from cardhall.shared_cards import by_seat, leaders

FLOOR = -200


class Tally(NamedTuple):
    """One side's points for the deal, and the bags that it carries into the next."""

    points: int
    bags: int
    notes: list[Text]


def tally(state: State, side: int) -> Tally:
    seats, contract, took = SIDES[side], state.contract(side), state.toward_contract(side)
    points, notes = 10 * contract if took >= contract else -10 * contract, []
    if contract:
        if took >= contract:
            told = "{seats} bid {bid} and took {took}: {points} points."
        else:
            told = "{seats} bid {bid} but took {took}, and lose {points} points."
        notes.append(Text(told, seats=seats, bid=contract, took=took, points=abs(points)))
    for seat in (seat for seat in seats if state.bids[seat] == NIL):
        worth, failed = 200 if seat in state.blind else 100, state.tricks.won(seat)
        points += -worth if failed else worth
        if failed:
            told = "{seat} bid nil but took a trick, which costs {points} points."
        else:
            told = "{seat} bid nil and took no tricks: {points} points."
        notes.append(Text(told, seat=seat, points=worth))
    if new_bags := max(took - contract, 0) + state.tricks.won(*seats) - took:
        told = "{seats} get {bags} [bag, worth 1 point|bags, worth 1 point each]."
        notes.append(Text(told, seats=seats, bags=new_bags))
    tens, bags = divmod(state.bags[side] + new_bags, 10)
    if tens and not state.no_bags:
        points -= 100 * tens
        told = "{seats} reached {bags} bags, which costs {points} points."
        notes.append(Text(told, seats=seats, bags=10 * tens, points=100 * tens))
    return Tally(points + new_bags, bags, notes)


def totals(state: State) -> tuple[int, ...]:
    return tuple(state.scores[side] + tally(state, side).points for side in (0, 1))


def standings(state: State) -> Result:
    tallies, scores = [tally(state, side) for side in (0, 1)], totals(state)
    over = (max(scores) >= state.target or min(scores) <= FLOOR) and scores[0] != scores[1]
    if not over:
        reason = Text("The first side to reach {target} wins.", target=state.target)
    elif max(scores) >= state.target:
        reason = Text("The game ends when a side reaches {target}.", target=state.target)
    else:
        reason = Text("The game ends when a side falls to −200.")
    columns = {"This deal": by_seat((each.points for each in tallies), 4)}
    notes = [note for each in tallies for note in each.notes]
    seat_scores = by_seat(scores, 4)
    return Result(leaders(seat_scores), seat_scores, reason, columns, over, notes, low_wins=False)
