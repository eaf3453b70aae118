"""Telling a player why a card that they tapped cannot be played."""

import logging

from cardhall.platform.rules.text import word
from cardhall.platform.tables.state.table import Table

logger = logging.getLogger("cardhall")


def why_not(table: Table, seat: int, card: str) -> str:
    if table.play is None:
        return "The cards have not been dealt yet."
    if table.paused and table.game.race:
        return "The game is paused."
    try:
        return word(table.play.position.why_not(seat, card), seat, table.names)
    except (Exception, SystemExit):
        logger.exception("%s failed to say why a card cannot be played.", table.game.name)
        return "You can't play that card now."
