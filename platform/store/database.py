"""What the store needs of a database, beyond the SQL that they all speak."""

from pathlib import Path
from typing import Protocol

from sqlalchemy import Connection, Engine, Insert

from cardhall.platform.store.errors import CannotOpen
from cardhall.platform.store.locations import is_postgres, without_password
from cardhall.platform.store.sqlite import SQLite


class Database(Protocol):
    """One kind of database: its engine, and the chores that each kind does differently."""

    engine: Engine
    shared: bool  # Other servers may be writing to it.
    timeout: float | None  # Seconds to wait for an answer.
    insert_keys: Insert  # Skips those that are there: one browser can take several seats.

    def may_sweep(self, connection: Connection) -> bool: ...

    def scrub(self, connection: Connection) -> bool:
        """Clear what is left of deleted rows off the disk. False to be asked again."""

    def give_up(self) -> None:
        """Before closing, fail any work that might otherwise wait for ever."""

    def close(self) -> None: ...


def open_database(database: str, serving: bool) -> Database:
    """A server creates and migrates it. A command beside the server does neither."""
    if not is_postgres(database):
        return SQLite(Path(database), serving)
    try:
        from cardhall.platform.store.postgres import Postgres
    except ImportError:
        raise CannotOpen(
            "PostgreSQL needs its driver. In Cardhall's folder, run: pip install '.[postgres]'"
        ) from None
    return Postgres(database, without_password(database), serving)
