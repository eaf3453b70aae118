"""A table's narration and chat, numbered as one sequence."""

import sys
from collections import deque
from collections.abc import Mapping, Sequence
from operator import itemgetter

from msgspec import Struct

from cardhall.platform.rules.lines import Line, hears
from cardhall.platform.rules.text import named, stressed, word
from cardhall.platform.rules.views import Json

SHOWN = 100
_NUMBER = itemgetter("n")


class _Told(Struct, frozen=True):
    n: int
    line: Line
    names: Sequence[str]  # As they were, so that history outlasts a change of seat.


class Talk:
    def __init__(self) -> None:
        self.last = 0
        self.chat_weight = 0
        self._told: deque[_Told] = deque()
        self._public = 0  # How many of those everybody hears. Any before the last SHOWN can go.
        self._chat: deque[Json] = deque(maxlen=SHOWN)

    @property
    def kept(self) -> int:
        return len(self._told)

    def tell(self, line: Line, names: Sequence[str]) -> None:
        self.last += 1
        self._told.append(_Told(self.last, line, names))
        self._public += _is_public(line)
        while self._public > SHOWN or len(self._told) > SHOWN * 8:
            self._public -= _is_public(self._told.popleft().line)

    def chat(self, seat: int, person: int, name: str, text: str) -> None:
        self.last += 1
        if len(self._chat) == SHOWN:
            self.chat_weight -= _weight_of(self._chat[0]["text"])
        self.chat_weight += _weight_of(text)
        self._chat.append(
            {
                "n": self.last,
                "kind": "chat",
                "seat": seat,
                "person": person,
                "name": name,
                "text": text,
            }
        )

    def renumber(self, seats: Mapping[int, int]) -> None:
        """Keep each chat line with its speaker when the seats close up."""
        moved = [said | {"seat": seats.get(said.get("seat", -1))} for said in self._chat]
        self._chat.clear()
        self._chat += ({k: v for k, v in said.items() if v is not None} for said in moved)

    def lines(self, reader: int | None, sat_at: int, after: int = 0) -> list[Json]:
        """The latest lines past number `after`. Up to `sat_at`, the seat was not theirs."""
        lines: list[Json] = []
        for told in reversed(self._told):
            if told.n <= after or len(lines) == SHOWN:
                break
            hearer = reader if told.n > sat_at else None
            if hears(hearer, told.line):
                lines.append(_worded(told, hearer))
        for said in reversed(self._chat):
            if said["n"] <= after or reader is None:  # Chat is for the seats, not for watchers.
                break
            lines.append(said)
        lines.sort(key=_NUMBER)
        return lines

    def narration_since(self, after: int) -> dict[int | None, list[Json]]:
        """The lines past number `after`, for a watcher and for each seat that is told otherwise."""
        fresh: list[_Told] = []
        readers: set[int | None] = {None}
        for told in reversed(self._told):
            if told.n <= after:
                break
            fresh.insert(0, told)
            readers.update(named(told.line.text), (told.line.only, told.line.but))
        return {
            reader: [_worded(told, reader) for told in fresh if hears(reader, told.line)]
            for reader in readers
        }


def _is_public(line: Line) -> bool:
    return line.only is None and line.but is None


def _weight_of(chat: str) -> int:
    return 350 + sys.getsizeof(chat)


def _worded(told: _Told, reader: int | None) -> Json:
    line, text = told.line, told.line.text
    worded: Json = {"n": told.n, "kind": line.kind, "text": word(text, reader, told.names)}
    if "seat" in text.values:
        worded["seat"] = text.values["seat"]
    if stress := stressed(text):
        worded["stress"] = stress
    if line.notice:
        worded["notice"] = True
    return worded
