"""Keeping every open stream of a table up to date."""

from dataclasses import dataclass, field

from msgspec import Struct

from cardhall.platform.rules.views import Json
from cardhall.platform.tables.showing import snapshots
from cardhall.platform.tables.showing.patches import merge_patch, zone_patches
from cardhall.platform.tables.showing.snapshots import Attendance, Reader
from cardhall.platform.tables.showing.streams import Stream, event
from cardhall.platform.tables.state.table import Table
from cardhall.platform.tables.state.views import Views


class _Shown(Struct, frozen=True):
    """What all the readers were last sent."""

    company: Json
    company_as_of: tuple[int, Attendance] | None
    progress: Json
    views: Views | None
    last_line: int


_NOTHING = _Shown({}, None, {}, None, 0)


@dataclass(slots=True)
class _Feed:
    """One reader's streams, and what they alone were last sent."""

    you: int | None
    own: Json
    streams: set[Stream] = field(default_factory=set)

    def send(self, encoded: bytes) -> None:
        if encoded:
            for stream in self.streams:
                stream.send(encoded)


class Audience:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._feeds: dict[Reader, _Feed] = {}
        self._shown = _NOTHING

    def __bool__(self) -> bool:
        return bool(self._feeds)

    def streams_of(self, person: int) -> int:
        feeds = self._feeds.items()
        return sum(len(feed.streams) for reader, feed in feeds if reader.person == person)

    def join(self, reader: Reader, attendance: Attendance) -> Stream:
        table, stream = self._table, Stream()
        self.update(attendance)
        if not self._feeds:
            self._shown = self._show(attendance)
        if reader not in self._feeds:
            you = table.seat_of(reader.person)
            self._feeds[reader] = _Feed(you, snapshots.own_part(table, reader, attendance))
        self._feeds[reader].streams.add(stream)
        stream.send(event("snapshot", snapshots.snapshot(table, reader, attendance)))
        return stream

    def leave(self, reader: Reader, stream: Stream) -> None:
        if feed := self._feeds.get(reader):
            feed.streams.discard(stream)
            if not feed.streams:
                del self._feeds[reader]

    def update(self, attendance: Attendance) -> None:
        if not self._feeds:
            self._shown = _NOTHING
            return
        before = self._shown
        now = self._shown = self._show(attendance)
        for_all = merge_patch(before.progress, now.progress)
        if before.views and now.views and before.company is now.company:
            self._tell_moves(for_all, before.views, now.views, before.last_line)
        else:
            self._tell_anything(
                for_all | merge_patch(before.company, now.company), before, attendance
            )

    def signal(self, to: int | None, signal: Json) -> None:
        """Pass a voice signal to one person, or to every seat. Watchers get none."""
        encoded = event("signal", signal)
        for reader, feed in self._feeds.items():
            if not reader.watch_code and to in (None, reader.person):
                feed.send(encoded)

    def dismiss(self, reason: str | None) -> None:
        for reader in list(self._feeds):
            self._dismiss(reader, reason)

    def _show(self, attendance: Attendance) -> _Shown:
        table, company = self._table, self._shown.company
        as_of = table.revision, attendance
        if as_of != self._shown.company_as_of:
            company = snapshots.company_part(table, attendance)
        progress, views = snapshots.progress_part(table), snapshots.views_of(table)
        return _Shown(company, as_of, progress, views, table.talk.last)

    def _tell_anything(self, for_all: Json, before: _Shown, attendance: Attendance) -> None:
        table = self._table
        for reader, feed in list(self._feeds.items()):
            you = table.seat_of(reader.person)
            if not snapshots.is_welcome(table, reader):
                self._dismiss(reader, "unseated")
                continue
            old = feed.own | snapshots.game_part(before.views, feed.you)
            feed.you, feed.own = you, snapshots.own_part(table, reader, attendance)
            patch = merge_patch(old, feed.own | snapshots.game_part(self._shown.views, you))
            feed.send(_update(for_all | patch, snapshots.lines(table, reader, before.last_line)))

    def _tell_moves(self, for_all: Json, old: Views, new: Views, last_line: int) -> None:
        """As `_tell_anything` would, but what most readers see alike is worked out once."""
        zones, lines = zone_patches(old, new), self._table.talk.narration_since(last_line)
        apart = {*zones, *lines, *old.rest_apart, *new.rest_apart}
        updates: dict[int | None, bytes] = {}
        for feed in self._feeds.values():
            you = feed.you if feed.you in apart else None
            if you not in updates:
                rest = old.rest_apart.get(you, old.rest), new.rest_apart.get(you, new.rest)
                patch = for_all | merge_patch(*rest)
                if changed := zones.get(you, zones[None]):
                    patch["zones"] = changed
                updates[you] = _update(patch, lines.get(you, lines[None]))
            feed.send(updates[you])

    def _dismiss(self, reader: Reader, reason: str | None) -> None:
        for stream in self._feeds.pop(reader).streams:
            stream.end(reason)


def _update(patch: Json, new_lines: list[Json]) -> bytes:
    """Empty if there is nothing to tell."""
    if new_lines:
        patch["new_lines"] = new_lines
    return event("update", patch) if patch else b""
