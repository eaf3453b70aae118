"""A position, drawn for all of its readers at once. They share parts, so nobody may alter one."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct, json

from cardhall.platform.rules.position import Position
from cardhall.platform.rules.text import named
from cardhall.platform.rules.views import Json, draw_rest, draw_zone
from cardhall.platform.rules.zones import Zone

Apart: TypeAlias = dict[int | None, Json]  # For each seat that sees something unlike a watcher.


class Drawn(Struct, frozen=True):
    zone: Zone
    order: int
    public: Json
    apart: Apart


class Views:
    """Making it runs all of the game's code that showing the position needs."""

    __slots__ = ("names", "position", "rest", "rest_apart", "zones")

    def __init__(
        self, position: Position, names: Sequence[str], earlier: "Views | None" = None
    ) -> None:
        """A zone that has not changed since `earlier` is not drawn again."""
        self.position, self.names = position, names
        self.rest, self.rest_apart = _draw_rest(position, names)
        self.zones: dict[str, Drawn] = {}
        before = earlier.zones if earlier and earlier.names is names else {}
        new: list[object] = [self.rest, self.rest_apart]
        for order, zone in enumerate(position.zones):
            if zone.kind != "aside":
                drawn = before.get(zone.id)
                if drawn is None or drawn.order != order or drawn.zone != zone:
                    drawn = _draw_zone(zone, order, names)
                    new += zone.id, drawn.public, drawn.apart
                self.zones[zone.id] = drawn
        json.encode(new)  # So that what cannot be sent fails here, before a move is stored.

    def of(self, reader: int | None) -> Json:
        zones = {id: drawn.apart.get(reader, drawn.public) for id, drawn in self.zones.items()}
        return self.rest_apart.get(reader, self.rest) | {"zones": zones}


def _draw_rest(position: Position, names: Sequence[str]) -> tuple[Json, Apart]:
    told = position.status(None)
    public, named_in_it = draw_rest(position, told, None, names), named(told)
    more_words = position.game.buttons or position.result or position.summary
    apart: Apart = {}
    for seat, moves in enumerate(position.every_seats_moves):
        status = position.status(seat)
        if moves or more_words or seat in named_in_it or status != told:
            apart[seat] = draw_rest(position, status, seat, names)
    return public, apart


def _draw_zone(zone: Zone, order: int, names: Sequence[str]) -> Drawn:
    seats = set() if zone.seat is None else {zone.seat}
    for words in zone.label, zone.note:
        if words:
            seats |= named(words)
    apart: Apart = {seat: draw_zone(zone, order, seat, names) for seat in seats}
    return Drawn(zone, order, draw_zone(zone, order, None, names), apart)
