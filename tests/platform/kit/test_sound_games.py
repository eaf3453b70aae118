"""Games that look odd and are right. The check must not accuse them."""

import copy
import sys
from dataclasses import dataclass, replace
from itertools import combinations

import pytest

from cardhall.games.snorum.rules import Snorum
from cardhall.platform.api import Game, Move, Option, Result, Zone, check_game, load_game
from cardhall.platform.kit.conformance import check
from cardhall.shared_cards import deal, in_suits, with_hand
from rig.processes import run
from rig.soak import count


@dataclass(frozen=True)
class Passing:
    hands: tuple
    to_pass: frozenset
    turns: int = 0


class PassThenMix(Game):
    """All pass three at once, unseen. Then anybody may mix a sorted hand, many times over."""

    id, name, blurb, seats = "pass-then-mix", "Pass, then mix", "", (4, 4)

    def deal(self, house):
        return Passing(tuple(map(in_suits, deal(house.shuffle(), 4, 0))), frozenset(range(4)))

    def moves(self, state, seat):
        if not state.to_pass:
            return [Move("mix")]
        threes = combinations(state.hands[seat][:13], 3) if seat in state.to_pass else ()
        return [Move("+".join(three), three) for three in threes]

    def play(self, state, seat, move, house):
        hands, left = state.hands, (seat + 1) % 4
        if not state.to_pass:
            mixed = house.shuffle(in_suits(hands[seat]))
            return replace(state, hands=with_hand(hands, seat, mixed), turns=state.turns + 1)
        house.say("pass", "You pass the {cards}.", cards=move.cards, only=seat)
        house.say("pass", "{seat} passes three cards.", seat=seat, but=seat)
        hands = with_hand(hands, seat, tuple(c for c in hands[seat] if c not in move.cards))
        return Passing(with_hand(hands, left, hands[left] + move.cards), state.to_pass - {seat})

    def layout(self, state):
        return Zone.hands(state.hands)

    def result(self, state):
        return Result([], [0] * 4) if state.turns == count(usual=200, soak=2000) else None


class AlwaysCalling(Snorum):
    def moves(self, state, seat):
        return [*super().moves(state, seat), Move("call", risky=True)]

    def play(self, state, seat, move, house):
        return super().play(state, seat, move, house) if move.cards else state

    def computer(self, sight):
        return sight.moves[0] if sight.moves[0].cards else None


def test_random_play_makes_risky_moves_only_now_and_then():
    moves = [move for log in check(AlwaysCalling(), games=9) for _, move in log.moves]
    assert 0 < moves.count("call") < len(moves) / 20


class ShowsItsHand(Snorum):
    def deal(self, house):
        state = super().deal(house)
        house.say("show", "The eldest shows the {card}.", card=state.hands[0][0], revealing=True)
        return state


UNPICKLABLE = copy.copy(load_game("snorum"))
UNPICKLABLE.status = lambda state, seat: None


@pytest.mark.parametrize("game", [PassThenMix(), ShowsItsHand(), UNPICKLABLE])
def test_a_sound_game_passes(game):
    assert len(check(game, games=3)) == 3


def test_every_seat_count_and_each_option_is_played_however_few_games_are_asked_for():
    game = Snorum()
    game.options = [
        Option.switch("loud", "Loud", default=True),
        Option.number("target", "Target", default=50, least=10),
        Option("pace", "Pace", "choice", "slow", choices={"slow": "Slow", "fast": "Fast"}),
    ]
    logs = check(game, games=1)
    assert [log.seats for log in logs if not log.options] == [2, 3, 4]
    assert [log.options for log in logs if log.options] == [
        {"loud": False},
        {"target": 10},
        {"target": 51},
        {"pace": "fast"},
        {"loud": False, "target": 51, "pace": "fast"},
    ]


def test_a_game_that_no_other_process_can_import_is_told_so():
    class Local(Snorum):
        pass

    with pytest.raises(AssertionError, match="at the top level of a module"):
        check_game(Local())


@pytest.mark.outside
def test_a_script_can_check_its_own_game_and_importing_the_api_does_not_load_the_kit(tmp_path):
    (script := tmp_path / "mine.py").write_text(
        "import sys\n"
        "from cardhall.games.snorum.rules import Snorum\n"
        "from cardhall.platform.api import check_game\n"
        "class Mine(Snorum): pass\n"
        "if __name__ == '__main__':\n"
        "    print('cardhall.platform.kit' in sys.modules, check_game(Mine(), games=1))\n"
    )
    done = run(script, program=sys.executable)
    assert (done.stdout, done.stderr) == ("False None\n", "")
