"""Warnings about a game that works, but not as its author would want."""

import logging
from collections import Counter

from msgspec import json

from cardhall.platform.kit.failures import Log
from cardhall.platform.rules.position import DEALT, Position
from cardhall.platform.rules.views import Views
from cardhall.platform.rules.zones import Spot

MOST_BUTTONS = 20
LARGEST_VIEW = 40_000  # Bytes.
WIDEST_GRID = 12  # Cards. On a small phone each is then 26 px wide.
logger = logging.getLogger("cardhall")


class Usability:
    """Looks at positions, and gives each warning once."""

    def __init__(self) -> None:
        self._warned: set[str] = set()
        self._longest = 0

    def look_at(self, position: Position, log: Log) -> None:
        for seat in range(log.seats):
            moves = position.moves(seat)
            if len(moves) <= MOST_BUTTONS:
                continue
            # Moves that name the same cards and zone are told apart by a button each.
            buttons = max(Counter((move.cards, move.zone) for move in moves).values())
            if buttons > MOST_BUTTONS:
                told = f"Seat {seat} is shown {buttons} buttons at once. Use `Move.pick_amount`."
                self._warn("buttons", told, log)
            if len(moves) > self._longest:
                self._longest = len(moves)
                size = len(json.encode(Views(position, [""] * log.seats).of(seat)))
                if size > LARGEST_VIEW:
                    told = f"Seat {seat}'s view is {size // 1000:,} kB. Use `Move.pick_cards`."
                    self._warn("size", told, log)
        if any(line.kind == "deal" and line.text.template != DEALT for line in position.lines):
            told = 'A line of the kind "deal" makes `sight.told` forget all before it. Rename it.'
            self._warn("kind", told, log)
        across = max((zone.at[0] + 1 for zone in position.zones if type(zone) is Spot), default=0)
        if across > WIDEST_GRID:
            self._warn("width", f"The spots are {across:g} cards wide. Use more rows.", log)

    def _warn(self, about: str, sentence: str, log: Log) -> None:
        if about not in self._warned:
            self._warned.add(about)
            logger.warning("Warning: %s (%d seats, options %r)", sentence, log.seats, log.options)
