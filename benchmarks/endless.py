"""A plugin for the benchmarks: Snap with no end, and a computer that turns its card at once."""

from cardhall.games.snap.racing import turn_of
from cardhall.games.snap.rules import Snap
from cardhall.games.snap.state import State
from cardhall.platform.api import Move, Sight


class Endless(Snap):
    id = "endless"
    name = "Endless Snap"

    def result(self, state: State) -> None:
        return None

    def computer(self, sight: Sight) -> Move | None:
        turn = turn_of(sight.seat)
        return turn.after(0) if turn in sight.moves else None


GAME = Endless()
