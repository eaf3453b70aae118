"""The time, which tests replace."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    """A callback that has been scheduled."""

    def cancel(self) -> None: ...


class Clock:
    """Two clocks. Waits use the monotonic one, since the wall clock can be set at any time."""

    def now(self) -> float:
        """The wall clock, for times that are stored or sent elsewhere."""
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    def call_at(self, when: float, callback: Callable[[], object]) -> Timer:
        """`when` is on the monotonic clock."""
        return asyncio.get_running_loop().call_later(when - self.monotonic(), callback)

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return self.call_at(self.monotonic() + seconds, callback)
