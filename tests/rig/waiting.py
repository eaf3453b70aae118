import asyncio
import inspect

from cardhall.platform.tables import background


async def until(condition, meanwhile=None, deadline=20):
    """Wait for `condition()` (plain or async) to be true, and return its value."""
    async with asyncio.timeout(deadline):
        while True:
            value = condition()
            if value := (await value if inspect.isawaitable(value) else value):
                return value
            if meanwhile:
                meanwhile()
            await asyncio.sleep(0.01)


async def work_done():
    """Wait for the work that the clock or a request has set off in this process's server.

    A test can then assert that a computer did not move, however slow the machine is.
    """
    while True:
        for _ in range(3):  # An alarm rings, and starts its work.
            await asyncio.sleep(0)
        working = [task for task in asyncio.all_tasks() if task.get_name() == background.NAME]
        if not working:
            return
        await asyncio.wait_for(asyncio.wait(working), 20)
