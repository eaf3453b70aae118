"""What is particular to PostgreSQL."""

from sqlalchemy import Connection, Insert, func, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.exc import DBAPIError
from sqlmodel import create_engine

from cardhall.platform.store import schema
from cardhall.platform.store.connections import Connections
from cardhall.platform.store.errors import CannotOpen, WrongSchema
from cardhall.platform.store.models import KeyRow

_MIGRATING, _SWEEPING = 0x63617264_01, 0x63617264_02  # Advisory locks.


class Postgres:
    """A PostgreSQL database, which several servers may share."""

    shared = True
    timeout: float | None = 5.0
    insert_keys: Insert = insert(KeyRow).on_conflict_do_nothing()

    def __init__(self, url: str, name: str, serving: bool) -> None:
        self._connections = Connections(url)
        self.engine = create_engine(
            "postgresql+psycopg://", creator=self._connections.open, pool_pre_ping=True
        )
        try:
            with self.engine.begin() as connection:
                encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
                if encoding not in ("UTF8", "SQL_ASCII"):  # SQL_ASCII stores any bytes.
                    raise WrongSchema(f"its encoding is {encoding}, and names and chat need UTF8")
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATING)))
                schema.check(connection, serving)
                schema.migrate(connection)
        except (DBAPIError, WrongSchema) as error:
            self.close()
            cause = str(getattr(error, "orig", error)).splitlines()[0].rstrip(".")
            raise CannotOpen(f"Cannot use the database {name}: {cause}.") from error

    def may_sweep(self, connection: Connection) -> bool:
        """One server at a time, or two could deadlock on the same rows."""
        return bool(connection.scalar(select(func.pg_try_advisory_xact_lock(_SWEEPING))))

    def scrub(self, connection: Connection) -> bool:
        return True  # PostgreSQL's own vacuum reuses the space.

    def give_up(self) -> None:
        self.engine.dispose()  # Idle connections close politely first.
        self._connections.give_up()

    def close(self) -> None:
        self.engine.dispose()
