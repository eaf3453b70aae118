"""A game whose shuffles are recorded, and can be run again with two cards swapped."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from cardhall.platform.rules.game import Game
from cardhall.platform.rules.house import House
from cardhall.platform.rules.moves import Move
from cardhall.shared_cards import PACK, Card, Cards


class Watched:
    """Stands in for the game. While `swap` is set, each shuffle mirrors the recorded one."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self.shuffles: dict[int, Cards] = {}
        self.swap: Mapping[Card, Card] = {}
        self.twin = 0  # Which copy is swapped, of a card that the pack has more than once.

    def __getattr__(self, name: str) -> Any:
        return getattr(self._game, name)

    def deal(self, house: House) -> Any:
        return self._game.deal(_WatchedHouse(house, self))

    def next_deal(self, state: Any, house: House) -> Any:
        return self._game.next_deal(state, _WatchedHouse(house, self))

    def play(self, state: Any, seat: int, move: Move, house: House) -> Any:
        return self._game.play(state, seat, move, _WatchedHouse(house, self))


class _WatchedHouse(House):
    """A house that tells its watcher of each shuffle."""

    __slots__ = ("_house", "_watcher")

    def __init__(self, house: House, watcher: Watched) -> None:
        for slot in House.__slots__:
            setattr(self, slot, getattr(house, slot))
        self._house, self._watcher = house, watcher

    def shuffle(self, cards: Iterable[Card] = PACK) -> Cards:
        number, watcher = self._shuffles, self._watcher
        self._shuffles += 1
        order = self._house.shuffle(cards)
        if not watcher.swap:
            watcher.shuffles[number] = order
            return order
        # Later shuffles are mirrored too, or shuffling a sorted hand would move other cards.
        recorded = watcher.shuffles.get(number, ())
        mirror = list(recorded)
        if Counter(order) == Counter(recorded):
            swap = watcher.swap if all(card in recorded for card in watcher.swap) else {}
        else:  # It holds one of the two.
            swap = {
                card: other for card, other in watcher.swap.items() if _lost(card, mirror, order)
            }
        for card, other in swap.items():
            places = [place for place, each in enumerate(recorded) if each == card]
            mirror[places[watcher.twin % len(places)]] = other
        return tuple(mirror) if sorted(mirror) == sorted(order) else order


def _lost(card: Card, recorded: list[Card], order: Cards) -> bool:
    return recorded.count(card) > order.count(card)
