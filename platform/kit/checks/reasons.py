"""Asking a game why a card or a selection won't do, so that its answers can be checked."""

from collections.abc import Iterator

from cardhall.platform.kit.failures import Fault
from cardhall.platform.rules.moves import Move, PickCards, cards_of
from cardhall.platform.rules.position import Position
from cardhall.platform.rules.text import Text
from cardhall.platform.rules.zones import in_reach


def reasons(position: Position, seat: int | None) -> dict[str, Text | str]:
    """The game's answer for each card that a table would ask about, and for some selections."""
    if seat is None or position.result or position.summary:
        return {}
    game, state, moves = position.game, position.state, position.moves(seat)
    playable = cards_of(moves)
    asked: list[tuple[str, str, object]] = [
        ("why_not", card, game.why_not(state, seat, card))
        for card in in_reach(position.zones, seat)
        if card not in playable
    ]
    for move in moves:
        if isinstance(move, PickCards):
            asked += [("refusal", m.id, game.refusal(state, seat, m)) for m in _selections(move)]
    answers = {}
    for method, about, answer in asked:
        if isinstance(answer, Text | str):
            answers[about] = answer
        elif answer is not None:
            raise Fault(f"`{method}` returned {answer!r}. Return a Text, a string or None.")
    return answers


def _selections(move: PickCards) -> Iterator[Move]:
    """The same few each time, so that two positions can be compared."""
    for size in {move.least, min(move.least + 1, move.most)}:
        yield move.with_cards(move.offered[:size])
        yield move.with_cards(move.offered[len(move.offered) - size :])
