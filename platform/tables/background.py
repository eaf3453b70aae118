"""Work that nobody waits for."""

import asyncio
from collections.abc import Coroutine
from typing import Any

NAME = "cardhall-background"  # Tells these tasks from requests, in a debugger or a test.
_running: set[asyncio.Task[None]] = set()  # The event loop holds a task only weakly.


def in_background(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.create_task(work, name=NAME)
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task
