"""Messages between the servers that share a PostgreSQL database. Any of them may be lost."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from typing import Any

import msgspec
import psycopg

from cardhall.platform.store.connections import connection_settings, hang_up

RETRY_AFTER = 0.5  # Real seconds.
LASTING_FAILURES = 20
MOST_WAITING = 10_000
_PART = 1900  # Characters of up to four bytes, in a payload that has to stay under 8,000.
_NOTIFY = "SELECT pg_notify('cardhall', part) FROM unnest(%s::text[]) AS part"
_Connection = psycopg.AsyncConnection[Any]
logger = logging.getLogger("cardhall")


class Bus:
    """Sends and hears the servers' messages, by PostgreSQL's NOTIFY and LISTEN."""

    def __init__(self, url: str) -> None:
        self._settings = connection_settings(url)
        self._name = secrets.token_hex(6)
        self._waiting: list[object] = []
        self._wanted = asyncio.Event()
        self._failures = 0  # Since it last listened.

    def send(self, message: object) -> None:
        if len(self._waiting) < MOST_WAITING:
            self._waiting.append(message)
            self._wanted.set()

    async def run(self, hear: Callable[[str, Any], None], rejoined: Callable[[], None]) -> None:
        """Until cancelled. `hear` gets each message of the other servers, with its sender."""
        while True:
            try:
                await self._exchange(hear, rejoined)
            except Exception as error:
                self._note_failure(error)
            await asyncio.sleep(RETRY_AFTER)

    async def _exchange(
        self, hear: Callable[[str, Any], None], rejoined: Callable[[], None]
    ) -> None:
        """Listen and send until either connection fails, and raise why it did."""
        async with await self._connect() as incoming, await self._connect() as outgoing:
            both = [
                asyncio.create_task(self._listen(incoming, hear, rejoined)),
                asyncio.create_task(self._speak(outgoing)),
            ]
            try:
                ended, _ = await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
            finally:
                hang_up(incoming)
                hang_up(outgoing)
                self._wanted.set()  # Wake the sending task, so that it fails too.
                await asyncio.gather(*both, return_exceptions=True)
        ended.pop().result()

    def _note_failure(self, error: Exception) -> None:
        """A short break mends by itself, so only a lasting one is logged, and only once."""
        self._failures += 1
        if self._failures == LASTING_FAILURES:
            logger.error(
                "This server cannot listen to others on its database, so their moves will take "
                "a few seconds to show here. It keeps trying. The cause: %s",
                str(error).partition("\n")[0],
            )

    async def _connect(self) -> _Connection:
        return await psycopg.AsyncConnection.connect(autocommit=True, **self._settings)

    async def _speak(self, connection: _Connection) -> None:
        while await self._wanted.wait():
            self._wanted.clear()
            text, self._waiting = msgspec.json.encode(self._waiting).decode(), []
            starts = range(0, len(text), _PART)
            # One transaction's notifications arrive together and in order.
            parts = [f"{self._name} {starts[-1] - at} {text[at : at + _PART]}" for at in starts]
            await connection.execute(_NOTIFY, [parts])

    async def _listen(
        self,
        connection: _Connection,
        hear: Callable[[str, Any], None],
        rejoined: Callable[[], None],
    ) -> None:
        await connection.execute("LISTEN cardhall")
        if self._failures >= LASTING_FAILURES:
            logger.warning("This server can listen to the others again.")
        self._failures = 0
        rejoined()
        text = ""
        async for notice in connection.notifies():
            sender, to_come, part = notice.payload.split(" ", 2)
            if sender == self._name:
                continue
            text += part
            if to_come == "0":
                messages, text = msgspec.json.decode(text), ""
                for message in messages:
                    try:
                        hear(sender, message)
                    except Exception:
                        logger.exception("A message from another server could not be used.")
