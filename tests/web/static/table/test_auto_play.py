"""The switch that plays a seat's only move."""

import pytest
from playwright.async_api import expect

from rig.browser.visits import (
    IN_ORDER,
    against_a_program,
    answered,
    card,
    play,
    switch_forced_moves,
)

HIDE = """() => {
  Object.defineProperty(document, "hidden", {value: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.long
async def test_an_only_move_is_played_once_after_a_beat_unless_paused(open_site, new_page):
    site, page = await open_site(games=[IN_ORDER]), await new_page(reduced_motion="reduce")
    await page.clock.install(time=0)
    east = await against_a_program(page, site)
    sent = []
    page.on("request", lambda to: "/moves?" in to.url and sent.append(to.post_data_json["move"]))

    async def after(ms):
        await page.clock.run_for(ms)
        await answered(page)
        return sent

    async def east_plays(code, wanted):
        (await east.move(code)).raise_for_status()
        await expect(page.locator(f".hand .lit[data-card='{wanted}']")).to_have_count(1)

    await play(card(page, "AC"))
    await expect(card(page, "AC")).to_have_count(0)
    await east_plays("2C", "3C")
    await page.clock.pause_at(3600)
    await page.reload()  # So long a jump has dropped the stream.
    assert await after(2000) == ["AC"]  # It starts switched off.

    await switch_forced_moves(page, was=False)
    assert await after(700) == ["AC"]
    await east.post("/pause")
    await expect(page.locator("#pause")).to_contain_text("Resume")
    assert await after(2000) == ["AC"]
    await east.post("/resume")
    await expect(page.locator("#pause")).to_contain_text("Pause")
    await after(800)
    await expect(card(page, "3C")).to_have_count(0)

    await page.reload()
    await page.evaluate(HIDE)
    await east_plays("4C", "5C")
    await after(800)
    await expect(card(page, "5C")).to_have_count(0)
    await expect(page.locator(".hand .lit")).to_have_count(23)
    assert await after(2000) == ["AC", "3C", "5C"]  # A lead is a choice.
    await switch_forced_moves(page, was=True)
