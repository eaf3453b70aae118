"""A table in memory, with the people who are looking at it and the computers that play at it."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Concatenate, ParamSpec
from weakref import WeakMethod

from cardhall.platform.rules.views import Json
from cardhall.platform.store.errors import Unavailable
from cardhall.platform.tables import news, tokens
from cardhall.platform.tables.background import in_background
from cardhall.platform.tables.clerk import Clerk, Services
from cardhall.platform.tables.clock import Timer
from cardhall.platform.tables.commands import covering, playing
from cardhall.platform.tables.computers import Computers
from cardhall.platform.tables.limits import Address
from cardhall.platform.tables.refusals import Refusal, not_seated
from cardhall.platform.tables.showing import snapshots
from cardhall.platform.tables.showing.audience import Audience
from cardhall.platform.tables.showing.mailboxes import Mailboxes
from cardhall.platform.tables.showing.presence import WATCHER, Presence
from cardhall.platform.tables.showing.snapshots import Attendance, Reader
from cardhall.platform.tables.showing.streams import Stream
from cardhall.platform.tables.state.entries import Entry
from cardhall.platform.tables.state.table import Table
from cardhall.platform.tables.succession import Succession

Details = ParamSpec("Details")
SKIPPED_AT_ONCE = 100  # Moves for each update, while computers play a race out.


class LiveTable:
    def __init__(self, table: Table, services: Services, address: Address) -> None:
        self.table = table
        self.address = address  # Whose share of the tables it counts against.
        self.presence = Presence(services.clock, _weak(self._heads_changed), _weak(self._returned))
        self.audience = Audience(table)
        self.mailboxes = Mailboxes(services.clock)
        self.used_at = services.clock.monotonic()
        self.kept_from = -math.inf  # When its time began to run out, if it was loaded.
        self.clerk = Clerk(table, services, _weak(self._changed), _weak(self.end))
        self._services = services
        self._clock = services.clock
        self._computers = Computers(table, services.clock, partial(_computer_moves, self.clerk))
        self._succession = Succession(table, services.clock, self.clerk.do)
        self._stall_alarm: Timer | None = None
        self._company: object = None
        self._computers_watched = False

    @property
    def in_use(self) -> bool:
        return bool(self.audience) or self.clerk.busy

    @property
    def _stopped(self) -> bool:
        return self.clerk.retired or self._services.capacity.is_full(self.table)

    def snapshot(self, reader: Reader) -> Json:
        return snapshots.snapshot(self.table, reader, self._attendance())

    def check_room_for(self, reader: Reader, address: Address) -> None:
        open_already = self.audience.streams_of(reader.person)
        self._services.capacity.check_stream(open_already, reader.person == WATCHER, address)

    @contextmanager
    def stream(self, reader: Reader, address: Address, page: str, hidden: bool) -> Iterator[Stream]:
        if not page and reader.person == WATCHER:
            page = tokens.new_code()  # Watchers are counted by their pages.
        stream = Stream()
        try:
            self.check_room_for(reader, address)  # Again, since many can arrive at once.
            welcome = not self.clerk.retired and snapshots.is_welcome(self.table, reader)
        except Refusal:
            welcome = False
        if not welcome:
            stream.end()
            yield stream
            return
        self._services.capacity.count_streams(address, 1)
        try:
            self.presence.opened(reader.person, page, hidden)
            stream = self.audience.join(reader, self._attendance())
            self._set_stall_alarm()
            yield stream
        finally:
            self._services.capacity.count_streams(address, -1)
            self.audience.leave(reader, stream)
            self.presence.closed(reader.person, page)

    def report(self, person: int, page: str, hidden: bool) -> None:
        self.presence.reported(person, page, hidden)
        self._services.tell_others(news.Shown(self.table.id, person, page, hidden))

    def signal(self, sender: int, to: int | None, data: Json) -> None:
        signal = news.Signalled(self.table.id, sender, to, data, tokens.new_code())
        self.deliver(signal)
        self._services.tell_others(signal)

    def deliver(self, signal: news.Signalled) -> None:
        """Pass a voice signal to the pages at this server."""
        heard = {"from": signal.sender, "data": signal.data}
        self.audience.signal(signal.to, heard)
        self.mailboxes.post(signal.to, heard | {"id": signal.id})

    def tell_heads(self) -> None:
        here = self.presence.looking_here, self.presence.watching_here
        self._services.tell_others(news.Heads(self.table.id, *here))

    async def do_as(
        self,
        person: int,
        command: Callable[Concatenate[Table, int, Details], Sequence[Entry]],
        *details: Details.args,
        **named: Details.kwargs,
    ) -> None:
        """Run a person's command from the seat that they have when its turn comes."""

        def from_their_seat(table: Table) -> Sequence[Entry]:
            if (seat := table.seat_of(person)) is None:
                raise not_seated()
            return [*covering.come_back(table, seat), *command(table, seat, *details, **named)]

        await self.clerk.do(from_their_seat)

    async def come_back(self, person: int) -> None:
        """Take a seat back from its cover, as any command does."""
        await self.do_as(person, lambda table, seat: [])

    def end(self, reason: str | None) -> None:
        """Stop the computers and the streams. With no reason, pages will reconnect."""
        self.clerk.retire(for_good=reason is not None)
        self._computers.stop()
        self.audience.dismiss(reason)

    def _returned(self, person: int) -> None:
        async def take_the_seat_back() -> None:
            with suppress(Refusal, Unavailable):
                await self.come_back(person)

        # Even with no cover yet, since one may be on its way to the store.
        if self.table.seat_of(person) is not None:
            in_background(take_the_seat_back())

    def _attendance(self) -> Attendance:
        stalled = covering.stalled(self.table, self._clock.monotonic())
        return Attendance(self.presence.looking, self.presence.watchers, stalled)

    def _heads_changed(self, here: bool) -> None:
        if here:
            self.tell_heads()
        self._changed()

    def _changed(self) -> None:
        table, presence = self.table, self.presence
        if presence.watching_here and not table.watch_code:
            presence.forget_watchers()
        company = table.revision, presence.looking, presence.looking_here
        passed_over = table.is_skipping and table.version % SKIPPED_AT_ONCE
        if company != self._company or not passed_over:
            self.audience.update(self._attendance())
        if company != self._company:  # A move alone changes none of this.
            self._company = company
            self._succession.reconsider(presence.looking)
            computers = any(seat.played_by_computer for seat in table.seats)
            self._computers_watched = computers and bool(table.attending(presence.looking_here))
        if self._computers_watched and not self._stopped:
            self._computers.reconsider()
        else:
            self._computers.stop()
        self._set_stall_alarm()

    def _set_stall_alarm(self) -> None:
        """One alarm at a time, which sets the next, so that a move need not reset it."""

        def ring() -> None:
            self._stall_alarm = None
            if self.audience:
                self._changed()

        due = self.table.waiting_since + covering.STALLED_AFTER
        if self._stall_alarm is None and self.audience and due > self._clock.monotonic():
            self._stall_alarm = self._clock.call_at(due, ring)


async def _computer_moves(clerk: Clerk, seat: int, move_id: str, seen: int) -> None:
    def if_still_wanted(table: Table) -> Sequence[Entry]:
        if table.paused or seat >= len(table.seats) or not table.seats[seat].played_by_computer:
            return []
        return playing.move(table, seat, move_id, seen, None)

    with suppress(Unavailable):
        await clerk.do(if_still_wanted, by_person=False)


def _weak(method: Callable[Details, None]) -> Callable[Details, None]:
    """So that a dropped table is freed at once. In a cycle it would wait for a full collection."""
    reference = WeakMethod(method)

    def call(*details: Details.args, **named: Details.kwargs) -> None:
        if bound := reference():
            bound(*details, **named)

    return call
