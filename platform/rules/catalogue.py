"""Finding the installed games, and leaving out those that are broken."""

import logging
from copy import copy
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, TypeAlias

from cardhall.platform.rules.game import Game
from cardhall.platform.rules.inspection import inspect_game

Catalogue: TypeAlias = dict[str, Game[Any]]
GROUP = "cardhall.games"
_RESERVED = "cardhall.reserved_ids"
_PREFIX = "cardhall-"
logger = logging.getLogger("cardhall")


def survey() -> tuple[Catalogue, dict[str, str]]:
    """The games by id, and the reason for each plugin that was left out."""
    games: Catalogue = {}
    left_out: dict[str, str] = {}
    for entry in sorted(entry_points(group=GROUP), key=_precedence):
        try:
            game = entry.load()
            fault = inspect_game(game)
        except (Exception, SystemExit) as error:
            fault = f"loading it raised {type(error).__name__}: {error}"
        if not fault and game.id in games and _ours(entry):
            game = _stepped_aside(game)
        if not fault and game.id in games:
            fault = f"its id, {game.id!r}, already belongs to {games[game.id].name}"
        if fault:
            left_out[f"{entry.name} ({entry.value})"] = fault
        else:
            games[game.id] = game
    return dict(sorted(games.items(), key=lambda each: each[1].name)), left_out


def stored_id(game: Game[Any]) -> str:
    """Its id in a log. A game that a plugin could replace has one that no plugin's tables have."""
    ours = type(game).__module__.startswith("cardhall.")
    return _PREFIX + game.id if ours and game.id in _yielding_ids() else game.id


def stored_game(catalogue: Catalogue, id: str) -> Game[Any] | None:
    """The game that a log means, and never another that has since been given its id."""
    found = (catalogue.get(each) for each in (id, id.removeprefix(_PREFIX)))
    return next((game for game in found if game and stored_id(game) == id), None)


def _ours(entry: EntryPoint) -> bool:
    return entry.module.startswith("cardhall.")


@cache
def _yielding_ids() -> frozenset[str]:
    """The built-in games that came after the first release, when a plugin may have had the id."""
    reserved = {id for entry in entry_points(group=_RESERVED) for id in entry.load()}
    return frozenset(entry.name for entry in entry_points(group=GROUP) if _ours(entry)) - reserved


def _precedence(entry: EntryPoint) -> tuple[int, str]:
    """Whoever may have stored tables under an id first gets to keep it."""
    if not _ours(entry):
        return 1, entry.value
    return 2 if entry.name in _yielding_ids() else 0, entry.value


def _stepped_aside(game: Game[Any]) -> Game[Any]:
    moved = copy(game)
    moved.id, moved.name = stored_id(game), f"{game.name} (Cardhall)"
    return moved


def installed_games() -> Catalogue:
    games, left_out = survey()
    for plugin, fault in left_out.items():
        logger.warning("Left out the game %s: %s.", plugin, fault)
    return games


def load_game(id: str) -> Game[Any]:
    """The installed game with this id. Raises `LookupError` if there is none."""
    games, left_out = survey()
    if id in games:
        return games[id]
    broken = "".join(f"\nLeft out {plugin}: {fault}." for plugin, fault in left_out.items())
    raise LookupError(f"No game has the id {id!r}. Installed: {', '.join(sorted(games))}.{broken}")
