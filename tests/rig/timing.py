"""Asserting when a computer moves, by the site's own clock."""

from rig.waiting import until, work_done


async def moves_after(player, seconds):
    before = (await player.snapshot())["version"]
    await work_done()
    player.site.clock.advance(seconds)
    await work_done()
    return (await player.snapshot())["version"] - before


async def moves_at(player, seconds):
    """Assert that the next move comes after `seconds`, and no sooner."""
    before = (await player.snapshot())["version"]
    assert await moves_after(player, seconds - 0.02) == 0
    player.site.clock.advance(0.02)

    async def moved():
        return (await player.snapshot())["version"] - before

    assert await until(moved) == 1
