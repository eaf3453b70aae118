"""A position, drawn for all of its readers at once. They share parts, so nobody may alter one."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Raw, Struct, json

from cardhall.platform.rules.position import MANY_MOVES, Position
from cardhall.platform.rules.text import named
from cardhall.platform.rules.views import Json, draw_rest, draw_zone
from cardhall.platform.rules.zones import Zone
from cardhall.platform.tables.state.lineups import Lineup

Apart: TypeAlias = dict[int | None, Json]  # For each seat that sees something unlike a watcher.


class Drawn(Struct, frozen=True):
    zone: Zone
    order: int
    public: Json
    apart: Apart


class Views:
    """Making it runs all of the game's code that showing the position needs."""

    __slots__ = ("names", "position", "rest", "rest_apart", "seated", "zones")

    def __init__(
        self, position: Position, seated: Lineup, played: Lineup, earlier: "Views | None" = None
    ) -> None:
        """`played` differs from `seated` once a deal is over and its seats have changed hands.

        A zone that has not changed since `earlier` is not drawn again.
        """
        self.position, self.seated, self.names = position, seated, played.names
        self.rest, self.rest_apart = _draw_rest(position, played.names)
        if played.players != seated.players:
            self._credit(played)
        self.zones: dict[str, Drawn] = {}
        before = earlier.zones if earlier and earlier.names is self.names else {}
        new: list[object] = [self.rest, self.rest_apart]
        for order, zone in enumerate(position.zones):
            if zone.kind != "aside":
                drawn = before.get(zone.id)
                if drawn is None or drawn.order != order or drawn.zone != zone:
                    drawn = _draw_zone(zone, order, self.names)
                    new += zone.id, drawn.public, drawn.apart
                self.zones[zone.id] = drawn
        json.encode(new)  # So that what cannot be sent fails here, before a move is stored.

    def of(self, reader: int | None) -> Json:
        zones = {id: drawn.apart.get(reader, drawn.public) for id, drawn in self.zones.items()}
        return self.rest_apart.get(reader, self.rest) | {"zones": zones}

    def _credit(self, played: Lineup) -> None:
        """The result is about those who played. Anybody seated since reads it as a watcher."""
        for seat, (now, then) in enumerate(zip(self.seated.players, played.players, strict=True)):
            if now.person != then.person:
                self.rest_apart[seat] = self.rest | {"moves": self.rest_apart[seat]["moves"]}
        for rest in self.rest, *self.rest_apart.values():
            (rest.get("result") or rest["summary"])["players"] = played.described()


def _draw_rest(position: Position, names: Sequence[str]) -> tuple[Json, Apart]:
    told = position.status(None)
    public, named_in_it = draw_rest(position, told, None, names), named(told)
    more_words = position.game.buttons or position.result or position.summary
    apart: Apart = {}
    for seat in range(position.setting.seats):
        status = position.status(seat)
        if more_words or seat in named_in_it or status != told or position.moves(seat):
            rest = apart[seat] = draw_rest(position, status, seat, names)
            if len(rest["moves"]) > MANY_MOVES:  # As JSON they take a tenth of the memory.
                rest["moves"] = Raw(json.encode(rest["moves"]))
    return public, apart


def _draw_zone(zone: Zone, order: int, names: Sequence[str]) -> Drawn:
    seats = set() if zone.seat is None else {zone.seat}
    for words in zone.label, zone.note:
        if words:
            seats |= named(words)
    apart: Apart = {seat: draw_zone(zone, order, seat, names) for seat in seats}
    return Drawn(zone, order, draw_zone(zone, order, None, names), apart)
