"""Keeping the tables in memory in step with whoever else uses the database."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Protocol, assert_never

import msgspec

from cardhall.platform.store.errors import Unavailable
from cardhall.platform.store.store import Store
from cardhall.platform.tables import news
from cardhall.platform.tables.background import in_background
from cardhall.platform.tables.live import LiveTable
from cardhall.platform.tables.refusals import Refusal


class Bus(Protocol):
    def send(self, message: object) -> None: ...

    async def run(self, hear: Callable[[str, Any], None], rejoined: Callable[[], None]) -> None: ...


class Neighbours:
    def __init__(self, tables: Mapping[str, LiveTable], store: Store) -> None:
        self._tables = tables
        self._store = store
        self._comparing = False

    def hear(self, server: str, message: object) -> None:
        try:
            heard: news.News = msgspec.convert(message, news.News)
        except msgspec.ValidationError:
            return  # From a later release, during an upgrade.
        if (live := self._tables.get(heard.table)) is None:
            return
        match heard:
            case news.Grew(_, length):
                if length > live.table.length:
                    in_background(_refresh(live))
            case news.Gone():
                live.end("closed")
            case news.Heads(_, looking, watching):
                live.presence.elsewhere(server, looking, watching)
            case news.Arrived():
                live.tell_heads()
                live.clerk.tell_length()  # It heard nothing while it was loading.
            case news.Shown(_, person, page, hidden):
                live.presence.reported(person, page, hidden)
            case news.Signalled():
                live.deliver(heard)
            case _:
                assert_never(heard)

    def make_up_for_lost_news(self) -> None:
        for live in self._tables.values():
            if live.presence.anyone_here:
                live.tell_heads()
        if self._tables and not self._comparing:
            self._comparing = True
            in_background(self._compare_with_logs())

    async def _compare_with_logs(self) -> None:
        tables = dict(self._tables)
        try:
            with suppress(Unavailable):
                lengths = await self._store.lengths(list(tables))
                for id, live in tables.items():
                    if id not in lengths or lengths[id] > live.table.length:
                        await _refresh(live)
        finally:
            self._comparing = False


async def _refresh(live: LiveTable) -> None:
    with suppress(Refusal, Unavailable):
        await live.clerk.refresh()
