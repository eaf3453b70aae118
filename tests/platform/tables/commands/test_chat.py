import pytest

from rig.players import refusal


async def chat(player):
    lines = (await player.snapshot())["lines"]
    return [(line["name"], line["text"]) for line in lines if line["kind"] == "chat"]


async def test_the_server_names_the_sender_and_text_stays_text(site):
    north, east = await site.full_table(seats=2, name="North")
    stream = await north.stream()
    text = "<img src=x onerror=alert(1)> {seat} [a|b] *{call}*"
    await east.post("/chat", text=f"{text}\n\nevent: closed", seat=0, name="North", kind="table")
    seen = await stream.until(lambda seen: seen["lines"][-1]["kind"] == "chat")
    assert seen["lines"][-1]["seat"] == 1
    assert await chat(north) == [("Player 2", f"{text}  event: closed")]


async def test_chat_needs_a_seat_and_between_1_and_500_characters(site):
    host = await site.open_table()
    unseated = await site.post(f"/api/tables/{host.table}/chat", text="Hello")
    assert refusal(unseated) == (401, "not-seated")
    for text in ("", " \n\t", "\u200b", "x" * 501, "a\0b"):
        assert refusal(await host.post("/chat", text=text)) == (400, "bad-request")
    assert refusal(await host.post("/chat", text="x" * 100_000)) == (413, "too-large")
    await host.post("/chat", text="🂡" * 500)
    assert await chat(host) == [("Player 1", "🂡" * 500)]


async def test_a_flood_is_held_without_silencing_anyone_else(site):
    north, east = await site.full_table(seats=2)
    answers = [await north.post("/chat", text=str(n)) for n in range(50)]
    assert {refusal(answer) for answer in answers[10:]} == {(429, "too-fast")}
    assert (await east.post("/chat", text="Shush")).status_code == 200
    site.clock.advance(1)
    assert (await north.post("/chat", text="Sorry")).status_code == 200
    assert len(await chat(east)) == 12


async def test_a_snapshot_keeps_the_latest_hundred_of_chat_beside_the_narration(open_site):
    host = await (await open_site(rate_limits=False)).open_table()
    for n in range(105):
        await host.post("/chat", text=str(n))
    told = [line["text"] for line in (await host.snapshot())["lines"]]
    assert told == ["You open the table.", *map(str, range(5, 105))]


@pytest.mark.parametrize(("letter", "kept"), [("x", 100), ("🂡", 32)])
async def test_a_table_shows_only_so_much_chat(open_site, letter, kept):
    host = await (await open_site(rate_limits=False)).open_table()
    for _ in range(kept + 1):
        await host.post("/chat", text=letter * 500)
    assert [line["kind"] for line in (await host.snapshot())["lines"]].count("chat") == kept
