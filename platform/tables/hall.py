"""All the tables: opening them, finding them, and ending them. Memory is only a cache."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress

from cardhall.platform.rules.catalogue import Catalogue
from cardhall.platform.store.errors import Unavailable
from cardhall.platform.store.store import Store
from cardhall.platform.tables import news, tokens
from cardhall.platform.tables.clerk import Services
from cardhall.platform.tables.clock import Clock, Timer
from cardhall.platform.tables.expiry import Expiry
from cardhall.platform.tables.limits import Capacity, Limits, site_full
from cardhall.platform.tables.live import LiveTable
from cardhall.platform.tables.neighbours import Bus, Neighbours
from cardhall.platform.tables.refusals import Damaged, Refusal, dead_link, table_ended
from cardhall.platform.tables.showing import presence
from cardhall.platform.tables.state.entries import Entry
from cardhall.platform.tables.state.table import Table
from cardhall.platform.tables.turns import Turns

SWEEP_EVERY = 10.0
COMPARE_EVERY = 3.0  # With other servers. Presence lapses after three such beats.
IDLE_AFTER = 120.0
MOST_RECENT = 24
LOADED_AT_ONCE = 2  # So that a rush of stored tables does not stop play.
logger = logging.getLogger("cardhall")


class Hall:
    def __init__(
        self,
        catalogue: Catalogue,
        store: Store,
        clock: Clock,
        keep: float,
        limits: Limits,
        bus: Bus | None = None,
    ) -> None:
        self.catalogue = catalogue
        self.clock = clock
        self.expiry = Expiry(clock, store, keep)
        self.store = store
        self._bus = bus
        self._capacity = Capacity(limits)
        self._services = Services(store, clock, self._capacity, bus.send if bus else lambda _: None)
        self._live: dict[str, LiveTable] = {}  # The least lately used first.
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._loads = Turns(asyncio.Semaphore(LOADED_AT_ONCE), store.shared)
        self._opening = 0  # Tables that have their place, and are being stored.
        self._damaged: set[str] = set()
        self._neighbours = Neighbours(self._live, store)
        self._timers: dict[Callable[[], None], Timer] = {}
        self._sweeping: asyncio.Task[None] | None = None
        self._listening: asyncio.Task[None] | None = None

    async def open(self, entries: Sequence[Entry]) -> LiveTable:
        self._make_room()
        self.expiry.now()  # So that it knows if the table is dated by a clock that was set back.
        live = LiveTable(Table(tokens.new_code(), self.catalogue), self._services)
        self._opening += 1
        try:
            await live.clerk.do(lambda _: entries)
        finally:
            self._opening -= 1
        return self._live.setdefault(live.table.id, live)

    async def find(self, table_id: str) -> LiveTable:
        live = self._live.pop(table_id, None)
        if live and not live.clerk.retired:
            self._live[table_id], live.used_at = live, self.clock.monotonic()
            if live.clerk.may_be_behind:
                await live.clerk.refresh()
        else:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            live = await asyncio.shield(self._loading[table_id])
        if self.expiry.seconds_left(live) <= 0:
            raise table_ended()
        return live

    async def find_by_link(self, code: str) -> LiveTable:
        found = await self.store.tables_with(code, 1) if tokens.CODE.fullmatch(code) else []
        try:
            return await self.find(found[0] if found else "")
        except Refusal as refusal:
            raise dead_link() if refusal.code == "no-such-table" else refusal from None

    async def recent(self, browser: str) -> list[LiveTable]:
        """The tables where a browser has had a seat, the most lately used first."""
        found = []
        for table_id in await self.store.tables_with(browser, MOST_RECENT):
            with suppress(Refusal):
                found.append(await self.find(table_id))
        return found

    async def close(self, table_id: str) -> None:
        await self.store.delete(table_id)
        self._services.tell_others(news.Gone(table_id))
        if table_id in self._live:
            self._drop(table_id, "closed")

    def start(self) -> None:
        catch_up = self._neighbours.make_up_for_lost_news
        self._repeat(SWEEP_EVERY, self._sweep)
        # Alone on its database, a server still has to notice `cardhall tables --close`.
        self._repeat(COMPARE_EVERY if self._bus else SWEEP_EVERY, catch_up)
        if self._bus:
            self._listening = asyncio.create_task(self._bus.run(self._neighbours.hear, catch_up))

    async def stop(self) -> None:
        """End every stream, so that the server can exit. The tables stay stored."""
        for timer in self._timers.values():
            timer.cancel()
        for live in self._live.values():
            live.end(None)
        if self._listening:
            self._listening.cancel()
            await asyncio.wait([self._listening])
        if self._sweeping:
            await asyncio.wait([self._sweeping], timeout=1)
            self._sweeping.cancel()

    def _repeat(self, seconds: float, work: Callable[[], None]) -> None:
        self._timers[work] = self.clock.call_later(seconds, lambda: self._repeat(seconds, work))
        work()

    async def _load(self, table_id: str) -> LiveTable:
        live = LiveTable(Table(table_id, self.catalogue), self._services)
        try:
            if not tokens.CODE.fullmatch(table_id):
                raise table_ended()
            async with self._loads:
                await live.clerk.refresh()
                await self.expiry.resume(live)
            self._make_room()
        except Damaged as damage:
            if table_id not in self._damaged:
                self._damaged.add(table_id)
                told = "Table %s cannot be read from entry %d on."
                logger.error(told, table_id, damage.entry, exc_info=damage.__cause__)
            raise
        finally:
            del self._loading[table_id]
        self._capacity.weight += live.table.weight
        self._services.tell_others(news.Arrived(table_id))
        return self._live.setdefault(table_id, live)

    def _make_room(self) -> None:
        """Drop tables that nobody is at from memory, or refuse if there are none."""
        capacity = self._capacity
        while len(self._live) + self._opening >= capacity.limits.tables or capacity.overweight:
            if not self._drop_idlest():
                raise site_full()

    def _drop_idlest(self) -> bool:
        lately = self.clock.monotonic() - presence.LASTS
        for table_id, live in self._live.items():
            if live.used_at <= lately and not live.in_use:
                self._drop(table_id, None)
                return True
        return False

    def _drop(self, table_id: str, reason: str | None) -> None:
        live = self._live.pop(table_id)
        self._capacity.weight -= live.table.weight
        live.end(reason)

    def _sweep(self) -> None:
        now = self.clock.monotonic()
        for table_id, live in list(self._live.items()):
            if self.expiry.seconds_left(live) <= 0:
                self._drop(table_id, "expired")
            elif live.clerk.retired or (not live.in_use and now - live.used_at > IDLE_AFTER):
                self._drop(table_id, None)
        self._capacity.weight = sum(live.table.weight for live in self._live.values())
        while self._capacity.crowded and self._drop_idlest():
            pass
        self._sweeping = asyncio.create_task(self._sweep_store(self._sweeping))

    async def _sweep_store(self, last: asyncio.Task[None] | None) -> None:
        if last:
            await last
        try:
            with suppress(Unavailable):
                await self.expiry.sweep_store()
        except Exception:  # Every later sweep waits on this one, and would fail with it.
            logger.exception("Expired tables could not be deleted.")
