"""Stepping through the last finished game with every hand face up."""

from cardhall.platform.rules.lines import hears
from cardhall.platform.rules.serialising import Json
from cardhall.platform.rules.text import word
from cardhall.platform.rules.views import Views
from cardhall.platform.tables.refusals import Refusal
from cardhall.platform.tables.state.table import Table


def replay_step(table: Table, person: int, step: int, deal: int | None) -> Json:
    """The game after `step` moves. Given a `deal`, it has to be the game that ended with it."""
    history = table.last_game
    if history is None:
        raise Refusal("not-allowed", "You can replay a game once it is over.")
    if deal not in (None, history.deal):
        raise Refusal("too-late", "Another game has finished since. You can replay that one.")
    if not 0 <= step <= history.steps:
        raise Refusal("bad-request", f"This game has steps 0 to {history.steps}.")
    position, lineup = history.position_at(step), history.lineup_at(step)
    you = lineup.seat_of(person)
    seen = Views(position, lineup.names, face_up=True).of(you) | {
        "game": history.game.id,
        "deal": history.deal,
        "seats": lineup.described(),
        "deal_number": position.setting.deal_number,
        "step": step,
        "steps": history.steps,
        "told": [word(line.text, you, lineup.names) for line in position.lines if hears(you, line)],
        "moves": [],
        "waiting_for": position.waiting_for,
    }
    return seen if you is None else seen | {"you": you}
