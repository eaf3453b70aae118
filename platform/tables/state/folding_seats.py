"""What the entries that fill, empty and move seats do to a table."""

from typing import assert_never

from cardhall.platform.rules.text import isolated
from cardhall.platform.tables.state import entries
from cardhall.platform.tables.state.entries import SeatEntry
from cardhall.platform.tables.state.lineups import Lineup
from cardhall.platform.tables.state.revoked import Reason
from cardhall.platform.tables.state.seats import NAMES_KEPT, Seat, empty_seat
from cardhall.platform.tables.state.table import Table


def fold_seat(table: Table, entry: SeatEntry, at: float) -> None:
    def put(seat: Seat) -> None:
        table.seats[number] = seat
        table.lineup = Lineup(table.seats)

    number, say = entry.seat, table.announce
    seat = table.seats[number]
    match entry:
        case entries.Invited(_, code):
            if seat.kind != "empty":
                say("{host_seat} [frees|free] {seat}'s seat.", seat=number, host_seat=table.host)
            _revoke(table, seat, "freed")
            put(empty_seat(number, code))
            if seat.person == table.owner:
                table.owner = table.seats[table.host].person
        case entries.Sat(_, name, token, browser):
            put(Seat(name, "person", seat.code, table.length, {token: browser}))
            if table.owner:
                say("{seat} [sits|sit] down.", seat=number)
            else:
                table.owner = table.length
                say("{seat} [opens|open] the table.", seat=number)
        case entries.ComputerSat(_, name):
            put(Seat(name, "computer", seat.code))
            say("{seat}, a computer, sits down.", seat=number)
        case entries.Left(_, host):
            say("{seat} [leaves|leave] the table.", seat=number)
            _revoke(table, seat, "left")
            put(empty_seat(number))
            if host != table.host:
                table.host = host
                say("{seat} [is|are] now the host.", seat=host)
            if seat.person == table.owner:
                table.owner = table.seats[host].person
        case entries.Renamed(_, name):
            old, seat.name = seat.name, name
            seat.former_names = [*seat.former_names, old][-NAMES_KEPT:]
            put(seat)
            say("“{old}” is now called “{new}”.", old=isolated(old), new=isolated(name))
        case entries.Covered(_, by):
            seat.covered = True
            say("{by_seat} [lets|let] a computer play for {seat}.", seat=number, by_seat=by)
        case entries.Returned():
            seat.covered, table.waiting_since = False, at
            say("{seat} [is|are] back.", seat=number)
        case entries.SpareOffered(_, code):
            table.revoked.add("device-link-replaced", seat.device_code)
            seat.device_code, seat.device_code_at = code, at
        case entries.SpareUsed(_, token, browser):
            table.revoked.add("device-link-used", seat.device_code)
            seat.device_code, seat.devices[token] = None, browser
            say("{seat} [carries|carry] on from another device.", seat=number)
        case entries.SignedOut(_, browsers):
            table.revoked.add("signed-out", *browsers)
            table.revoked.add("device-link-expired", seat.device_code)
            seat.device_code = None  # A signed-out device could have used its link to get back in.
            seat.devices = {token: by for token, by in seat.devices.items() if by not in browsers}
        case _:
            assert_never(entry)


def reseat(table: Table, kept: list[int], count: int) -> None:
    seats = [table.seats[old] for old in kept]
    for old, seat in enumerate(table.seats):
        if old not in kept:
            _revoke(table, seat, "dropped")
        elif kept.index(old) != old:
            seat.former_numbers.add(old)
    table.seats = seats + [empty_seat(number) for number in range(len(seats), count)]
    table.lineup = Lineup(table.seats)
    table.host = kept.index(table.host)
    table.talk.renumber({old: new for new, old in enumerate(kept)})


def _revoke(table: Table, seat: Seat, reason: Reason) -> None:
    table.revoked.add(reason, seat.code, seat.device_code, *seat.browsers)
