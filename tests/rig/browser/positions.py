"""Opening a browser on a prepared position."""

import copy

from cardhall.platform.api import load_game
from rig.browser.visits import look_on
from rig.players import attend


def starting_from(game_id, state):
    game = copy.copy(load_game(game_id))
    game.deal = lambda house: state
    return game


def lesson_position(game_id, number=0):
    return starting_from(game_id, load_game(game_id).lessons[number].state)


async def sit_first(open_site, new_page, game, seats, options=None, **choices):
    """The page has seat 0. Returns it, with every seat's player."""
    site, page = await open_site(games=[game]), await new_page(**choices)
    players = await site.full_table(game.id, seats, options=options or {})
    await attend(*players)
    await look_on(page, players[0])
    return page, players
