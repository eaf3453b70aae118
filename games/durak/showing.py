"""How Durak's table is laid out, and what its players are told."""

from cardhall.games.durak.state import State
from cardhall.platform.api import Text, Zone


def layout(state: State) -> list[Zone]:
    roles = {state.attacker: "Attack", state.defender: "Defence"}
    notes = ["Safe" if s in state.out else roles.get(s, "") for s in range(len(state.hands))]
    trumps, turned, stock = state.ranking.trumps, state.stock[:1], state.stock[1:]
    zones = [
        *Zone.hands(state.hands, notes, ranking=state.ranking),
        Zone.seating(out=state.out),
        Zone.scores({}, note=Text("{suit} are trumps", suit=trumps), suit=trumps),
        Zone.spot("trump", turned, (0, 0.1), name="Under the stock", outline=False),
        Zone.spot("stock", stock, (0, 0.7), label="Stock", shown=0),
        Zone.aside(state.gone),
    ]
    for place in range(6):
        zones.append(
            Zone.spot(
                f"bout-{place}",
                state.bout[place] if place < len(state.bout) else (),
                (1.35 + 1.5 * (place % 3), place // 3),
                name=Text("Attack {number}", number=place + 1),
                spread="across",
                outline=place < state.limit,
            )
        )
    return zones


def status(state: State, seat: int | None) -> Text | str:
    if seat != state.to_play:
        told = "{seat} to attack." if state.unbeaten is None else "{seat} to defend."
        return Text(told, seat=state.to_play)
    if not state.bout:
        return Text("Attack {seat} with any card.", seat=state.defender)
    if state.unbeaten is not None:
        return Text("Beat the {card}, or pick up.", card=state.bout[state.unbeaten][0])
    ranks = {card.rank for pile in state.bout for card in pile}
    if any(card.rank in ranks for card in state.hands[seat]):
        return "Throw in a card that matches, or pass."
    return "You have nothing to throw in, so pass."


def why_not(state: State, seat: int) -> Text | str | None:
    if seat != state.to_play:
        return None
    if state.unbeaten is None:
        return "You can throw in only a rank that is already on the table."
    [attack] = state.bout[state.unbeaten]
    if state.ranking.is_trump(attack):
        return Text("Only a higher trump beats the {card}.", card=attack)
    return Text("To beat the {card}, play a higher card of its suit, or a trump.", card=attack)
