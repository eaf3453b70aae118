"""A lesson goes at its reader's pace."""

from playwright.async_api import expect

from rig.browser.measuring import FAULTS, as_painted
from rig.browser.racing import seat_page
from rig.browser.visits import button
from rig.timing import moves_after
from rig.waiting import until

TOO_WIDE = as_painted("""() => [...document.querySelectorAll("#lesson, .table-bar")]
  .filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent)""")


async def test_a_lesson_waits_behind_a_sheet_and_earlier_steps_can_be_read_again(site, new_page):
    page = await new_page()
    you = await seat_page(page, site, game="slapjack", lesson=0)
    await expect(page.locator("#announcer")).to_contain_text("Watch for a jack")

    async def looking():
        return (await you.snapshot())["seats"][0]["present"]

    async def moved_on():
        return (await you.snapshot())["lesson"].get("earlier")

    await until(looking)
    for opener in ("Rules", "Read again"):
        async with page.expect_response("**/presence*"):
            await button(page, opener).click()
        assert await moves_after(you, 60) == 0
        async with page.expect_response("**/presence*"):
            await page.keyboard.press("Escape")

    await until(moved_on, meanwhile=lambda: site.clock.advance(1))
    await expect(page.locator("#lesson")).not_to_contain_text("Watch for a jack")
    await button(page, "Read again").click()
    steps = page.get_by_role("dialog", name="The lesson so far").get_by_role("listitem")
    await expect(steps).to_contain_text(["Watch for a jack", "king"])


async def test_large_text_leaves_the_lesson_and_its_table_usable(site, new_page):
    page = await new_page()
    await seat_page(page, site, game="snap", lesson=1)
    await page.evaluate("document.documentElement.style.fontSize = '200%'")
    await button(page, "Turn").click()
    await expect(button(page, "Next lesson")).to_be_visible()
    for width, height in [(360, 640), (640, 360)]:
        await page.set_viewport_size({"width": width, "height": height})
        assert await page.evaluate(TOO_WIDE) + await page.evaluate(FAULTS) == [], width
        await button(page, "Next lesson").scroll_into_view_if_needed()
        await expect(button(page, "Next lesson")).to_be_in_viewport(ratio=0.95)


# The button shows beside a mistake's explanation and a lesson's last words.
NEED_SCROLLING = """(texts) => {
  const panel = document.querySelector("#lesson");
  return texts.filter(([title, words, button]) => {
    panel.querySelector("h2 span").textContent = title;
    panel.querySelector("p").textContent = words;
    Object.assign(panel.querySelector("button"), { textContent: button, hidden: !button });
    return panel.scrollHeight > panel.clientHeight;
  });
}"""


def texts_of(lesson):
    yield lesson.title, lesson.closing, "Next lesson"
    for step in lesson.steps:
        yield lesson.title, step.prompt, ""
        for mistake in (step.otherwise, *step.mistakes.values()):
            yield lesson.title, mistake, "Try again"


async def test_every_lessons_words_fit_a_phone_without_scrolling(site, new_page):
    page = await new_page()
    await seat_page(page, site, game="snap", lesson=0)
    lessons = [lesson for game in site.catalogue.values() for lesson in game.lessons]
    texts = [list(text) for lesson in lessons for text in texts_of(lesson)]
    for width, height in [(360, 640), (640, 360)]:
        await page.set_viewport_size({"width": width, "height": height})
        assert await page.evaluate(NEED_SCROLLING, texts) == [], width
