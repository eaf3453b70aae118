"""How Cribbage's table is laid out, and what its players are told."""

from cardhall.games.cribbage.counting import count, pieces_of
from cardhall.games.cribbage.state import State
from cardhall.platform.api import Result, Showing, Text, Zone
from cardhall.shared_cards import Card, Cards, leaders, partnerships, without

PIECES = {
    "fifteen": "Fifteens: {points}",
    "pair": "Pairs: {points}",
    "run": "Runs: {points}",
    "flush": "All one suit: {points}",
    "jack": "Jack of the starter's suit: {points}",
}


def layout(state: State) -> list[Zone]:
    crib, out_of_hand = (
        state.crib,
        without(sum(state.kept, ()), sum(state.hands, ()) if state.kept else ()),
    )
    if state.stage == "count" and not state.is_won:
        _, cards, is_crib = state.counts[state.shown]
        row = Zone.row("row", cards, note="The crib" if is_crib else "The hand to count")
        crib, gone = ((), out_of_hand) if is_crib else (crib, without(out_of_hand, cards))
    else:
        note = Text("Count: {total}", total=count(state.row)) if state.row else None
        row, gone = (
            Zone.row("row", state.row, note=note, by=state.by),
            without(out_of_hand, state.row),
        )
    return [
        *Zone.hands(state.hands),
        Zone.seating(partnerships(len(state.hands)), dealer=state.dealer),
        Zone.scores({"Score": state.scores}, target=state.target),
        Zone.spot("starter", state.pack[-1:], (0, 0), label="Starter", shown=state.stage != "crib"),
        Zone.spot("crib", crib, (1.8, 0), label=Text("{seat}'s crib", seat=state.dealer), shown=0),
        row,
        Zone.aside(gone + state.pack[:-1]),
    ]


def status(state: State, seat: int | None) -> Text | str | None:
    if state.stage == "crib":
        if seat is None or len(state.hands[seat]) == 4:
            return None
        if len(state.hands[seat]) == 5:
            return Text("Choose one card for {seat}'s crib.", seat=state.dealer)
        return Text("Choose two cards for {seat}'s crib.", seat=state.dealer)
    if seat != state.to_play:
        return Text(
            "{seat} to count." if state.stage == "count" else "{seat} to play.", seat=state.to_play
        )
    if state.stage == "count":
        return "What do these cards score, with the starter?"
    if not state.total:
        return "Play any card to start the count."
    return Text("The count is {total}. Play a card.", total=state.total)


def standings(state: State) -> Result:
    scores, winners = state.scores, leaders(state.scores)
    reason, notes = Text("The first to reach {target} wins.", target=state.target), []
    if state.is_won:
        reason = Text("{seats} reached {target}.", seats=winners, target=state.target)
        for side in partnerships(len(scores)) if state.skunks else ():
            if (gap := state.target - scores[side[0]]) > 60:
                notes.append(Text("{seats} lost by {gap}: a double skunk!", seats=side, gap=gap))
            elif gap > 30:
                notes.append(Text("{seats} lost by {gap}: a skunk!", seats=side, gap=gap))
    counted = state.counts[: state.shown] if state.shown else []
    gains = [now - then for now, then in zip(scores, state.before or scores, strict=True)]
    return Result(
        winners,
        scores,
        reason,
        {"This deal": gains},
        state.is_won,
        notes,
        low_wins=False,
        showdown=[_counted(*each, state.starter) for each in counted],
    )


def _counted(seat: int, cards: Cards, crib: bool, starter: Card) -> Showing:
    pieces, parts = pieces_of(cards, starter, crib=crib), []
    for kind, told in PIECES.items():
        if found := [piece for piece in pieces if piece.kind == kind]:
            points = sum(piece.points for piece in found)
            parts.append(Showing(Text(told, points=points), [piece.cards for piece in found]))
    told = "{seat}'s crib: {points}" if crib else "{seat}'s hand: {points}"
    text = Text(told, seat=seat, points=sum(piece.points for piece in pieces))
    return Showing(text, [cards, (starter,)], parts)
