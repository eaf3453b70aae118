"""Links that arrive with something on their end, links for another device, and QR codes."""

import io

import pytest
import segno

ENDINGS = [".", ")", ").", "]", "%22", "'", "%E2%80%9D", "%3E", "/", "/)", "_", "*", "%20", "%0A"]
TRACKING = ["?utm_source=chat&fbclid=1", "&utm_source=chat", "/?fbclid=1", ".?fbclid=1"]


async def offer(player, path):
    return (await player.post(path)).raise_for_status().json()["url"]


async def test_every_kind_of_link_opens_with_something_on_its_end(site):
    made = await site.post("/api/tables", game="snorum", seats=2)
    cookie = {"Cookie": f"cardhall={made.cookies['cardhall']}"}
    welcome = made.json()
    table = f"{site.url}/t/{welcome['table']}"
    watch = await site.http.post(f"{site.url}/api/tables/{welcome['table']}/watch", headers=cookie)

    async def opens(link):
        page = await site.http.get(link, headers=cookie)
        while page.is_redirect:
            page = await site.http.get(page.url.join(page.headers["location"]), headers=cookie)
        return page.status_code, page.url.path

    for link in (welcome["invites"][0]["url"], watch.json()["url"], table, f"{table}?seat=0"):
        status, path = await opens(link)
        for ending in ENDINGS + TRACKING:
            assert await opens(link + ending) == (200, path), link + ending
        assert status == 200


async def test_a_link_with_a_letter_too_many_is_not_guessed_at(site):
    host = await site.open_table(seats=2)
    assert (await site.http.get(host.invites[0]["url"] + "a")).status_code == 404


async def test_a_link_for_another_device_survives_previews_and_then_expires(site):
    host = await site.open_table(seats=2, name="North")
    link = await offer(host, "/device")
    for _ in range(2):
        assert "Continue as <bdi>North" in (await site.http.get(link)).text
    site.clock.advance(15 * 60)
    page = await site.http.get(link)
    assert page.status_code == 404
    assert "This link has expired" in page.text
    assert (await site.http.get(f"{link}/qr.svg")).status_code == 404


@pytest.mark.parametrize("kind", ["/device", "/watch"])
async def test_a_qr_code_holds_its_link(site, kind):
    link = await offer(await site.open_table(seats=2), kind)
    expected = io.BytesIO()
    segno.make_qr(link, error="m").save(expected, kind="svg", light="#fff", omitsize=True)
    assert (await site.http.get(f"{link}/qr.svg")).content == expected.getvalue()


async def test_a_revoked_watch_link_has_no_qr_code(site):
    host = await site.open_table(seats=2)
    link = await offer(host, "/watch")
    (await host.request("DELETE", "/watch")).raise_for_status()
    assert (await site.http.get(f"{link}/qr.svg")).status_code == 404
