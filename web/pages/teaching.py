"""Turns a game's Markdown into the parts of its page, with its cards drawn."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from cardhall.platform.rules.game import Game
from cardhall.shared_cards import JOKER, PACK, Card
from cardhall.web.pages.templates import TEMPLATES
from cardhall.web.site import Site

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
GAME_LINK = "game:"

Block = list[Token]

_CODES = {*PACK, JOKER}


@dataclass(frozen=True)
class ShownCard:
    """A card that a game's page pictures, with the words under it."""

    card: Card
    caption: str = ""
    note: str = ""


@dataclass(frozen=True)
class Teaching:
    """An opening paragraph, a row of cards, a numbered list, and the rest. Any may be empty."""

    pitch: Markup
    picture: Sequence[ShownCard]
    steps: Markup
    prose: Markup

    def as_rules(self) -> Markup:
        """For a player already at the table, who wants the steps first."""
        picture = _draw("row", self.picture) if self.picture else ""
        return Markup("").join([self.steps, self.pitch, picture, self.prose])


def teaching_for(game: Game[Any], site: Site, new_tabs: bool = False) -> Teaching:
    """With `new_tabs`, following a link leaves the reader's page open."""
    markdown = game.page().replace("{keep}", site.keep_words)
    return _read(markdown, frozenset(site.catalogue), site.root, new_tabs)


@lru_cache(maxsize=128)
def _read(markdown: str, games: frozenset[str], root: str, new_tabs: bool) -> Teaching:
    tokens = MARKDOWN.parse(markdown)
    blocks = _blocks(tokens)
    if blocks and blocks[0][0].tag == "h1":
        del blocks[0]  # The site prints the game's name itself.
    for token in tokens:
        _fit_to_site(token)
        if token.children:
            token.children = _with_links(token.children, games, root, new_tabs)

    def take(kind: str) -> Block:
        return blocks.pop(0) if blocks and blocks[0][0].type == kind else []

    pitch = take("paragraph_open")
    picture = blocks[0][0].meta.get("cards", []) if blocks else []
    if picture:
        del blocks[0]
    if steps := take("ordered_list_open"):
        steps[0].attrSet("class", "steps")
    prose = [token for block in blocks for token in block]
    return Teaching(_html(pitch), picture, _html(steps), _html(prose))


def _blocks(tokens: Sequence[Token]) -> list[Block]:
    blocks: list[Block] = []
    for token in tokens:
        if token.level == 0 and token.nesting >= 0:
            blocks.append([])
        blocks[-1].append(token)
    return blocks


def _fit_to_site(token: Token) -> None:
    if token.tag == "h1":
        token.tag = "h2"
    # The site's security policy forbids the style attribute that aligns a table's column.
    if style := token.attrs.pop("style", None):
        token.attrSet("class", str(style).replace("text-align:", "align-"))
    if token.type == "fence" and token.info.strip() == "cards":
        token.type = "html_block"
        try:
            token.meta["cards"] = _read_cards(token.content)
            token.content = _draw("row", token.meta["cards"])
        except ValueError as mistake:
            token.content = _draw("mistake", mistake, token.content)
    for child in token.children or []:
        if child.type == "code_inline" and child.content in _CODES:
            child.type, child.content = "html_inline", _draw("mark", Card(child.content))


def _read_cards(block: str) -> list[ShownCard]:
    """Each line is one or more codes, then "Caption / note" for the last of them."""
    shown: list[ShownCard] = []
    for line in filter(str.strip, block.splitlines()):
        words = line.split()
        card = Card(words.pop(0))
        while words and words[0] in _CODES:
            shown.append(ShownCard(card))
            card = Card(words.pop(0))
        caption, _, note = f" {' '.join(words)} ".partition(" / ")
        shown.append(ShownCard(card, caption.strip(), note.strip()))
    return shown


def _with_links(inline: Block, games: Container[str], root: str, new_tabs: bool) -> Block:
    """Point `game:` links at their pages, and leave only the words of those that have none."""
    kept: Block = []
    missing = False
    for token in inline:
        if token.type == "link_open":
            address = str(token.attrs["href"])
            game = address.removeprefix(GAME_LINK)
            missing = game != address and game not in games
            if game != address:
                token.attrSet("href", f"{root}/games/{game}")
            if new_tabs:
                token.attrSet("target", "_blank")
        if not (missing and token.type in ("link_open", "link_close")):
            kept.append(token)
    return kept


def _draw(macro: str, *arguments: Any) -> Markup:
    return Markup(getattr(TEMPLATES.get_template("parts/cards.html").module, macro)(*arguments))


def _html(tokens: Block) -> Markup:
    return Markup(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))
