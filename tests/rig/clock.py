import asyncio
import time

from cardhall.platform.tables.clock import Clock


class Alarm:
    def __init__(self, when, callback):
        self.when, self.callback = when, callback

    def cancel(self):
        self.callback = None

    def ring(self):
        if self.callback:
            self.callback()


class StillClock(Clock):
    """Time passes only when a test says so."""

    def __init__(self):
        self.time = float(int(time.time()))
        self.elapsed = 0.0
        self.alarms = []

    def now(self):
        return self.time

    def monotonic(self):
        return self.elapsed

    def step(self, seconds):
        """Set the wall clock, as a time server would. No time passes."""
        self.time += seconds

    def call_at(self, when, callback):
        alarm = Alarm(when, callback)
        self.alarms.append(alarm)
        self.advance(0)
        return alarm

    def advance(self, seconds):
        self.time += seconds
        self.elapsed += seconds
        due = [alarm for alarm in self.alarms if alarm.when <= self.elapsed + 1e-6]
        self.alarms = [alarm for alarm in self.alarms if alarm.callback and alarm not in due]
        for alarm in sorted(due, key=lambda alarm: alarm.when):
            asyncio.get_running_loop().call_soon(alarm.ring)
