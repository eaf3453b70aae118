"""Faults that fair shuffles and the usual options don't reach, and leaks that sets can't see."""

from collections import Counter
from dataclasses import replace

import pytest

from cardhall.games.canasta.rules import Canasta
from cardhall.games.cheat.rules import Cheat
from cardhall.games.durak.rules import Durak
from cardhall.games.gin_rummy.rules import GinRummy
from cardhall.games.golf.rules import Golf
from cardhall.games.snorum.rules import Snorum
from cardhall.games.spades.rules import Spades
from cardhall.platform.api import Game, Lesson, Move, Option, Result, Step, Text, Zone, check_game
from cardhall.platform.kit.conformance import check
from cardhall.shared_cards import PACK, cards, deal, in_ranks, take

BROKEN = {}


def caught(sentence):
    return lambda game: BROKEN.setdefault(game, sentence) and game


@caught("was offered 'knock:.*raised KeyError(?s:.*)pack: ")
class EveryKnockRaises(GinRummy):
    """With no computer and no lessons, nothing ever gets near a knock."""

    computer = Game.computer

    def deal(self, house):
        return replace(super().deal(house), voids=9, limit=4)

    def play(self, state, seat, move, house):
        return {}[move.id] if move.verb == "knock" else super().play(state, seat, move, house)


class Countdown(Game):
    """Each plays its cards in turn. The state is the hands, and how many cards have gone."""

    id, name, blurb, seats = "countdown", "Countdown", "", (2, 3)
    pack = PACK[:12]

    def deal(self, house):
        return tuple(map(in_ranks, deal(house.shuffle(self.pack), house.seats, 0))), ()

    def moves(self, state, seat):
        hands, played = state
        return (
            [*map(Move.card, dict.fromkeys(hands[seat]))]
            if seat == len(played) % len(hands)
            else []
        )

    def play(self, state, seat, move, house):
        return take(state[0], seat, move.cards[0]), state[1] + move.cards

    def layout(self, state):
        return [*Zone.hands(state[0]), Zone.row("played", state[1])]

    def result(self, state):
        return None if any(state[0]) else Result([], [0] * len(state[0]))


@caught("Playing on from the lesson “Kings”: Seat . was offered 'crown'")
class OnlyALessonGetsThere(Countdown):
    lessons = (
        Lesson("Kings", 2, ((cards("KS 2C"), cards("KH 3C")), ()), [Step.ask("Go.", "KS 2C")], "."),
    )

    def moves(self, state, seat):
        crowned = len(state[1]) == 3 and "KS" in state[1]
        return [Move("crown")] if crowned else super().moves(state, seat)


@caught(r"IndexError(?s:.*)seats: 3\n  options: {'hand': 5}")
class RunsOutAtTheTopOfAnOption(Countdown):
    options = (Option.number("hand", "Cards each", default=2, most=5),)

    def deal(self, house):
        dealt = house.seats * house.option(self.options[0])
        pack = house.shuffle(self.pack)
        house.say("last", "The deal is done.", last=pack[dealt - 1].rank > 20)
        return deal(pack, house.seats, 0), ()


