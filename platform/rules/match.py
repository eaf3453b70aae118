"""A game played in Python, with no server."""

import secrets
from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from cardhall.platform.rules.game import Game, check_seats
from cardhall.platform.rules.house import House, Setting
from cardhall.platform.rules.options import settle
from cardhall.platform.rules.position import Position
from cardhall.platform.rules.record import Record
from cardhall.platform.rules.results import Result
from cardhall.platform.rules.text import word
from cardhall.platform.rules.views import Views
from cardhall.shared_cards import Card, cards


class Match:
    """One game from deal to result. The same `seed` and moves always give the same game.

    `pack` stands in for the first shuffle. `state` stands in for the whole deal, to set up a test.
    """

    def __init__(
        self,
        game: Game[Any],
        seats: int,
        seed: str | None = None,
        options: Mapping[str, object] | None = None,
        pack: Iterable[str] | None = None,
        *,
        state: Any = None,
    ) -> None:
        check_seats(game, seats)
        chosen = settle(game.options, options or {})
        seed = secrets.token_hex(32) if seed is None else str(seed)
        setting = Setting(seats, seats - 1, seed, chosen, None if pack is None else cards(pack))
        self._position = (
            Position.dealt(game, setting)
            if state is None
            else Position(game, state, House(setting, 0))
        )
        self._record = Record(self._position.lines)
        self._names = [f"Seat {seat}" for seat in range(seats)]
        self._views: Views | None = None

    @property
    def result(self) -> Result | None:
        return self._position.result

    def moves(self, seat: int) -> list[str]:
        """The ids of the moves open to `seat`."""
        return [move.id for move in self._position.moves(seat)]

    def play(self, seat: int, move: str) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        self._position = self._position.after(seat, move)
        self._record.lines += self._position.lines

    def why_not(self, seat: int, card: str) -> str:
        """What `seat` is told on tapping a card that it cannot play."""
        return word(self._position.why_not(seat, Card(card)), seat, self._names)

    def view(self, seat: int | None) -> dict[str, Any]:
        """What `seat` sees, as in a snapshot. None is a spectator."""
        if seat is not None:
            self._position.moves(seat)  # It raises if there is no such seat.
        if not self._views or self._views.position is not self._position:
            self._views = Views(self._position, self._names, self._views)
        return {"result": None} | self._views.as_received(seat)

    def lines(self, seat: int | None) -> list[str]:
        """All that `seat` has been told, oldest first."""
        return [word(line.text, seat, self._names) for line in self._record.heard(seat)]

    def suggest(self, seat: int) -> str | None:
        """The id that the computer would play in `seat`, or None if it would wait."""
        if not self._position.moves(seat):
            return None
        heard = self._record.heard(seat)
        # Repeatable, yet it owes nothing to the deal's seed.
        random = Random(f"{seat}:{len(heard)}")
        move = self._position.suggest(seat, heard, random)
        return move.id if move else None
