"""Clients and proxies that do not speak quite as a browser does."""

import json

import pytest
from playwright.async_api import expect

from rig.nginx import home_made_nginx
from rig.postgres import spare_port
from rig.wires import request, wire

# What Java's default client and `curl --http2` send.
H2C = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2_Settings": "AAMAAABk"}
TABLE = {"game": "snorum", "seats": 2}
BODY = json.dumps(TABLE).encode()
SIZED = request("POST", "/api/tables", BODY, **H2C)
CHUNKED = request("POST", "/api/tables", Transfer_Encoding="chunked", **H2C) + (
    b"%x\r\n%b\r\n0\r\n\r\n" % (len(BODY), BODY)
)
HOST_WITHOUT_PORT = "proxy_set_header Host $host;"


@pytest.mark.parametrize("sent", [SIZED, CHUNKED], ids=["sized", "chunked"])
async def test_a_request_that_offers_http2_keeps_its_body(site, sent):
    line = await wire(site)
    assert await line.ask(sent) == 201
    for cut in sent.index(b"\r\n\r\n") + 4, 30:
        line.transport.write(sent[:cut])
        await site.http.get(f"{site.url}/healthz")  # By now it has read that much.
        assert await line.ask(sent[cut:]) == 201
    assert await line.ask(request("GET", "/healthz", **H2C)) == 200


async def test_an_offer_of_http2_gets_round_no_limit(site):
    declared = request("POST", "/api/tables", Content_Length=10**9, **H2C)
    assert await (await wire(site)).refusal(declared) == (413, "too-large")
    assert await (await wire(site)).refusal(request("CONNECT", "/")) == (400, "bad-request")


async def test_a_wrong_method_is_told_the_right_ones(site):
    host = await site.open_table()
    for path, allowed in [
        ("/api/tables", "POST"),
        (f"/api/tables/{host.table}", "DELETE, GET, HEAD"),
        ("/privacy", "GET, HEAD"),
    ]:
        answer = await site.http.put(site.url + path)
        assert (answer.status_code, answer.headers["allow"]) == (405, allowed)


@pytest.mark.parametrize("directives", [HOST_WITHOUT_PORT, ""], ids=["$host", "default"])
async def test_a_proxy_that_changes_host_gets_advice_that_works(
    open_site, tmp_path, caplog, directives
):
    port = spare_port()
    page = {"Origin": f"http://127.0.0.1:{port}"}  # Over plain http, browsers say no more.
    for public_url, status in (None, 403), (page["Origin"], 201):
        site = await open_site(public_url=public_url)
        async with home_made_nginx(tmp_path, port, site, directives) as proxy:
            for _ in range(2):
                answer = await proxy.http.post(f"{proxy.url}/api/tables", json=TABLE, headers=page)
                assert answer.status_code == status
    [advice] = caplog.messages
    assert f"add --public-url {page['Origin'] if directives else 'with the address'}" in advice


async def test_where_play_works_and_links_would_lack_the_port_the_log_says_so(
    site, tmp_path, caplog, new_page
):
    async with home_made_nginx(tmp_path, spare_port(), site, HOST_WITHOUT_PORT) as proxy:
        page = await new_page()
        await page.goto(f"{proxy.url}/games/snorum")
        await page.get_by_role("button", name="Play the computer").click()
        await expect(page.locator(".hand")).to_be_attached()
    [advice] = caplog.messages
    assert advice.endswith(f"add --public-url {proxy.url}")


async def test_the_log_never_recommends_another_sites_address(site, caplog):
    for more in {"Sec-Fetch-Site": "cross-site"}, {}:
        headers = {"Origin": "http://elsewhere.example", **more}
        answer = await site.http.post(f"{site.url}/api/tables", json=TABLE, headers=headers)
        assert answer.status_code == 403
    assert "elsewhere" not in caplog.text
