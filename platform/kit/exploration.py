"""Short games from starts that a fair shuffle and the usual options seldom give.

Each prefers the kind of move that has been tried least, and may stop before the game ends.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any, cast

from cardhall.platform.kit.checks.card_counts import Count, check_shape
from cardhall.platform.kit.checks.named_cards import Readers
from cardhall.platform.kit.checks.offered_moves import Offers, played
from cardhall.platform.kit.checks.usability import Usability
from cardhall.platform.kit.failures import Fault, Log, blaming, setting_of
from cardhall.platform.kit.fingerprints import plain
from cardhall.platform.kit.players import Turn, turns
from cardhall.platform.kit.sampling import completed, kind_of
from cardhall.platform.kit.shuffles import Watched
from cardhall.platform.rules.game import Game, seat_counts
from cardhall.platform.rules.house import House, Setting
from cardhall.platform.rules.options import settle
from cardhall.platform.rules.position import Position
from cardhall.platform.rules.tutor import Tutor
from cardhall.platform.rules.views import Views
from cardhall.shared_cards import Card, Cards

_MOVES = 40
_STACKED_PACKS = 8
_LESSON_RUNS = 3


class Explorer:
    """Raises as the rest of the check does, and adds to `tried`."""

    def __init__(self, game: Game[Any], tried: Counter[str], usability: Usability) -> None:
        self._game, self._tried, self._usability = game, tried, usability
        self._random = Random("exploration")
        self._seat_counts = seat_counts(game)

    def try_ends_of_options(self) -> None:
        for option in self._game.options:
            if option.kind == "number":
                for value in sorted({option.least, option.most or option.least}):
                    for seats in self._seat_counts:
                        self._play(Log(seats, {option.id: value}, f"{option.id}-{value}"))

    def try_stacked_packs(self) -> None:
        """Hands that hold runs and sets from the start reach a meld or a knock at once."""
        for number in range(_STACKED_PACKS):
            seats = self._seat_counts[number // 2 % len(self._seat_counts)]
            log, watched = Log(seats, {}, f"stacked-{number}"), Watched(self._game)
            Position.dealt(cast(Game[Any], watched), self._setting(log))
            if pack := watched.shuffles.get(0):
                # A game may deal singly or in batches.
                log.pack = _stacked(pack, 1 if number % 2 else seats, self._random)
                self._play(log)

    def play_on_from_lessons(self) -> None:
        """A lesson's position may be one that no deal reaches, where a sound game can go wrong.

        So a fault counts only if its kind of move has never once been played without one.
        """
        faults: dict[str, str] = {}
        for index, lesson in enumerate(self._game.lessons):
            options = settle(self._game.options, Tutor(self._game, index).chosen_options)
            for run in range(_LESSON_RUNS):
                setting = Setting(lesson.seats, lesson.seats - 1, f"lesson-{run}", options)
                opening = Position(self._game, lesson.state, House(setting, 0))
                for kind, fault in self._faults_from(opening):
                    faults.setdefault(kind, f"Playing on from the lesson “{lesson.title}”: {fault}")
        for kind, fault in faults.items():
            if not self._tried[kind]:
                raise AssertionError(fault)

    def _faults_from(self, position: Position) -> Iterator[tuple[str, str]]:
        trail: list[str] = []
        for _ in range(_MOVES):
            try:
                if position.result or position.summary:
                    return
                seat, move = self._least_tried(position)
            except Exception:
                return
            trail.append(f"{seat}:{move.id}")
            try:
                position = played(position, seat, move.id, plain(position.state))
            except Fault as fault:
                yield kind_of(move.id), f"{fault}\n  moves (seat:id): {' '.join(trail)}"
                return
            self._tried[kind_of(move.id)] += 1

    def _setting(self, log: Log) -> Setting:
        return setting_of(log, settle(self._game.options, log.options))

    def _play(self, log: Log) -> None:
        names = [f"Seat {seat}" for seat in range(log.seats)]
        offers = Offers(log, self._random, self._tried, allowance=0)
        with blaming(log):
            position = Position.dealt(self._game, self._setting(log))
            count = Count(position)
            count.open_deal(position, ())
            readers = Readers(names, count.cards)
            for _ in range(_MOVES):
                check_shape(position)
                count.check(position)
                readers.check(position)
                Views(position, names)
                self._usability.look_at(position, log)
                if position.result or position.summary:
                    return
                seat, move = self._least_tried(position)
                position = offers.play(position, seat, move.id, plain(position.state))

    def _least_tried(self, position: Position) -> Turn:
        """Half the time. The rest are random, or a move and its undoing could take turns."""
        offered = turns(position)
        offered = [turn for turn in offered if not turn[1].risky] or offered
        if self._random.random() < 0.5:
            fewest = min(self._tried[kind_of(move.id)] for _, move in offered)
            offered = [turn for turn in offered if self._tried[kind_of(turn[1].id)] == fewest]
        seat, move = self._random.choice(offered)
        return seat, completed(position, seat, move, self._random)


def _stacked(pack: Cards, seats: int, random: Random) -> Cards:
    """An order in which, dealt singly to `seats`, each hand is made of short runs and sets."""
    left = random.sample(pack, len(pack))
    hands: list[list[Card]] = [[] for _ in range(seats)]
    while left:
        first, in_suit = left[0], random.random() < 0.6
        alike = [
            card
            for card in dict.fromkeys(left)
            if (card.suit == first.suit and abs(card.rank - first.rank) < 3 and in_suit)
            or (card.rank == first.rank and not in_suit)
        ]
        for card in sorted(alike, key=lambda card: abs(card.rank - first.rank))[:4]:
            left.remove(card)
            hands[0].append(card)
        hands.sort(key=len)
    places = sorted((at, n) for n, hand in enumerate(hands) for at in range(len(hand)))
    return tuple(hands[n][at] for at, n in places)
