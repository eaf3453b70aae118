"""All that rules may ask of the world outside them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from msgspec import Struct

from cardhall.platform.rules.lines import Line
from cardhall.platform.rules.options import DEALS, Option, in_force
from cardhall.platform.rules.shuffling import shuffled
from cardhall.platform.rules.text import Text
from cardhall.shared_cards import PACK, Card, Cards

T = TypeVar("T")


class Setting(Struct, frozen=True):
    """What a game is dealt from. With its moves, this decides the whole game."""

    seats: int
    dealer: int
    seed: str
    options: Mapping[str, Any]
    pack: Cards | None = None
    deal_number: int = 1

    @property
    def deals(self) -> int | None:
        """How many deals the game lasts, if it offers the `DEALS` option."""
        return (self.options[DEALS.id] or self.seats) if DEALS.id in self.options else None


class House:
    """Handed to `deal` and `play`: it knows the seats, shuffles, and speaks to the table."""

    __slots__ = ("_lines", "_setting", "_shuffles")

    def __init__(self, setting: Setting, shuffles: int) -> None:
        self._setting = setting
        self._shuffles = shuffles
        self._lines: list[Line] = []

    @property
    def seats(self) -> int:
        return self._setting.seats

    @property
    def dealer(self) -> int:
        return self._setting.dealer

    @property
    def eldest(self) -> int:
        """The seat on the dealer's left."""
        return (self.dealer + 1) % self.seats

    @property
    def deal_number(self) -> int:
        """From 1, within this game."""
        return self._setting.deal_number

    @property
    def last_deal(self) -> bool:
        """True unless the `DEALS` option says that another follows."""
        return self.deal_number >= (self._setting.deals or 1)

    def option(self, option: Option[T]) -> T:
        """The value that the table chose."""
        return in_force(option, self._setting.options, self.seats)

    def shuffle(self, cards: Iterable[Card] = PACK) -> Cards:
        """The only source of chance that rules may use."""
        number, self._shuffles = self._shuffles, self._shuffles + 1
        pack = self._setting.pack
        if number or pack is None:
            return shuffled(cards, self._setting.seed, number)
        wanted, given = Counter(cards), Counter(pack)
        if wanted != given:
            lacks, extra = " ".join(wanted - given), " ".join(given - wanted)
            raise ValueError(
                f"The pack is not this game's. Missing: {lacks or 'none'}. "
                f"Extra: {extra or 'none'}."
            )
        return pack

    def say(
        self,
        kind: str,
        template: str,
        /,
        *,
        only: int | None = None,
        but: int | None = None,
        revealing: bool | Card | Iterable[Card] = False,
        notice: bool = False,
        **values: Any,
    ) -> None:
        """Narrate, to everybody, to `only` one seat, or to all `but` one. See `Text`.

        `revealing` is the hidden cards that the rules have it show, or True if it gives away more.
        A `notice` is also shown on the table for a few seconds.
        """
        text = Text(template, **values)
        if isinstance(revealing, Iterable):
            shown = (revealing,) if isinstance(revealing, Card) else tuple(revealing)
            self._lines.append(Line(kind, text, only, but, False, notice, shown))
        else:
            self._lines.append(Line(kind, text, only, but, revealing, notice))


def record_of(house: House) -> tuple[Setting, int, list[Line]]:
    """Its setting, count of shuffles and lines. They are not attributes, so games keep off them."""
    return house._setting, house._shuffles, house._lines
