"""Chat that is written or that arrives while a page is offline or closed."""

from playwright.async_api import expect

from rig.browser.visits import button, look_on, say


async def test_lines_sent_offline_arrive_apart_and_in_order(site, new_page):
    host, guest = await site.full_table(seats=2)
    heard, page = await guest.stream(), await new_page()
    await look_on(page, host)
    await button(page, "Table talk").click()
    await page.context.set_offline(True)
    for line in ("First", "Second"):
        await say(page, line)
    await page.get_by_label("Say something").fill("Thi")
    waiting = page.locator("#talk-outbox li:visible span")
    await expect(waiting).to_have_text(["First", "Second"])

    await page.context.set_offline(False)
    await heard.until(lambda seen: seen["lines"][-1]["text"] == "Second")
    said = [line["text"] for line in heard.snapshot["lines"] if line["kind"] == "chat"]
    assert said == ["First", "Second"]
    await expect(waiting).to_have_count(0)
    await expect(page.get_by_label("Say something")).to_have_value("Thi")


async def test_chat_is_unread_until_it_has_been_shown_however_it_came(open_site, new_page):
    site = await open_site(rate_limits=False)
    host, guest = await site.full_table(seats=2)
    page = await new_page()
    await look_on(page, host)
    table, unread = page.url, page.locator("#unread:visible b")
    await page.goto(site.url)
    await guest.post("/chat", text="Are you there?")
    await page.goto(table)
    await expect(unread).to_have_text("1")

    await page.context.set_offline(True)
    await site.restart()
    for number in range(8):
        await guest.post("/chat", text=f"Hello {number}")
    await page.context.set_offline(False)
    await expect(unread).to_have_text("9")
    await page.locator("#open-talk").click()
    await expect(page.locator(".first-unread")).to_contain_text("Are you there?")
    await expect(page.locator(".first-unread")).to_be_in_viewport()

    await page.reload()
    await expect(page.locator(".said")).to_have_count(9)
    await expect(unread).to_have_count(0)
