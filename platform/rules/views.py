"""What each reader may see of a position. The server, `Match` and the leak check all use this."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Raw, Struct, json

from cardhall.platform.rules.position import MANY_MOVES, Position
from cardhall.platform.rules.serialising import (
    Json,
    serialise_play,
    serialise_seating,
    serialise_zone,
)
from cardhall.platform.rules.text import named
from cardhall.platform.rules.zones import Seating, Zone, words_of

Reader: TypeAlias = int | None  # A seat, or None for a watcher.


class Part(Struct, frozen=True):
    """One part of a view: as a watcher sees it, and as each seat does that sees it differently."""

    public: Json
    by_seat: dict[Reader, Json]

    def of(self, reader: Reader) -> Json:
        return self.by_seat.get(reader, self.public)


class Views:
    """Every reader's view of one position.

    Building it runs all the game code that showing the position needs, so a fault shows at once.
    """

    __slots__ = ("_seating", "_zones", "names", "play", "position")

    def __init__(
        self,
        position: Position,
        names: Sequence[str],
        earlier: "Views | None" = None,
        *,
        face_up: bool = False,
    ) -> None:
        """A zone that has not changed since `earlier` is reused. `face_up` is for a replay."""
        self.position, self.names = position, names
        self.play = _play_part(position, names)  # All but the zones.
        self._zones: dict[str, tuple[Zone, int, Part]] = {}
        self._seating: Json = {}
        reusable = earlier._zones if earlier and earlier.names is names else {}
        new: list[object] = [self.play]
        for order, zone in enumerate(position.zones):
            if isinstance(zone, Seating):
                self._seating = serialise_seating(zone, names)
                new.append(self._seating)
            if zone.kind in ("aside", "seating"):
                continue
            built = reusable.get(zone.id)
            if built is None or built[:2] != (zone, order):
                built = zone, order, _zone_part(zone, order, names, face_up)
                new += zone.id, built[2]
            self._zones[zone.id] = built
        json.encode(new)  # A value that cannot be sent must fail now, before its move is stored.

    def of(self, reader: Reader) -> Json:
        """It shares its parts with other readers' views, so it must not be changed."""
        zones = {id: part.of(reader) for id, (_, _, part) in self._zones.items()}
        return {**self.play.of(reader), **self._seating, "zones": zones}

    def as_received(self, reader: Reader) -> Json:
        """The reader's view after a trip through JSON: plain values that are the caller's own."""
        received: Json = json.decode(json.encode(self.of(reader)))
        return received


def _play_part(position: Position, names: Sequence[str]) -> Part:
    public_status = position.status(None)
    seats_in_status = named(public_status)
    may_name_anyone = position.game.buttons or position.result or position.summary
    by_seat: dict[Reader, Json] = {}
    for seat in range(position.setting.seats):
        status = position.status(seat)
        own_status = seat in seats_in_status or status != public_status
        if may_name_anyone or own_status or position.moves(seat):
            seen = by_seat[seat] = serialise_play(position, status, seat, names)
            if len(seen["moves"]) > MANY_MOVES:  # Encoded, they take a tenth of the memory.
                seen["moves"] = Raw(json.encode(seen["moves"]))
    return Part(serialise_play(position, public_status, None, names), by_seat)


def _zone_part(zone: Zone, order: int, names: Sequence[str], face_up: bool) -> Part:
    seats = {*zone.seen_by} if zone.seat is None else {zone.seat, *zone.seen_by}
    for words in words_of(zone):
        seats |= named(words)
    by_seat: dict[Reader, Json] = {
        seat: serialise_zone(zone, order, seat, names, face_up) for seat in seats
    }
    return Part(serialise_zone(zone, order, None, names, face_up), by_seat)
