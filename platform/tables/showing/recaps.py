"""Looking back in the game that is being played: the last trick, and the score after each deal."""

from cardhall.platform.rules.serialising import Json
from cardhall.platform.tables.state.play import Play
from cardhall.platform.tables.state.table import Table

_MOVES_BACK = 40  # Further than the last trick can lie, whatever is done between tricks.


def recap(table: Table) -> Json:
    """Everybody has seen all of it, so it is the same for every reader."""
    if table.play is None:
        return {"deals": []}
    trick = _last_trick(table.play)
    return {"deals": table.play.history.standings} | ({"trick": trick} if trick else {})


def _last_trick(play: Play) -> Json | None:
    if not any(zone.kind == "trick" for zone in play.position.zones):
        return None
    taken = [
        zone
        for position in play.history.positions_from(max(0, play.history.steps - _MOVES_BACK))
        if position.setting.deal_number == play.position.setting.deal_number
        for zone in position.zones
        if zone.kind == "trick" and zone.seat is not None
    ]
    if not taken:
        return None
    played = zip(taken[-1].cards, taken[-1].by, strict=False)
    return {"seat": taken[-1].seat, "cards": [{"card": str(c), "by": by} for c, by in played]}
