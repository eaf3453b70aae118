"""What is particular to SQLite."""

import os
import sqlite3
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout
from sqlalchemy import URL, Connection, Insert, NullPool, event, inspect
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.exc import DBAPIError, OperationalError
from sqlmodel import create_engine

from cardhall.platform.store import schema
from cardhall.platform.store.errors import CannotOpen, WrongSchema
from cardhall.platform.store.models import KeyRow

_WAIT_FOR_LOCKS = "busy_timeout=5000"
_SETTINGS = (
    _WAIT_FOR_LOCKS,
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # On macOS, fsync leaves a commit in the drive's cache.
    "foreign_keys=ON",
    "secure_delete=ON",
    "temp_store=MEMORY",
)
_REBUILD_UP_TO = 32 * 2**20
_ONE_SERVER = (
    "another Cardhall server is using it. Servers that share a SQLite file would not hear of "
    "each other's moves, so stop that one, or use PostgreSQL"
)


class SQLite:
    """A SQLite file, which one server holds."""

    shared = False
    timeout: float | None = None
    insert_keys: Insert = insert(KeyRow).on_conflict_do_nothing()

    def __init__(self, path: Path, serving: bool) -> None:
        # Reuse the latest connection: any other has to reread its cache after a write.
        self.engine = create_engine(URL.create("sqlite", database=str(path)), pool_use_lifo=True)
        event.listen(self.engine, "connect", _configure)
        if not serving:
            event.listen(self.engine, "connect", _leave_checkpoints_to_the_server)
        self._held = ExitStack()
        try:
            if serving:
                self._claim(path)
            check_file(path, serving)
            if serving:
                with self.engine.begin() as connection:
                    # The driver opens no transaction for DDL, and half a migration must not stay.
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                    schema.migrate(connection)
        except (OSError, DBAPIError, WrongSchema) as error:
            self.close()
            raise CannotOpen(f"Cannot use the database {path}: {cause_of(error)}.") from error

    def may_sweep(self, connection: Connection) -> bool:
        return True

    def scrub(self, connection: Connection) -> bool:
        def pragma(name: str) -> int:
            return int(connection.exec_driver_sql(f"PRAGMA {name}").scalar_one())

        def empty_the_wal() -> bool:
            # Keep it short: moves wait while this waits, perhaps behind a backup.
            pragma("busy_timeout=100")
            try:
                return not pragma("wal_checkpoint(TRUNCATE)")
            except OperationalError:
                return False
            finally:
                pragma(_WAIT_FOR_LOCKS)

        if not empty_the_wal():
            return False
        # secure_delete zeroes a row where it lies, but not the copies that SQLite left behind
        # when it moved the row between pages. Only a rebuild does, and writers wait for that.
        if (pragma("page_count") - pragma("freelist_count")) * pragma("page_size") > _REBUILD_UP_TO:
            return True
        rebuilt = False
        with suppress(
            OperationalError
        ):  # A nearly full disk may still take moves, so failing to rebuild is no error.
            connection.exec_driver_sql("VACUUM")
            rebuilt = True
        return empty_the_wal() and rebuilt

    def give_up(self) -> None:
        """Nothing to do: SQLite never waits for ever."""

    def close(self) -> None:
        self.engine.dispose()
        self._held.close()

    def _claim(self, path: Path) -> None:
        try:
            path.stat()
        except FileNotFoundError:
            path.parent.mkdir(parents=True, exist_ok=True)
        if not path.is_dir():
            self._held.enter_context(server_lock(path))
        # Opened here for the system's own reason if it can't be, and to keep hands private.
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))


def server_lock(path: Path) -> BaseFileLock:
    """Held by whoever may checkpoint the file: its server, or a command while it has none."""
    return FileLock(f"{path.resolve()}.lock", blocking=False, thread_local=False)


def check_file(path: Path, will_migrate: bool) -> bool:
    """Refuse a file without altering it, as our settings would. False if it is still empty."""
    wal = Path(f"{path.resolve()}-wal")
    try:
        unmerged = wal.stat().st_size > 0
    except FileNotFoundError:
        unmerged = False
    if is_unserved(path) and unmerged:
        # SQLite would lay the old database's pages over the backup's, and ruin it.
        raise WrongSchema(f"it is a restored backup, so first delete the old database's {wal.name}")
    # The last writer to close merges the WAL into the file, and a mere reader leaves litter.
    mode = {"uri": "true", "mode": "ro" if unmerged else "rw"}
    url = URL.create("sqlite", database=path.resolve().as_uri(), query=mode)
    with create_engine(url, poolclass=NullPool).connect() as connection:
        tables = inspect(connection).get_table_names()
        if tables and "alembic_version" not in tables:
            raise WrongSchema("it belongs to another program")
        schema.check(connection, will_migrate)
    return bool(tables)


def is_unserved(path: Path) -> bool:
    """Whether it is a SQLite file that no server has opened, which would put it in WAL mode."""
    with path.open("rb") as file:
        header = file.read(19)
    return header.startswith(b"SQLite format 3\0") and header[18:] == b"\1"


def cause_of(error: Exception) -> object:
    if isinstance(error, Timeout):
        return _ONE_SERVER
    if isinstance(error, OSError):
        return error.strerror
    return error.orig if isinstance(error, DBAPIError) else error


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # Garbled text is one table's damage. The driver would fail the read, and quote the row.
    connection.text_factory = lambda raw: raw.decode(errors="surrogateescape")
    for setting in _SETTINGS:
        connection.execute(f"PRAGMA {setting}")


def _leave_checkpoints_to_the_server(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA wal_autocheckpoint=0")
