"""What the page says while seats stake at once, and between deals."""

from playwright.async_api import expect

from rig.browser.visits import answered, button, sit_down, switch_forced_moves
from rig.players import Player, attend
from rig.reading import read


async def newmarket(site, page):
    """Three seats: North and East are programs, and South is the page."""
    opened = await site.post("/api/tables", game="newmarket", seats=3, name="North")
    north = Player(site, opened.json())
    east = await site.sit(north.invites[0], name="East")
    await attend(north, east)
    await sit_down(page, north.invites[1]["url"], "South")
    return opened, north, east


async def first_move(player):
    seen = await player.snapshot()
    (await player.move(seen["moves"][0]["id"], seen["version"])).raise_for_status()


async def test_other_seats_stakes_do_not_repeat_what_is_asked_of_you(site, new_page):
    page = await new_page()
    opened, north, east = await newmarket(site, page)
    spoken = page.locator("#announcer p")
    await expect(spoken).to_have_count(2)
    progress, prompt = await spoken.all_text_contents()
    assert progress == "Deal 1 of 3."

    await first_move(north)
    assert "2 others to move" in (await read(site, "/", opened)).words
    await first_move(east)
    await expect(spoken).to_contain_text(["North bets", "East bets"])
    assert (await spoken.all_text_contents()).count(prompt) == 1


async def test_next_deal_waits_for_a_person_and_losing_the_race_for_it_is_no_error(site, new_page):
    page = await new_page(reduced_motion="reduce")
    opened, north, east = await newmarket(site, page)
    api = page.url.replace("/t/", "/api/tables/")
    while "summary" not in (seen := await north.snapshot()):
        if (seat := seen["waiting_for"][0]) < 2:
            await first_move([north, east][seat])
        else:
            own = await (await page.request.get(api)).json()
            move = {
                "move": own["moves"][0]["id"],
                "seen": own["version"],
                "id": str(own["version"]),
            }
            assert (await page.request.post(api.replace("?", "/moves?"), data=move)).ok

    await expect(page.get_by_role("heading", name="After deal 1 of 3")).to_be_focused()
    standings = "Scores: North, {}; East, {}; You, {}.".format(*seen["summary"]["scores"])
    await expect(page.locator("#announcer p").last).to_contain_text(standings)
    await expect(page).to_have_title("Deal over · Newmarket · Cardhall")
    assert "Between deals" in (await read(site, "/", opened)).words

    await page.clock.install()
    await switch_forced_moves(page, was=False)
    await page.clock.run_for(2000)
    await answered(page)
    assert "summary" in await north.snapshot()

    async def north_gets_there_first(route):
        await north.move("next")
        await route.continue_()

    await page.route("**/moves?*", north_gets_there_first)
    async with page.expect_response("**/moves?*") as answer:
        await button(page, "Next deal").click()
    assert (await answer.value).status == 409
    await expect(page.locator("#announcer")).to_contain_text("Deal 2 of 3.")
    await answered(page)
    assert await page.locator("#toast").text_content() == ""
