"""Every lesson can be played to its end, and every slip in it can be made."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Any

from cardhall.platform.kit.checks.card_counts import Count, check_shape
from cardhall.platform.kit.checks.named_cards import Readers
from cardhall.platform.kit.checks.offered_moves import played
from cardhall.platform.kit.failures import Fault, described
from cardhall.platform.kit.fingerprints import plain
from cardhall.platform.rules.game import Game, check_seats
from cardhall.platform.rules.house import Setting
from cardhall.platform.rules.lessons import Step
from cardhall.platform.rules.moves import open_verbs
from cardhall.platform.rules.options import settle
from cardhall.platform.rules.position import Position
from cardhall.platform.rules.tutor import LEARNER, Tutor
from cardhall.platform.rules.views import Views

_SEEDS = 3  # A table shuffles afresh, so a lesson must not lean on one shuffle.
_MOST_ROUTES = 200
logger = logging.getLogger("cardhall")


@dataclass(frozen=True)
class Route:
    """One way through a lesson so far. There are several once a step hopes for several moves."""

    position: Position
    moves: tuple[str, ...] = ()


def check_lessons(game: Game[Any]) -> None:
    for title, count in Counter(lesson.title for lesson in game.lessons).items():
        if count > 1:  # Only a warning, since such a game works until its lessons are reordered.
            logger.warning(
                "Warning: %d lessons are called “%s”. Give each its own title, because stored "
                "tables and a learner's progress find a lesson by its title.",
                count,
                title,
            )
    for index in range(len(game.lessons)):
        for seed in range(_SEEDS):
            Rehearsal(Tutor(game, index)).run(f"lesson-{seed}")


class Rehearsal:
    """Plays one lesson through, by its right moves and its wrong ones, and raises at a fault."""

    def __init__(self, tutor: Tutor) -> None:
        self._tutor, self._lesson = tutor, tutor.lesson
        self._where = f"Lesson {tutor.index + 1}, “{tutor.lesson.title}”"

    def run(self, seed: str) -> None:
        with _blaming(self._where):
            routes = [Route(self._open(seed))]
        for number, step in enumerate(self._lesson.steps, 1):
            where = f"{self._where}, step {number}"
            with _blaming(where):
                if not step.moves or not step.prompt.strip():
                    raise Fault("A step needs a prompt and at least one move.")
            if step.scripted:
                routes = [self._watch(route, step, where) for route in routes]
            else:
                routes = self._ask(routes, step, where)

    def _open(self, seed: str) -> Position:
        game, seats = self._tutor.game, self._lesson.seats
        if not self._lesson.steps:
            raise Fault("It has no steps. Give it at least one `Step.ask`.")
        try:
            check_seats(game, seats)
            options = settle(game.options, self._tutor.chosen_options)
        except ValueError as error:
            raise Fault(f"{error} Change the lesson's `seats` or `options`.") from None
        setting = Setting(seats, seats - 1, seed, options)
        opening = Position.dealt(self._tutor, setting)
        if any(zone.seat not in (None, *range(seats)) for zone in opening.zones):
            raise Fault(f"Its state has cards or chips for more than its {seats} `seats`.")
        self._count, pack = Count(opening), _cards(Position.dealt(game, setting))
        self._count.open_deal(opening, ())
        for card, copies in _cards(opening).items():
            if copies > max(pack[card], 1):
                raise Fault(f"Its state has {card} {copies} times. Change one to another card.")
        self._look_at(opening)
        return opening

    def _watch(self, route: Route, step: Step, where: str) -> Route:
        others = range(LEARNER + 1, self._lesson.seats)
        for move in step.moves:
            with _blaming(where, route):
                position = self._going_on(route)
                seat = next((seat for seat in others if position.find(seat, move)), None)
                if seat is None:
                    state, game = position.state.state, self._tutor.game
                    legal = {each.id for seat in others for each in game.moves(state, seat)}
                    raise Fault(
                        f"No other seat can play {move!r}. They can play: {_listed(legal)}."
                    )
                if position.moves(seat)[0].for_people:
                    raise Fault(f"Only a person makes {move!r}. Put it in a `Step.ask`.")
                route = self._after(route, seat, move)
        return route

    def _ask(self, routes: list[Route], step: Step, where: str) -> list[Route]:
        onward: dict[object, Route] = {}
        offered: set[str] = set()
        verbs: set[str] = set()
        for route in routes:
            with _blaming(where, route):
                position = self._going_on(route)
                legal = _learners_moves(position, step)
                if not set(legal) & set(step.moves):
                    raise Fault(_not_legal("It hopes for", step.moves[0], set(legal)))
                offered.update(legal)
                verbs |= open_verbs(position.moves(LEARNER))
                for move in legal:
                    after = self._after(route, LEARNER, move)
                    if move in step.moves:
                        onward.setdefault(plain(after.position.state), after)
        with _blaming(where, routes[0]):
            for move in step.moves:
                if move not in offered:
                    raise Fault(_not_legal("It hopes for", move, offered))
            for move in step.mistakes:
                if move in step.moves:
                    raise Fault(f"{move!r} is both hoped for and in `mistakes`. Keep it in one.")
                if move not in offered | verbs:
                    raise Fault(_not_legal("`mistakes` explains", move, offered))
        found = list(onward.values())
        return found if len(found) <= _MOST_ROUTES else Random(0).sample(found, _MOST_ROUTES)

    def _after(self, route: Route, seat: int, move: str) -> Route:
        position = played(route.position, seat, move, plain(route.position.state))
        self._look_at(position)
        return Route(position, (*route.moves, f"{seat}:{move}"))

    def _look_at(self, position: Position) -> None:
        if position.summary:
            raise Fault("A deal ends with another to follow. Leave `deals` out of `options`.")
        names = [f"Seat {seat}" for seat in range(self._lesson.seats)]
        check_shape(position)
        self._count.check(position)
        Readers(names, ()).check(position)  # Only the wording: a lesson may give cards away.
        Views(position, names)

    def _going_on(self, route: Route) -> Position:
        if self._tutor.game.result(route.position.state.state):
            raise Fault("Play is already over. Drop this step, or give the seats more cards.")
        return route.position


def _learners_moves(position: Position, step: Step) -> list[str]:
    """Those that are listed, and the amounts and selections that the step names."""
    named = (id for id in (*step.moves, *step.mistakes) if position.find(LEARNER, id))
    return list(dict.fromkeys((*(move.id for move in position.moves(LEARNER)), *named)))


def _cards(position: Position) -> Counter[str]:
    return Counter(card for zone in position.zones for card in zone.cards)


def _not_legal(saying: str, move: str, legal: set[str]) -> str:
    return f"{saying} {move!r}, which the learner cannot play. Seat 0 can play: {_listed(legal)}."


def _listed(moves: set[str]) -> str:
    return " ".join(sorted(moves)) or "nothing"


@contextmanager
def _blaming(where: str, route: Route | None = None) -> Iterator[None]:
    trail = f"\n  after (seat:id): {' '.join(route.moves)}" if route and route.moves else ""
    try:
        yield
    except Fault as fault:
        raise AssertionError(f"{where}: {fault}{trail}") from fault.__cause__
    except Exception as error:
        raise AssertionError(f"{where}: The game raised {described(error)}.{trail}") from error
