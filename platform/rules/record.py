"""All that has been said in one game."""

from collections.abc import Iterable

from cardhall.platform.rules.lines import Line, hears


class Record:
    """The lines of one game, from which each seat's computer is given those that it heard."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self.lines = list(lines)
        self._heard: dict[int | None, tuple[int, list[Line]]] = {}

    def heard(self, seat: int | None) -> tuple[Line, ...]:
        """Sifts only what is new, since a game can run to thousands of lines."""
        sifted, heard = self._heard.get(seat, (0, []))
        heard += [line for line in self.lines[sifted:] if hears(seat, line)]
        self._heard[seat] = len(self.lines), heard
        return tuple(heard)
