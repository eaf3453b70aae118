"""Connections to PostgreSQL, which can be given up on if it stops answering."""

import socket
import threading
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from typing import Any
from weakref import WeakSet

import psycopg
from psycopg.conninfo import conninfo_to_dict

from cardhall.platform.store.errors import CannotOpen

# Then PostgreSQL drops a server that hangs in mid-commit, whose locks would hold up the others.
IDLE_IN_TRANSACTION = "10s"
# Without these, a database that has dropped off the network is waited for a quarter of an hour.
_DEFAULTS = {
    "application_name": "cardhall",
    "client_encoding": "utf8",
    "connect_timeout": 4,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "tcp_user_timeout": 8000,
}


def connection_settings(url: str) -> dict[str, Any]:
    try:
        settings = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError):  # Its message would quote the password.
        settings = None
    # A password's own @ or / spills the rest of it into these, which errors quote.
    if settings is None or any("@" in str(settings.get(key)) for key in ("host", "port", "dbname")):
        raise CannotOpen(
            "The database's URL cannot be read. Try postgresql://user:password@host/database, "
            "and in the password write @ as %40, / as %2F and % as %25."
        )
    # A pooler such as PgBouncer gives each transaction to any of its connections, and a statement
    # that was prepared on one is unknown to the others.
    return _DEFAULTS | settings | {"prepare_threshold": None}


def hang_up(connection: psycopg.BaseConnection[Any]) -> None:
    """Fail whatever waits on it. The driver's own cancelling waits for the database to agree."""
    with (
        suppress(psycopg.Error, OSError),
        socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as line,
    ):
        line.shutdown(socket.SHUT_RDWR)


class Connections:
    """Opens connections for an engine, and can cut them all if the database hangs."""

    def __init__(self, url: str) -> None:
        self._settings = connection_settings(url)
        self._open: WeakSet[psycopg.Connection[Any]] = WeakSet()
        self._given_up: Future[Any] = Future()
        self._lock = threading.Lock()

    def open(self) -> psycopg.Connection[Any]:
        made: Future[psycopg.Connection[Any]] = Future()
        if not self._given_up.done():
            # Nothing can interrupt connecting, so it gets a thread that an exit won't wait for.
            threading.Thread(target=self._connect, args=[made], daemon=True).start()
            wait([made, self._given_up], return_when=FIRST_COMPLETED)
        if self._given_up.done():
            raise psycopg.OperationalError("the server is stopping")
        return made.result()

    def give_up(self) -> None:
        with self._lock:
            if not self._given_up.done():
                self._given_up.set_result(None)
            for connection in self._open:
                hang_up(connection)

    def _connect(self, made: Future[psycopg.Connection[Any]]) -> None:
        try:
            connection = psycopg.connect(**self._settings)
            with self._lock:
                self._open.add(connection)
            connection.execute(f"SET idle_in_transaction_session_timeout = '{IDLE_IN_TRANSACTION}'")
            connection.commit()
            made.set_result(connection)
        except Exception as error:
            made.set_exception(error)
