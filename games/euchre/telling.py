"""What the players of Euchre are told."""

from cardhall.games.euchre.state import State
from cardhall.platform.api import Result, Text
from cardhall.shared_cards import by_seat, leaders, partnerships


def status(state: State, seat: int | None) -> Text | str:
    to_play, suit = state.tricks.to_play, state.turned.suit
    if state.stage == "play":
        return state.tricks.status(seat)
    if seat != to_play:
        told = "{seat} to discard." if state.stage == "discard" else "{seat} to choose."
        return Text(told, seat=to_play)
    if state.stage == "order":
        told = "Make {suit} trumps? {seat} [gets|get] the card."
        return Text(told, suit=suit, seat=state.dealer)
    if state.stage == "call":
        stuck = state.stick_the_dealer and seat == state.dealer
        return "You dealt, so you must choose trumps." if stuck else "Choose trumps, or pass."
    if state.stage == "discard":
        return "You have six cards. Discard one."
    if state.stage == "defend":
        return "Defend alone? Three tricks would score 4."
    return "Play alone? All five tricks would score 4."


def standings(state: State) -> Result:
    makers, defenders = partnerships(4)[state.maker % 2], partnerships(4)[1 - state.maker % 2]
    took, points = state.tricks.won(*makers), max(state.points)
    if state.stage == "passed":
        reason = Text("Everybody passed twice, so nobody scores.")
    elif took >= 3:
        told = "{seats} chose trumps and took {took} tricks: {points} [point|points]."
        reason = Text(told, seats=makers, took=took, points=points)
    else:
        told = "Euchred! {seats} stopped the makers, and score {points} points."
        reason = Text(told, seats=defenders, points=points)
    scores, over = by_seat(state.totals, 4), max(state.totals) >= state.target
    notes = [Text("The first side to reach {target} wins.", target=state.target)]
    columns = {"This deal": by_seat(state.points, 4)}
    return Result(leaders(scores), scores, reason, columns, over, notes, low_wins=False)