@caught("swapped in the pack.*can tell: lines changes")
class NamesATwin(Countdown):
    """Every code is on view from the start, so a set of seen cards would excuse anything."""

    def deal(self, house):
        pack = house.shuffle(PACK[:3] * 12)
        return tuple(map(in_ranks, deal(pack[18:], house.seats, 0))), pack[:18]

    def play(self, state, seat, move, house):
        house.say(
            "hint",
            "{seat} holds the {card}.",
            seat=seat,
            card=state[0][seat][len(state[0][seat]) // 2],
        )
        return super().play(state, seat, move, house)


@caught("swapped in the pack.*can tell: zones/grid-.*name changes")
class NameTellsAHiddenColour(Golf):
    seats = (2, 2)

    def layout(self, state):
        zones = [zone for zone in super().layout(state) if zone.seat != 0]
        colour = "Red below" if state.grids[0][0].suit.is_red else "Black below"
        zones += [
            Zone.spot(
                "grid-0-1", state.grids[0], (0, 0), seat=0, name=colour, spread="down", shown=2
            )
        ]
        return zones + [Zone.spot(f"grid-0-{n}", (), (n, 0), seat=0) for n in range(2, 7)]

    def play(self, state, seat, move, house):
        return replace(state, stage="over", holes_left=0)

    def result(self, state):
        return Result([], [0, 0]) if state.stage == "over" else None

    computer = Game.computer


@caught("swapped in the pack.*can tell: status changes")
class TellsPartnersTrumps(Spades):
    def status(self, state, seat):
        if seat is None:
            return None
        spades = sum(card.suit == "S" for card in state.tricks.hands[(seat + 2) % 4])
        return Text("Your partner has {spades} spades.", spades=spades)


@caught("The zone 'hand-.' names the .* to a spectator")
class ShowsPartnerButTellsAll(Spades):
    def layout(self, state):
        hands = Zone.hands(state.tricks.hands, [" ".join(hand[:1]) for hand in state.tricks.hands])
        shown = [hand.shown_to((seat + 2) % 4) for seat, hand in enumerate(hands)]
        return [*shown, *super().layout(state)[4:]]


@caught("swapped in the pack.*can tell: why_not/lay")
class RefusalPeeks(Cheat):
    def refusal(self, state, seat, move):
        reds = sum(card.suit.is_red for card in state.hands[seat - 1])
        return f"Your neighbour has {reds} reds." if len(move.cards) == 2 else None

    def computer(self, sight):
        return sight.moves[0]


@caught("was offered 'take.*may not play.*Never")
class RefusesItsOwnExample(Canasta):
    def refusal(self, state, seat, move):
        return "Never." if move.verb == "take" else super().refusal(state, seat, move)

    computer = Game.computer


@caught(r"The sides are \(\(0,\),\)")
class LeavesASeatOffTheSides(Durak):
    def layout(self, state):
        return [zone for zone in super().layout(state) if zone.id != "seating"] + [
            Zone.seating([[0]])
        ]


@pytest.mark.outside
@pytest.mark.parametrize("game", BROKEN, ids=lambda game: game.__name__)
def test_it_is_caught(game):
    with pytest.raises(AssertionError, match=BROKEN[game]):
        check_game(game(), games=1)


class UnevenLesson(Countdown):
    """Playing on from its lesson raises, but only because no deal gives such hands."""

    lessons = (
        Lesson(
            "Short", 2, ((cards("AC 2C 3C"), cards("4C")), ()), [Step.ask("Go.", "AC 2C 3C")], "."
        ),
    )

    def moves(self, state, seat):
        return (
            super().moves(state, seat)
            if state[0][seat]
            else [Move.card(PACK[0])] * (seat == len(state[1]) % len(state[0]))
        )


class Twins(Countdown):
    pack = PACK[:6] * 2


@pytest.mark.outside
@pytest.mark.parametrize("game", [UnevenLesson, Twins])
def test_a_sound_game_raises_no_alarm(game, caplog):
    check_game(game(), games=8)
    assert caplog.text == ""


class Auction(Snorum):
    def moves(self, state, seat):
        moves = super().moves(state, seat)
        return moves and [*moves, *(Move(f"bid:{n}", label=f"Bid {n} " * 40) for n in range(200))]

    def play(self, state, seat, move, house):
        return super().play(state, seat, move if move.cards else self.moves(state, seat)[0], house)

    computer = Game.computer


@pytest.mark.outside
def test_an_unusable_table_is_a_warning_and_each_kind_of_move_is_counted(caplog):
    game, tried = Auction(), Counter()
    game.seats = (4, 4)
    check(game, 1, tried)
    assert caplog.text.count("is shown 200 buttons at once") == caplog.text.count(" kB.") == 1
    assert tried.keys() == {"card", "bid"}


class Refills(Countdown):
    def play(self, state, seat, move, house):
        house.say("deal", "Everybody gets more cards.")
        return super().play(state, seat, move, house)


@pytest.mark.outside
def test_a_line_of_the_platforms_own_kind_is_a_warning(caplog):
    check(Countdown(), 1)
    assert not caplog.text
    check(Refills(), 1)
    assert caplog.text.count("makes `sight.told` forget") == 1
