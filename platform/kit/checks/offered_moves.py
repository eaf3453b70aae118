"""The offer of moves is the same each time, and each can be played without changing the past."""

from random import Random

from cardhall.platform.kit.failures import Fault, Log, described
from cardhall.platform.kit.fingerprints import plain
from cardhall.platform.kit.players import turns
from cardhall.platform.rules.position import Position


def played(position: Position, seat: int, move: str, before: object) -> Position:
    """The position after an offered move. `before` is what the state held on arrival."""
    try:
        after = position.after(seat, move)
    except Exception as error:
        raise Fault(
            f"Seat {seat} was offered {move!r}, but playing it raised {described(error)}. "
            "Handle it in `play`, or leave it out of `moves`."
        ) from error
    if plain(position.state) != before:
        raise Fault(
            f"Playing {move!r} changed the state that it was given. Build a new state in "
            "`play`, and keep tuples in it where you have lists."
        )
    return after


class Offers:
    """Tries the moves not chosen too: all of them while its allowance lasts, then a sample."""

    def __init__(self, log: Log, random: Random) -> None:
        self._log = log
        self._random = random
        self._allowance = 300

    def play(self, position: Position, seat: int, move: str, before: object) -> Position:
        """As `played`, having tried the others."""
        for asked in {seat, self._random.randrange(position.setting.seats)}:
            self._check_repeatable(position, asked)
        others = [(s, other.id) for s, other in turns(position) if (s, other.id) != (seat, move)]
        self._allowance += 1
        if len(others) > self._allowance:
            others = self._random.sample(others, self._allowance)
        self._allowance -= len(others)
        for other in others:
            self._try(position, *other, before)
            self._log.moves.pop()
        return self._try(position, seat, move, before)

    def _try(self, position: Position, seat: int, move: str, before: object) -> Position:
        self._log.moves.append((seat, move))
        return played(position, seat, move, before)

    def _check_repeatable(self, position: Position, seat: int) -> None:
        offered = {move.id for move in position.moves(seat)}
        if not position.summary:
            again = {move.id for move in position.game.moves(position.state, seat)}
            if differing := sorted(offered ^ again):
                raise Fault(
                    f"Asked twice, `moves` gave seat {seat} different answers, so {differing[0]!r} "
                    "could be played without being offered. Work it out from the state alone."
                )
