"""Asking a game why each card cannot be played, so that its answers can be checked."""

from cardhall.platform.kit.failures import Fault
from cardhall.platform.rules.position import Position
from cardhall.platform.rules.text import Text
from cardhall.platform.rules.zones import in_reach
from cardhall.shared_cards import Card


def reasons(position: Position, seat: int | None) -> dict[Card, Text | str]:
    """The game's answer for each card about which a table would ask it."""
    if seat is None or position.result or position.summary:
        return {}
    playable = {card for move in position.moves(seat) for card in move.cards}
    why_not, answers = position.game.why_not, {}
    for card in in_reach(position.zones, seat):
        if card not in playable and (answer := why_not(position.state, seat, card)) is not None:
            if not isinstance(answer, Text | str):
                raise Fault(f"`why_not` returned {answer!r}. Return a Text, a string or None.")
            answers[card] = answer
    return answers
