"""Keeping a table in step with its log: a command is checked, stored, and only then applied."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cardhall.platform.store.errors import Conflict, Unavailable
from cardhall.platform.store.statements import Append
from cardhall.platform.store.store import Store
from cardhall.platform.tables import news
from cardhall.platform.tables.clock import Clock
from cardhall.platform.tables.limits import Capacity
from cardhall.platform.tables.refusals import Fault, Refusal, table_ended
from cardhall.platform.tables.state.entries import Entry, Faulted, encode, keys_in
from cardhall.platform.tables.state.folding import fold
from cardhall.platform.tables.state.rereading import reread
from cardhall.platform.tables.state.table import Table
from cardhall.platform.tables.turns import Turns

Command = Callable[[Table], Sequence[Entry]]


@dataclass(frozen=True)
class Services:
    """What all the tables of one server share."""

    store: Store
    clock: Clock
    capacity: Capacity
    tell_others: Callable[[news.News], None]


class Clerk:
    def __init__(
        self,
        table: Table,
        services: Services,
        changed: Callable[[], None],
        end: Callable[[str | None], None],
    ) -> None:
        self.retired = False  # No longer the table's copy in memory.
        self._table = table
        self._services = services
        self._changed = changed
        self._end = end
        self._turns = Turns(asyncio.Lock(), services.store.shared)
        self._ended = False
        self._in_doubt = False  # A write failed, but may have been stored.

    @property
    def busy(self) -> bool:
        return self._turns.taken

    @property
    def may_be_behind(self) -> bool:
        return self._in_doubt or self._services.store.shared

    async def do(self, command: Command, by_person: bool = True) -> None:
        try:
            await self._in_turn(command, by_person)
        except Fault as fault:
            if (seat := fault.seat) is not None:
                await self._in_turn(lambda _: [Faulted(seat)], by_person)
            raise

    async def refresh(self) -> None:
        """Apply what the log holds and memory does not."""
        async with self._turns:
            self._check_current()
            await self._catch_up()

    def tell_length(self) -> None:
        self._services.tell_others(news.Grew(self._table.id, self._table.length))

    def retire(self, for_good: bool) -> None:
        self.retired = True
        self._ended |= for_good

    def _check_current(self) -> None:
        if self._ended:
            raise table_ended()
        if self.retired:
            raise Refusal("unavailable", "The site is busy just now. Try again.")

    async def _in_turn(self, command: Command, by_person: bool) -> None:
        async with self._turns:
            while True:
                self._check_current()
                if not (entries := command(self._table)):
                    return
                length = self._table.length
                try:
                    await self._append(entries, by_person)
                    return
                except Conflict:
                    await self._catch_up()
                    if self._table.length == length:
                        raise Unavailable from None

    async def _catch_up(self) -> None:
        table, known = self._table, self._table.length
        # From the last entry known, which is missing only if the table has been deleted.
        rows = await self._services.store.entries(table.id, max(known - 1, 0))
        if not rows:
            self._end("closed")
            raise table_ended()
        try:
            await reread(table, rows[1:] if known else rows, self._services.clock)
        except Refusal:
            self._end(None)
            raise
        self._in_doubt = False
        if table.length > known:
            self._changed()

    async def _append(self, entries: Sequence[Entry], by_person: bool) -> None:
        table, services, now = self._table, self._services, self._services.clock.now()
        services.capacity.check_log(table, entries)
        bodies, keys = [encode(entry) for entry in entries], keys_in(entries)
        try:
            await services.store.append(
                Append(table.id, table.length, now, by_person, bodies, keys)
            )
        except Unavailable:
            self._in_doubt = True
            raise
        for entry in entries:
            fold(table, entry, now, by_person, services.clock.monotonic())
        self._changed()
        self.tell_length()
