"""The tables in memory, and which of them gives way to another. All of them are stored too."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from cardhall.platform.tables.clock import Clock
from cardhall.platform.tables.limits import Address, Capacity
from cardhall.platform.tables.live import LiveTable
from cardhall.platform.tables.showing import presence


class TableCache:
    """Keeps tables in memory. Each counts against the address that made it or loaded it."""

    def __init__(self, capacity: Capacity, clock: Clock) -> None:
        self.tables: dict[str, LiveTable] = {}  # The least lately used first.
        self._capacity = capacity
        self._clock = clock
        self._opening: list[Address] = []  # New tables that are still being stored.

    def get(self, table_id: str) -> LiveTable | None:
        live = self.tables.get(table_id)
        if live and live.writer.closed:
            del self.tables[table_id]
            return None
        return live

    def note_use(self, live: LiveTable) -> None:
        live.used_at = self._clock.monotonic()
        if self.tables.get(live.table.id) is live:
            self.tables[live.table.id] = self.tables.pop(live.table.id)

    @contextmanager
    def place_for_new(self, address: Address) -> Iterator[None]:
        """Hold a place while a new table is stored, or refuse it."""
        limits = self._capacity.limits
        least_refused = limits.tables if address is None else limits.address_tables
        may_be_refused = len(self.tables) + len(self._opening) >= least_refused
        self._capacity.check_new_table(self._in_use() if may_be_refused else Counter(), address)
        self._opening.append(address)
        try:
            yield
        finally:
            self._opening.remove(address)

    def add(self, live: LiveTable) -> LiveTable:
        """If memory is full another table is unloaded, so a stored game can always go on."""
        limits = self._capacity.limits
        while len(self.tables) >= limits.tables and (idle := next(self._idle(), None)):
            self.drop(idle.table.id, None)
        if len(self.tables) >= limits.tables_in_memory and (spared := self._easiest_to_spare()):
            self.drop(spared.table.id, None)
        if (kept := self.tables.setdefault(live.table.id, live)) is not live:
            live.close()
        return kept

    def drop(self, table_id: str, reason: str | None) -> None:
        """With no reason, its pages reconnect, and that loads it again."""
        self.tables.pop(table_id).close(reason)

    def _idle(self) -> Iterator[LiveTable]:
        lately = self._clock.monotonic() - presence.LASTS
        return (live for live in self.tables.values() if live.used_at <= lately and not live.in_use)

    def _in_use(self) -> Counter[Address]:
        held = Counter(live.address for live in self.tables.values()) + Counter(self._opening)
        return held - Counter(live.address for live in self._idle())

    def _easiest_to_spare(self) -> LiveTable | None:
        """The busiest address's least lately used table, and if possible one with no stream."""
        held = Counter(live.address for live in self.tables.values())
        resting = (live for live in self.tables.values() if not live.writer.busy)
        return min(resting, key=lambda live: (-held[live.address], live.in_use), default=None)
