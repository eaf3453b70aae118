"""Static files are compressed, and kept by browsers for as long as their content is the same."""

import re
from pathlib import Path

import pytest

from cardhall.web import assets


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("gzip, br", "gzip"), ("br, GZIP;q=0.5", "gzip"), ("gzip;q=0, br", None), ("identity", None)],
)
async def test_a_file_is_compressed_for_those_who_ask(site, accepted, encoding):
    path = re.search(r"/static/\w+/base\.css", (await site.http.get(site.url)).text)[0]
    response = await site.http.get(site.url + path, headers={"Accept-Encoding": accepted})
    assert response.headers.get("content-encoding") == encoding
    assert "Accept-Encoding" in response.headers["vary"]
    assert "immutable" in response.headers["cache-control"]
    assert ":root{" in response.text


async def test_another_editions_address_is_answered_but_not_kept(site):
    response = await site.http.get(f"{site.url}/static/old/base.css")
    assert (response.status_code, response.headers["cache-control"]) == (200, "no-store")


def test_every_file_that_a_template_names_is_in_the_bundle():
    web = Path(assets.__file__).parent
    templates = "".join(path.read_text("utf-8") for path in web.glob("templates/**/*.html"))
    named = set(re.findall(r"""["']([\w/-]+\.(?:js|css))["']""", templates))
    assert "main.js" in named
    assert named <= {path.name for path in (web / "generated").iterdir()}
