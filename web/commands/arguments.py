"""What several commands take: a database, a game, or a number."""

import re
from typing import Any

import click
from platformdirs import user_data_path

from cardhall.platform.rules.catalogue import installed_games, load_game
from cardhall.platform.rules.game import Game
from cardhall.platform.store.locations import read_database, unquoted
from cardhall.web.commands.options import setting, source_of

database_option = setting(
    "--database",
    default=lambda: str(user_data_path("cardhall", appauthor=False) / "cardhall.db"),
    show_default="in your data folder",
    type=read_database,
    keeps_quotes=True,
    metavar="PATH|URL",
    help="The SQLite file that holds the tables, or a postgresql:// URL.",
)


def unusable(setting: str, error: Exception) -> click.ClickException:
    """For a setting that was read well enough, and then failed in use."""
    return click.ClickException(f"{error} Check {source_of(setting)}.")


class Number(click.ParamType[int]):
    """A whole number in a range, as people type it."""

    name = "number"

    def __init__(self, least: int, most: int | None = None) -> None:
        self._least, self._most = least, most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        try:
            number = int(re.sub(r",(?=\d{3}\b)", "", unquoted(str(value))))
        except ValueError:
            number = None
        if number is None or not self._least <= number <= (self._most or number):
            span = f"from {self._least} " + (f"to {self._most}" if self._most else "up")
            self.fail(f"{value!r} will not do. Try a whole number {span}.", param, ctx)
        return number


def read_game_id(text: str) -> str:
    """From the id, the name, or the game's folder as a shell completes it."""
    return re.sub(r"[\s_]+", "-", unquoted(text).lower().removeprefix("./").rstrip("/\\"))


def read_game(text: str) -> Game[Any]:
    try:
        game = load_game(read_game_id(text))
    except LookupError as error:
        raise click.BadParameter(str(error)) from error
    installed_games()  # Names any that were left out: one may have wanted this very id.
    return game
