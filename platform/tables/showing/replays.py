"""Stepping through a finished game with every hand face up."""

from cardhall.platform.rules.lines import hears
from cardhall.platform.rules.text import word
from cardhall.platform.rules.views import Json, view
from cardhall.platform.tables.refusals import Refusal
from cardhall.platform.tables.state.table import Table


def replay_step(table: Table, seat: int, step: int) -> Json:
    """The table after `step` moves."""
    play = table.play
    if play is None or table.phase != "over":
        raise Refusal("not-allowed", "A game can be stepped through once it is over.")
    if not 0 <= step <= len(play.made):
        raise Refusal("bad-request", f"This game has steps 0 to {len(play.made)}.")
    position = play.position_at(step)
    told = [word(line.text, seat, table.names) for line in position.lines if hears(seat, line)]
    where = {"step": step, "steps": len(play.made), "told": told}
    seen = view(position, seat, table.names, face_up=True)
    return seen | where | {"moves": [], "waiting_for": position.waiting_for}
