"""A lock for work that needs the database."""

import asyncio

from cardhall.platform.store.errors import Unavailable


class FailFastLock:
    """If the database times out, fail every waiting command at once, not one after another."""

    __slots__ = ("_failures", "_lock", "_shared")

    def __init__(self, lock: asyncio.Lock | asyncio.Semaphore, shared: bool) -> None:
        self._lock = lock
        self._shared = shared  # SQLite never times out, so each waiter may as well try.
        self._failures = 0

    @property
    def locked(self) -> bool:
        return self._lock.locked()

    async def __aenter__(self) -> None:
        failures = self._failures
        await self._lock.acquire()
        if self._failures != failures and self._shared:
            self._lock.release()
            raise Unavailable

    async def __aexit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, Unavailable):
            self._failures += 1
        self._lock.release()
