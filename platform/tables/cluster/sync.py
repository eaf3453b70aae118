"""Keeping the tables in memory in step with whoever else uses the database."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Protocol, assert_never

import msgspec

from cardhall.platform.store.errors import Unavailable
from cardhall.platform.store.store import Store
from cardhall.platform.tables.background import in_background
from cardhall.platform.tables.cluster import messages
from cardhall.platform.tables.live import LiveTable
from cardhall.platform.tables.refusals import Refusal


class Bus(Protocol):
    """Carries messages between servers."""

    def send(self, message: object) -> None: ...

    async def run(self, hear: Callable[[str, Any], None], rejoined: Callable[[], None]) -> None: ...


class ClusterSync:
    """Applies other servers' messages, and reads the logs in case some were lost."""

    def __init__(self, tables: Mapping[str, LiveTable], store: Store) -> None:
        self._tables = tables
        self._store = store
        self._comparing = False

    def hear(self, server: str, message: object) -> None:
        try:
            heard: messages.Message = msgspec.convert(message, messages.Message)
        except msgspec.ValidationError:
            return  # From a later release, during an upgrade.
        if (live := self._tables.get(heard.table)) is None:
            return
        match heard:
            case messages.LogGrew(_, length):
                if length > live.table.length:
                    in_background(_refresh(live))
            case messages.TableClosed():
                live.close("closed")
            case messages.PresenceReport(_, looking, watching):
                live.presence.reported_by(server, looking, watching)
            case messages.TableLoaded():
                live.report_presence()
                # While the table loaded, it missed the other servers' messages.
                live.writer.report_length()
            case messages.PageVisibility(_, person, page, hidden):
                live.presence.reported(person, page, hidden)
            case messages.VoiceSignal():
                live.deliver(heard)
            case _:
                assert_never(heard)

    def resynchronise(self) -> None:
        for live in self._tables.values():
            if live.presence.anyone_here:
                live.report_presence()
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
        await live.writer.catch_up()
