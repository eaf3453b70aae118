"""What each entry of the log does to a table."""

from collections.abc import Mapping
from typing import Any, assert_never

from cardhall.platform.rules.house import Setting
from cardhall.platform.rules.options import settle
from cardhall.platform.rules.position import Position
from cardhall.platform.rules.tutor import Tutor
from cardhall.platform.tables.refusals import Refusal
from cardhall.platform.tables.state import entries
from cardhall.platform.tables.state.entries import Entry, PlayEntry, SeatEntry, TableEntry
from cardhall.platform.tables.state.play import Play
from cardhall.platform.tables.state.seats import NAMES_KEPT, Seat, empty_seat
from cardhall.platform.tables.state.table import Table


def fold(table: Table, entry: Entry, at: float, by_person: bool, monotonic: float = 0) -> None:
    """`at` and `monotonic` are when the entry was made, on each of the two clocks."""
    if isinstance(entry, PlayEntry):
        _fold_play(table, entry, monotonic)
    elif isinstance(entry, SeatEntry):
        _fold_seats(table, entry, monotonic)
    else:
        _fold_table(table, entry, monotonic)
    table.length += 1
    table.revision += not isinstance(entry, entries.Moved)
    if by_person:
        table.active_at, table.acted_at = max(table.active_at, at), max(table.acted_at, monotonic)


def _fold_play(table: Table, entry: PlayEntry, at: float) -> None:
    if isinstance(entry, entries.Moved):
        assert table.play
        position = table.rehearse(entry)
        table.deals += position.setting is not table.play.position.setting
        table.play.advance(entry.seat, entry.move, position)
        table.seats[entry.seat].note_answer("move", entry.id, table.version)
    else:
        game = table.game
        rules = game if entry.game_version == game.version else game.as_of(entry.game_version)
        if rules is None:
            raise Refusal("unavailable", f"{game.name} has changed since this table was dealt.")
        setting = Setting(len(table.seats), entry.dealer, entry.seed, table.options)
        position = Position.dealt(rules, setting)
        table.play = Play(position, table.version + 1, entry.luck)
        table.deals += 1
        table.paused = False
    table.waiting_since = at
    for line in position.lines:
        table.talk.tell(line, table.names)


def _fold_seats(table: Table, entry: SeatEntry, at: float) -> None:
    def put(number: int, seat: Seat) -> None:
        table.seats[number] = seat
        table.names = tuple(each.name for each in table.seats)

    number, say = entry.seat, table.announce
    seat = table.seats[number]
    match entry:
        case entries.Invited(_, code):
            if seat.kind != "empty":
                told = "{host_seat} [takes|take] back {seat}'s seat."
                say(told, seat=number, host_seat=table.host)
            put(number, empty_seat(number, code))
        case entries.Sat(_, name, token, browser):
            verb = "[sits|sit] down." if table.seats_of("person") else "[opens|open] the table."
            person = Seat(name, "person", seat.code, table.length, {token}, {browser})
            person.sat_at = table.talk.last
            put(number, person)
            say("{seat} " + verb, seat=number)
        case entries.ComputerSat(_, name):
            put(number, Seat(name, "computer", seat.code))
            say("{seat}, a computer, sits down.", seat=number)
        case entries.Left(_, host):
            say("{seat} [leaves|leave] the table.", seat=number)
            put(number, empty_seat(number))
            if host != table.host:
                table.host = host
                say("{seat} [is|are] now the host.", seat=host)
        case entries.Renamed(_, name):
            old, seat.name = seat.name, name
            seat.former_names = [*seat.former_names, old][-NAMES_KEPT:]
            put(number, seat)
            say("“{old}” is now called “{new}”.", old=old, new=name)
        case entries.Covered(_, by):
            seat.covered = True
            say("{by_seat} [lets|let] a computer play for {seat}.", seat=number, by_seat=by)
        case entries.Returned():
            seat.covered, table.waiting_since = False, at
            say("{seat} [is|are] back.", seat=number)
        case entries.SpareOffered(_, code):
            seat.spare_code, seat.spare_since = code, at
        case entries.SpareUsed(_, token, browser):
            seat.spare_code = None
            seat.tokens.add(token)
            seat.browsers.add(browser)
            say("{seat} [carries|carry] on from another device.", seat=number)
        case _:
            assert_never(entry)


def _fold_table(table: Table, entry: TableEntry, at: float) -> None:
    say = table.announce
    match entry:
        case entries.Opened(game, seats, options, lesson, voice):
            _choose_game(table, game, options, lesson)
            table.seats = [empty_seat(number) for number in range(seats)]
            table.voice = voice
        case entries.Switched(seat, game, options):
            change = "the house rules" if game == table.game.id else "the game to {game}"
            _choose_game(table, game, options, None)
            say("{seat} [changes|change] " + change + ".", seat=seat, game=table.game.name)
        case entries.Reseated(kept, seats):
            _reseat(table, kept, seats)
        case entries.Said(seat, text, id):
            table.seats[seat].note_answer("chat", id, table.version)
            table.talk.chat(seat, table.seats[seat].person, table.names[seat], text)
        case entries.Paused(seat, paused):
            table.paused, table.waiting_since = paused, at
            verb = "[pauses|pause]" if paused else "[resumes|resume]"
            say(
                "{seat} " + verb + (" the game." if table.game.race else " the computers."),
                seat=seat,
            )
        case entries.Paced(seat, pace):
            table.pace = pace
            say("{seat} [sets|set] the computers to a {pace} pace.", seat=seat, pace=pace)
        case entries.Chose(seat, id, value):
            table.options = table.options | {id: value}
            option = next(option for option in table.game.options if option.id == id)
            told = "{seat} [sets|set] {label} to {choice}."
            say(told, seat=seat, label=option.label, choice=option.choices[value])
        case entries.Faulted(seat):
            told = "The game has a fault, so {seat}'s move was not made. Nothing is lost."
            say(told, notice=True, seat=seat)
        case entries.Succeeded(seat):
            told = "{host_seat} [has|have] been away, so {seat} [is|are] now the host."
            say(told, seat=seat, host_seat=table.host)
            table.host = seat
        case entries.WatchLinked(code):
            table.watch_code = code
            verb = (
                "[makes|make] a link for watchers." if code else "[turns|turn] off the watch link."
            )
            say("{seat} " + verb, seat=table.host)
        case _:
            assert_never(entry)


def _choose_game(table: Table, id: str, options: Mapping[str, Any], lesson: int | None) -> None:
    if id not in table.catalogue:
        raise Refusal("unavailable", f"This table's game, {id}, is not installed just now.")
    game = table.catalogue[id]
    table.game = game if lesson is None else Tutor(game, lesson)
    table.options = settle(game.options, options)


def _reseat(table: Table, kept: list[int], count: int) -> None:
    seats = [table.seats[old] for old in kept]
    for new, (old, seat) in enumerate(zip(kept, seats, strict=True)):
        if new != old:
            seat.former_numbers.add(old)
            seat.sat_at = table.talk.last
    table.seats = seats + [empty_seat(number) for number in range(len(seats), count)]
    table.names = tuple(seat.name for seat in table.seats)
    table.host = kept.index(table.host)
    table.talk.renumber({old: new for new, old in enumerate(kept)})
