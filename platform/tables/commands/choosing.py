"""Checking what a table has asked to play."""

from collections.abc import Mapping
from typing import Any

from cardhall.platform.rules.catalogue import Catalogue, stored_id
from cardhall.platform.rules.game import Game, check_seats
from cardhall.platform.rules.options import BadOption, settle
from cardhall.platform.rules.tutor import Tutor
from cardhall.platform.tables.refusals import Refusal
from cardhall.platform.tables.state.entries import Opened


def find_game(catalogue: Catalogue, game_id: str) -> Game[Any]:
    if game_id not in catalogue:
        raise Refusal("no-such-game", "This site has no such game.")
    return catalogue[game_id]


def checked_options(game: Game[Any], seats: int, options: Mapping[str, object]) -> dict[str, Any]:
    """With the defaults, which are stored too, so that a later change to one alters no table."""
    try:
        check_seats(game, seats)
        return settle(game.options, options)
    except BadOption as error:
        raise Refusal("bad-request", str(error), option=error.id) from None
    except ValueError as error:
        raise Refusal("bad-request", str(error)) from None


def choose_game(game: Game[Any], seats: int, options: Mapping[str, object], voice: bool) -> Opened:
    return Opened(stored_id(game), seats, checked_options(game, seats, options), voice=voice)


def choose_lesson(game: Game[Any], index: int) -> Opened:
    if index not in range(len(game.lessons)):
        raise Refusal("bad-request", f"{game.name} has {len(game.lessons)} lessons, from 0.")
    tutor = Tutor(game, index)
    options, lesson = settle(game.options, tutor.chosen_options), tutor.lesson
    return Opened(stored_id(game), lesson.seats, options, index, title=lesson.title)
