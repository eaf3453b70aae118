"""Who sat where at one moment. The past keeps its lineup, and so the names that it had."""

from collections.abc import Sequence

from msgspec import Struct

from cardhall.platform.rules.serialising import Json
from cardhall.platform.tables.state.seats import Kind, Seat


class Player(Struct, frozen=True):
    """Whoever had a seat. `person` is 0 for a computer or an empty seat."""

    name: str
    kind: Kind
    person: int


class Lineup:
    """The seats' players, in order. It never changes: a change of seat makes a new one."""

    __slots__ = ("names", "players")

    def __init__(self, seats: Sequence[Seat]) -> None:
        self.players = tuple(Player(seat.name, seat.kind, seat.person) for seat in seats)
        self.names = tuple(seat.name for seat in seats)

    def seat_of(self, person: int) -> int | None:
        for number, player in enumerate(self.players):
            if player.person == person > 0:
                return number
        return None

    def described(self) -> list[Json]:
        return [
            {"name": each.name, "kind": each.kind}
            | ({"person": each.person} if each.person else {})
            for each in self.players
        ]
