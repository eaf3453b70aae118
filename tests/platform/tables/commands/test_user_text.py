"""What people type stays text, and cannot pass for somebody else."""

from html.parser import HTMLParser

import pytest

from rig.evenings import done, seat_key, watcher_of
from rig.players import Player, refusal
from rig.reading import cookies

MARKUP = ["</title></script><x-y>", "\"'><x-y x-y=1>", '" x-y="{{7*7}}', "{seat}[a|b]%s\\n"]
TWINS = [
    ("Ann", "\u0410nn"),  # Cyrillic
    ("Coco", "\u0421\u043e\u0441\u043e"),
    ("Zoë", "Z\u043e\u0451"),
    ("ANNA", "\u0391\u039d\u039d\u0391"),  # Greek
    ("Tom", "\u03a4\u03bfm"),
    ("\u0412\u0435\u0440\u0430", "Bepa"),
    ("Bill", "BiII"),
    ("Bob", "B0b"),
    ("Ann", "Ann."),
    ("Ann", "A\u034fnn\U000e0100"),
    ("Ann", "\U0001d400nn"),
    ("Ann", "Y\u043eu"),
    ("Ann", "The T\u0430ble:"),
    ("Ann", "\u0421ardha11"),
]
STRANGERS = [("Ann", "Anna"), ("René", "Rene"), ("Иван", "Инна"), ("李", "季"), ("!", "?")]
STRANGERS += [("राम", "रमा"), ("🙂", "🙃"), ("Player 3", "Player 8")]


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.names = set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.names |= {tag, *dict(attributes)}


async def test_a_look_alike_is_numbered_and_a_different_name_is_not(site):
    for first, second in TWINS + STRANGERS:
        host = await site.open_table(seats=3, name=first)
        expected = f"{second} 2" if (first, second) in TWINS else second
        guest = await site.sit(host.invites[0], name=second)
        assert (await seat_key(host, "name"))[1] == expected
        await done(guest, "/name", name="Somebody")
        await done(guest, "/name", name=second)
        assert (await seat_key(host, "name"))[1] == expected


@pytest.mark.parametrize("typed", MARKUP)
async def test_markup_stays_text_in_every_page_and_in_narration(site, typed):
    made = await site.post("/api/tables", game="snorum", seats=3, name=typed)
    host = Player(site, made.json())
    guest = await site.sit(host.invites[0])
    stream = await guest.stream()
    await done(host, "/chat", text=typed)
    lines = (await stream.until(lambda seen: seen["lines"][-1]["kind"] == "chat"))["lines"]
    codes = [each["code"] for each in (*host.invites, await done(host, "/device"))]
    paths = ["/", "/games/snorum", f"/t/{host.table}?seat=0", f"/t/{host.table}?seat=1"]
    paths += [f"/w/{(await watcher_of(host)).token}", *(f"/s/{code}" for code in codes)]
    for path in paths:
        for browser in (made, None):
            page = await site.http.get(site.url + path, headers=cookies(browser))
            assert "x-y" not in Tags(page.text).names, path
            assert '="49' not in page.text and "&#34;49" not in page.text, path
    assert lines[0]["text"] == f"{typed} opens the table."
    assert (lines[-1]["name"], lines[-1]["text"]) == (typed, typed)


async def test_no_line_break_or_control_reaches_a_stream(site):
    host, guest = await site.full_table(seats=2)
    stream = await guest.stream()
    for gap in ("\n\n", "\r\r", "\u2028\u2029", "\x85"):
        await done(host, "/chat", text=f"Hi{gap}event: closed{gap}data: 1")
        await done(host, "/name", name=f"A{gap}event: closed")
    await done(host, "/chat", text="\u202eThe end")
    seen = await stream.until(lambda seen: seen["lines"][-1]["text"] == "The end")
    assert {name for name, _ in stream.events} <= {"snapshot", "update", "ping"}
    assert all(line["text"].isprintable() for line in seen["lines"])
    for path, key in [("/chat", "text"), ("/name", "name")]:
        assert refusal(await host.post(path, **{key: "\x1b[2J"})) == (400, "bad-request")


async def test_a_line_sent_again_is_said_once(site, interlude):
    host, guest = await site.full_table(seats=2)
    await done(host, "/chat", text="Once", id="a")
    await interlude(site)
    for player, id in [(host, "a"), (guest, "a"), (host, "b")]:
        await done(player, "/chat", text="Once", id=id)
    said = [line["seat"] for line in (await host.snapshot())["lines"] if line["kind"] == "chat"]
    assert said == [0, 1, 0]
