"""Installed away from the repository, with only what it declares, the site and its kit work."""

import re
import sys

import pytest
from playwright.async_api import expect

from rig.browser.visits import play
from rig.players import play_on
from rig.processes import REPOSITORY, run, serving
from rig.soak import count


def succeed(program, *words, **choices):
    done = run(*words, program=program, **choices)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(folder, package):
    """A new environment's `bin`."""
    succeed(sys.executable, "-m", "venv", folder / "venv")
    succeed(folder / "venv/bin/pip", "install", "--no-compile", package)
    return folder / "venv/bin"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    succeed(sys.executable, "-m", "build", "--outdir", folder, REPOSITORY)
    return install(folder, *folder.glob("*.whl"))


@pytest.fixture
def git(tmp_path):
    return install(tmp_path, f"git+{REPOSITORY.as_uri()}")


@pytest.fixture
def clone_without_symlinks(tmp_path):
    """Set up by `make serve`, as on Windows or a memory stick."""
    clone = tmp_path / "clone"
    succeed("git", "clone", "--config", "core.symlinks=false", REPOSITORY, clone)
    assert "--public-url" in succeed("make", "serve", "ARGS=--help", cwd=clone)
    return clone / ".venv/bin"


@pytest.mark.outside
@pytest.mark.parametrize("source", ["wheel", *count([], ["clone_without_symlinks", "git"])])
async def test_an_installed_copy_plays_a_hand(tmp_path, request, source):
    program = request.getfixturevalue(source) / "cardhall"
    async with serving("--database", "cards.db", program=program, cwd=tmp_path) as site:
        page = (await site.http.get(f"{site.url}/games/snorum")).text
        assert "High cockalorum" in page
        stylesheet = re.search(r"/static/[^\"]+\.css", page)[0]
        assert (await site.http.get(site.url + stylesheet)).status_code == 200
        assert (await play_on(await site.full_table()))["phase"] == "over"


@pytest.mark.long
async def test_a_new_game_installs_passes_its_checks_and_is_played(tmp_path, wheel, new_page):
    program, package = wheel / "cardhall", tmp_path / "last-trick"
    assert "cardhall dev last-trick" in succeed(program, "new-game", "last-trick", cwd=tmp_path)
    succeed(wheel / "pip", "install", "--no-compile", "-e", ".[test]", cwd=package)
    assert "Lessons played through: 1" in succeed(program, "check", "last-trick", cwd=tmp_path)
    assert "2 passed" in succeed(wheel / "pytest", cwd=package)
    succeed(wheel / "mypy", "--strict", cwd=package)

    succeed(wheel / "pip", "install", package)
    package.rename(tmp_path / "out-of-reach")
    assert "last-trick" in succeed(program, "games")
    async with serving("--database", "cards.db", program=program, cwd=tmp_path) as site:
        page = await new_page(reduced_motion="reduce")
        await page.goto(site.url)
        await page.get_by_role("link", name="Last Trick").click()
        await expect(page.get_by_text("Throw your low cards early.")).to_be_attached()
        table = {"game": "last-trick", "seats": 2, "computers": 1, "options": {"short": True}}
        opened = await page.request.post(f"{site.url}/api/tables", data=table)
        await page.goto((await opened.json())["url"])
        for left in (2, 1, 0):
            await play(page.locator(".hand .lit").first)
            await expect(page.locator(".hand [data-card]")).to_have_count(left)
        await expect(page.get_by_text("took the last trick").first).to_be_visible()
