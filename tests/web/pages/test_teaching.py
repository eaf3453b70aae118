"""A game's Markdown, on its page."""

import copy

import pytest

from cardhall.platform.api import load_game
from cardhall.platform.rules.catalogue import installed_games
from rig.reading import read


@pytest.fixture
def page_from(open_site):
    async def show(markdown, **settings):
        game = copy.copy(load_game("snorum"))
        game.id, game.page = "taught", lambda: markdown
        return await read(await open_site(games=[game], **settings), "/games/taught")

    return show


async def test_a_card_code_in_backticks_is_drawn_and_named(page_from):
    page = await page_from("Lead `10H`, never `11H`.")
    assert "ten of hearts" in page.labels
    assert "<code>11H</code>" in page.html
    assert "<code>10H</code>" not in page.html


async def test_a_cards_block_draws_each_card_with_its_captions(page_from):
    page = await page_from("Pitch.\n\n```cards\n4C High cockalorum / Robin\n5C 6C\n7C / Kit\n```")
    assert page.labels == ["four of clubs", "five of clubs", "six of clubs", "seven of clubs"]
    assert "<b>High cockalorum</b>" in page.html
    assert "<small>Robin</small>" in page.html
    assert "<small>Kit</small>" in page.html


async def test_a_mistyped_card_is_named_and_the_rest_of_the_page_stands(page_from):
    page = await page_from("Pitch.\n\n```cards\n4X Snip\n```\n\nThe rest.")
    assert "'4X' is not a card" in page.words
    assert "The rest." in page.words


async def test_a_link_to_a_game_is_a_link_only_if_that_game_is_installed(page_from):
    markdown = "Try [Snorum](game:snorum), [Whist](game:not-here) or [more](https://example.org/)."
    page = await page_from(markdown, public_url="http://cards.example/hall")
    assert page.links["Snorum"] == "/hall/games/snorum"
    assert page.links["more"] == "https://example.org/"
    assert "Whist" not in page.links
    assert "Try Snorum, Whist or more." in page.words


async def test_a_page_quotes_this_sites_table_lifetime(page_from):
    assert "Lasts 90 minutes." in (await page_from("Lasts {keep}.", keep=5400)).words


async def test_a_game_cannot_put_markup_on_its_page(page_from):
    page = await page_from("<script>alert(1)</script>\n\n```cards\n4C <i>Snip</i>\n```")
    assert "<script>alert(1)</script>" in page.words
    assert "<i>Snip</i>" in page.words


async def test_a_page_has_one_title_and_no_inline_styles(page_from):
    page = await page_from("# Own title\n\nPitch.\n\n# Scores\n\n| Seat |\n|--:|\n| 1 |")
    assert page.html.count("<h1") == 1
    assert "Own title" not in page.words
    assert "<h2>Scores</h2>" in page.html
    assert '<td class="align-right">1</td>' in page.html


async def test_a_game_with_an_empty_page_shows_its_blurb(page_from):
    assert load_game("snorum").blurb in (await page_from("")).words


async def test_the_rules_at_the_table_start_with_the_steps(site):
    host = await site.post("/api/tables", game="snorum", seats=2)
    words = (await read(site, f"/t/{host.json()['table']}?seat=0", host)).words
    assert words.index("It starts a run") < words.index("for up to five cards")
    assert "Questions and answers" in words


@pytest.mark.parametrize("game", installed_games())
async def test_each_installed_game_has_a_whole_page_with_no_mistyped_card(site, game):
    page = await read(site, f"/games/{game}")
    assert "Questions and answers" in page.words
    assert "is not a card" not in page.words
