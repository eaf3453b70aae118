"""A damaged table explains itself, and harms no other."""

import pytest

from rig.players import Player, play_on, refusal
from rig.reading import cookies, read
from rig.records import sql
from rig.waiting import until

LAST_MOVE = "number = (SELECT max(number) FROM entry WHERE table_id = ?1)"
DAMAGE = {
    "garbled": ("UPDATE entry SET body = substr(body, 1, 12)", LAST_MOVE),
    "not UTF-8": ("UPDATE entry SET body = CAST(x'ff' AS TEXT) || 'Marmaduke'", LAST_MOVE),
    "unknown kind": ("""UPDATE entry SET body = '{"is": "juggled"}'""", LAST_MOVE),
    "illegal move": ("UPDATE entry SET body = json_set(body, '$.move', 'ZZ')", LAST_MOVE),
    "no such seat": ("UPDATE entry SET body = json_set(body, '$.seat', 7)", LAST_MOVE),
    "missing entry": ("DELETE FROM entry", "number = 2"),
    "missing start": ("DELETE FROM entry", "number = 0"),
    "text for a number": ("UPDATE entry SET number = 'last'", LAST_MOVE),
    "text for a time": ("UPDATE entry SET at = 'noon'", LAST_MOVE),
    "text for a computer's time": ("UPDATE entry SET at = 'noon', by_person = 0", LAST_MOVE),
    "endless time": ("UPDATE entry SET at = 9e999", LAST_MOVE),
    "a number for a body": ("UPDATE entry SET body = 7", LAST_MOVE),
}


async def test_each_kind_of_damage_stays_at_its_own_table(open_site, caplog):
    site = await open_site()
    database = site.settings.database
    browser = await site.post("/api/tables", game="hearts", seats=4)
    sound = [host := Player(site, browser.json())] + [await site.sit(i) for i in host.invites]
    damaged = {}
    for kind in DAMAGE:
        body = {"game": "crazy-eights", "seats": 2}
        made = await site.http.post(f"{site.url}/api/tables", json=body, headers=cookies(browser))
        damaged[kind] = host = Player(site, made.json())
        await play_on([host, await site.sit(host.invites[0])], 2)
    await site.stop()
    for kind, (change, where) in DAMAGE.items():
        sql(database, f"{change} WHERE table_id = ?1 AND {where}", damaged[kind].table)
    await site.start()

    for kind, host in damaged.items():
        for answer in (
            await host.request("GET"),
            await host.request("GET", "/events"),
            await host.post("/chat", text="Hello?"),
            await site.post(f"/api/invites/{host.invites[0]['code']}"),
        ):
            assert refusal(answer) == (503, "unavailable"), kind
            assert "it is damaged" in answer.text, kind
        page = await read(site, f"/t/{host.table}", browser)
        assert (page.status, "it is damaged" in page.words) == (503, True), kind
        assert sum(host.table in record.getMessage() for record in caplog.records) == 1, kind
    assert "Marmaduke" not in caplog.text
    assert "The database failed" not in caplog.text

    home = await read(site, "/", browser)
    assert (home.status, sound[0].table in home.html) == (200, True)
    assert (await site.http.get(f"{site.url}/healthz")).status_code == 200
    site.clock.advance(47 * 3600)
    assert (await play_on(sound, 5))["version"] == 6
    assert len(sql(database, "SELECT id FROM card_table")) == len(DAMAGE) + 1

    site.clock.advance(2 * 3600)
    await until(lambda: sql(database, "SELECT id FROM card_table") == [(sound[0].table,)])


@pytest.mark.parametrize("nonsense", ["noon", b"\xff", 9e999])
async def test_a_table_with_a_damaged_date_lasts_as_long_as_its_log_says(site, nonsense):
    database, host = site.settings.database, await site.open_table()
    sql(database, "UPDATE card_table SET active_at = ?", nonsense)
    made = site.clock.now()
    site.clock.advance(47 * 3600)
    await until(lambda: sql(database, "SELECT active_at FROM card_table") == [(made,)])
    assert (await host.snapshot())["phase"] == "waiting"
    site.clock.advance(2 * 3600)
    await until(lambda: not sql(database, "SELECT id FROM card_table"))
