"""Deleting a table from the command line, perhaps while a server has the database.

Before 3.51.3, SQLite can corrupt a file if one connection checkpoints while another writes. So
the command leaves the table's id in a file beside the database, and the server does the work.
"""

import asyncio
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import Timeout

from cardhall.platform.store.errors import Unavailable
from cardhall.platform.store.locations import is_postgres
from cardhall.platform.store.sqlite import server_lock
from cardhall.platform.store.store import Store

SCRUB_TRIES = 10
WAIT_FOR_SERVER = 8.0  # Real seconds, as is the next.
_LOOK_EVERY = 0.25


async def close_table(store: Store, database: str, table_id: str) -> bool:
    """For the command. False if the table has gone, but traces of it may be left on the disk."""
    with ExitStack() as held:
        if not is_postgres(database):
            lock = server_lock(Path(database))
            try:
                # If root made the lock file here, the site's own user could not open it.
                if Path(lock.lock_file).exists():
                    held.enter_context(lock)
            except (Timeout, PermissionError):
                answered = await _ask_the_server(_request_file(database), table_id)
                # An older release does not look, and another command may have overwritten ours.
                if table_id in await store.lengths([table_id]):
                    await store.delete(table_id)
                    return False
                return answered
        return await _erase(store, table_id)


async def answer_close_requests(store: Store, database: str) -> None:
    """For the server, until it is cancelled."""
    if is_postgres(database):
        return
    request, tried = _request_file(database), None
    while True:
        with suppress(OSError, ValueError, Unavailable):
            if (written := request.stat().st_mtime_ns) != tried and (id := request.read_text()):
                tried = written  # Moves wait during a scrub, so each request is tried only once.
                if await _erase(store, id):
                    request.unlink()
        await asyncio.sleep(_LOOK_EVERY)


def _request_file(database: str) -> Path:
    return Path(f"{Path(database).resolve()}.close")


async def _ask_the_server(request: Path, table_id: str) -> bool:
    """The server takes the file away once the table is off the disk."""
    try:
        request.write_text(table_id)
        async with asyncio.timeout(WAIT_FOR_SERVER):
            while request.exists():
                await asyncio.sleep(_LOOK_EVERY / 5)
    except OSError:  # A timeout is an OSError too.
        return False
    finally:
        with suppress(OSError):
            request.unlink()
    return True


async def _erase(store: Store, table_id: str) -> bool:
    await store.delete(table_id)
    for _ in range(SCRUB_TRIES):
        if await store.scrub():
            return True
        await asyncio.sleep(_LOOK_EVERY)
    return False
