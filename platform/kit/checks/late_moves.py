"""A ruling on a late move is a sentence or nothing."""

from collections.abc import Sequence
from random import Random

from cardhall.platform.kit.failures import Fault, Log
from cardhall.platform.kit.players import turns
from cardhall.platform.rules.position import Position

_MOST_BEHIND = 4  # In moves.


def check_lateness(positions: Sequence[Position], log: Log, random: Random) -> None:
    """Ask as a table does: about a move just offered to a seat that has made none since."""
    if not log.moves:
        return
    age = random.randint(1, min(len(log.moves), _MOST_BEHIND))
    seen, now = positions[-1 - age], positions[-1]
    seat, move = random.choice(turns(seen))
    if any(seat == mover for mover, _ in log.moves[-age:]):
        return
    ruling: object = now.game.too_late(seen.state, now.state, seat, move)
    if ruling is not None and not isinstance(ruling, str):
        raise Fault(
            f"`too_late` gave {ruling!r} for a late {move.id!r}. "
            "Return a sentence for the player, or None to let the move count."
        )
