"""Cookies, origins and robots behind HTTPS and a prefix, and the privacy page."""

import copy
from urllib.robotparser import RobotFileParser

import pytest

from cardhall.platform.api import load_game
from rig.reading import read

TABLE = {"game": "snorum", "seats": 2, "name": "Ann"}
HTTPS = {"X-Forwarded-Proto": "https"}


@pytest.mark.parametrize(
    ("settings", "headers", "secure"),
    [
        ({}, HTTPS, False),
        ({"trusted_proxy": ("127.0.0.1/32",)}, HTTPS, True),
        ({"public_url": "https://cards.example"}, {}, True),
    ],
)
async def test_cookies_are_secure_under_https(open_site, settings, headers, secure):
    site = await open_site(**settings)
    made = await site.http.post(f"{site.url}/api/tables", json=TABLE, headers=headers)
    link = await site.http.get(f"{site.url}/s/{made.json()['invites'][0]['code']}", headers=headers)
    cookies = [*made.headers.get_list("set-cookie"), *link.headers.get_list("set-cookie")]
    assert len(cookies) == 3
    for cookie in cookies:
        marks = set(cookie.lower().split("; "))
        assert ({"httponly", "samesite=lax"} <= marks, "secure" in marks) == (True, secure)


async def test_a_site_under_https_refuses_its_own_name_without_it(open_site):
    site = await open_site(public_url="https://cards.example")
    for origin, status in [("https://cards.example", 201), ("http://cards.example", 403)]:
        headers = {"Origin": origin, "Host": "cards.example"}
        answer = await site.http.post(f"{site.url}/api/tables", json=TABLE, headers=headers)
        assert answer.status_code == status


async def test_robots_may_fetch_a_link_to_preview_it_but_not_list_it(open_site):
    site = await open_site(public_url="https://cards.example/hall")
    [invite] = (await site.open_table(seats=2)).invites
    robots = RobotFileParser()
    robots.parse((await site.http.get(f"{site.url}/hall/robots.txt")).text.splitlines())
    assert robots.can_fetch("Twitterbot", invite["url"])
    assert not robots.can_fetch("Googlebot", "https://cards.example/hall/api/games")
    for method, ending in [("GET", ""), ("HEAD", ""), ("GET", ")."), ("GET", "x")]:
        answer = await site.http.request(method, f"{site.url}/hall/s/{invite['code']}{ending}")
        assert "noindex" in answer.headers["x-robots-tag"]


async def test_a_trailing_slash_does_not_lead_out_of_the_prefix(open_site):
    site = await open_site(public_url="https://cards.example/hall")
    for path in ("/hall", "/hall/", "/hall/privacy/", "/hall/games/snorum/", "/hall/healthz/"):
        assert (await site.http.get(site.url + path)).status_code == 200


@pytest.mark.parametrize("relay_only", [False, True])
async def test_the_privacy_page_tells_of_this_site(open_site, relay_only):
    site = await open_site(keep=7 * 86400, relay_only=relay_only)
    made = await site.post("/api/tables", **TABLE)
    link = await read(site, f"/s/{made.json()['invites'][0]['code']}")
    assert link.links["What is kept"] == (await read(site, "/")).links["Privacy"]
    page = await read(site, link.links["What is kept"])
    assert "deleted 7 days after" in page.words
    assert "backups outlive tables" in page.words
    assert ("can learn your IP address" in page.words) != relay_only
    for cookie in made.headers.get_list("set-cookie"):
        assert f"<code>{cookie.partition('=')[0]}</code>" in page.html
        assert f"Max-Age={400 * 86400}" in cookie and "400 days" in page.words


@pytest.mark.parametrize("passed_on", [False, True])
async def test_a_prefix_may_be_spelt_like_one_of_the_sites_own_paths(open_site, passed_on):
    site = await open_site(public_url="https://cards.example/games")
    front = site.url + "/games" * passed_on
    for path, words in [("/", "Hearts"), ("/games/jig", "Jig"), ("/privacy", "cardhall_name")]:
        answer = await site.http.get(front + path)
        assert (answer.status_code, words in answer.text) == (200, True)


async def test_a_game_named_moves_has_the_headers_of_any_page(open_site):
    game = copy.copy(load_game("snorum"))
    game.id = "moves"
    site = await open_site(games=[game])
    answer = (await site.http.get(f"{site.url}/games/moves")).raise_for_status()
    assert "default-src 'self'" in answer.headers["content-security-policy"]


@pytest.mark.parametrize(("accepted", "encoding"), [("GZIP", "gzip"), ("gzip;q=0", None)])
async def test_a_page_is_compressed_only_for_those_who_take_it(site, accepted, encoding):
    answer = await site.http.get(site.url, headers={"Accept-Encoding": accepted})
    assert answer.headers.get("content-encoding") == encoding
