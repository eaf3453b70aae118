"""Finding the move that an id stands for, or the reason why there is none."""

from collections.abc import Sequence
from typing import Any

from cardhall.platform.rules.game import Game
from cardhall.platform.rules.moves import Move, OpenMove, PickAmount, PickCards
from cardhall.platform.rules.text import Text

NOT_NOW = "You can't make that move now."


def judge(
    game: Game[Any], state: Any, seat: int, moves: Sequence[Move], id: str
) -> Move | Text | str:
    """The move, with any choice in it made; or else a sentence for the player."""
    for move in moves:
        if move.id == id and not isinstance(move, OpenMove):
            return move
    verb, _, choice = str(id).partition(":")
    for move in moves:
        if isinstance(move, OpenMove) and move.verb == verb:
            if not (made := move.completed(choice)):
                return _how_to_choose(move, choice)
            refusal = game.refusal(state, seat, made) if isinstance(move, PickCards) else None
            return refusal or made
    return NOT_NOW


def _how_to_choose(move: OpenMove, choice: str) -> Text | str:
    if isinstance(move, PickAmount):
        least, most = move.offered[0], move.offered[-1]
        if len(move.offered) <= most - least:
            return "That number is not allowed now."
        return Text("Choose a number from {least} to {most}.", least=least, most=most)
    assert isinstance(move, PickCards)
    if choice and move.least <= len(choice.split(",")) <= move.most:
        return "Only the bright cards can be used for that move."
    if move.least == move.most:
        return Text("Choose {count} of the bright cards.", count=move.least)
    return Text("Choose {least} to {most} of the bright cards.", least=move.least, most=move.most)
