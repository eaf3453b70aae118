"""The places where cards lie, and who may see their faces."""

from collections.abc import Iterable, Sequence

from msgspec import Struct, structs

from cardhall.platform.rules.text import Text
from cardhall.shared_cards import Card, Cards, Chips, Suit


class Zone(Struct, frozen=True):
    """One place on the table. Its kind says who sees the faces; build it with a method below."""

    id: str
    kind: str
    cards: Cards
    count: int
    seat: int | None = None
    label: Text | str | None = None
    note: Text | str | None = None
    places: int | None = None
    captions: tuple[str, ...] = ()
    by: tuple[int, ...] = ()
    first: int = 0
    markers: Cards = ()
    chips: int | None = None
    shown: int = 1
    suit: Suit | None = None
    turned_up: bool = False

    @staticmethod
    def hands(hands: Sequence[Cards], notes: Sequence[Text | str] = ()) -> list["Zone"]:
        """Each seat's hand, seen by that seat alone. Everybody sees its short note, if given."""
        return [
            Zone(f"hand-{n}", "hand", hand, len(hand), n, None, notes[n] if notes else None)
            for n, hand in enumerate(hands)
        ]

    @staticmethod
    def stacks(stacks: Sequence[Cards]) -> list["Zone"]:
        """Each seat's face-down stack."""
        return [Zone.stack(f"stack-{n}", stack, seat=n) for n, stack in enumerate(stacks)]

    @staticmethod
    def trick(id: str, cards: Cards, by: Iterable[int], *, taken_by: int | None = None) -> "Zone":
        """Face up, each card in front of the seat that played it."""
        return Zone(id, "trick", cards, len(cards), taken_by, by=tuple(by))

    @staticmethod
    def row(
        id: str,
        cards: Cards,
        *,
        seat: int | None = None,
        label: Text | str | None = None,
        note: Text | str | None = None,
        places: int | None = None,
        captions: Iterable[str] = (),
        by: Iterable[int] = (),
        first: int = 0,
        marker: Card | None = None,
    ) -> "Zone":
        """Cards side by side, face up. `captions` and `by` (who played it) go under each.

        In a row of `places`, the cards start at place `first`. `marker` shows what starts it.
        """
        under, markers = (tuple(captions), tuple(by)), (marker,) if marker else ()
        return Zone(id, "row", cards, len(cards), seat, label, note, places, *under, first, markers)

    @staticmethod
    def stack(
        id: str,
        cards: Cards,
        label: Text | str | None = None,
        *,
        seat: int | None = None,
        note: Text | str | None = None,
        turned_up: bool = False,
    ) -> "Zone":
        """Face down: nobody sees them, not even their `seat`. The top card is last.

        If it is `turned_up`, a replay of the finished game shows its faces.
        """
        return Zone(id, "stack", cards, len(cards), seat, label, note, turned_up=turned_up)

    @staticmethod
    def dead(cards: Cards) -> "Zone":
        """A dead hand: face down, until somebody replays the finished game."""
        note = "Nobody plays these cards, so runs can stop at them."
        return Zone.stack("dead", cards, "Dead hand", note=note, turned_up=True)

    @staticmethod
    def pile(
        id: str,
        cards: Cards,
        label: Text | str | None = None,
        *,
        seat: int | None = None,
        note: Text | str | None = None,
        shown: int = 1,
        marker: Card | None = None,
        suit: Suit | None = None,
    ) -> "Zone":
        """Face up and squared: everybody sees the top `shown` cards, which are last.

        While it is empty it pictures `marker`, such as the card with which it was taken.
        `suit` is pictured beside its `note`, as when an eight has called for that suit.
        """
        markers = (marker,) if marker else ()
        return Zone(
            id,
            "pile",
            cards,
            len(cards),
            seat,
            label,
            note,
            markers=markers,
            shown=shown,
            suit=suit,
        )

    @staticmethod
    def pot(
        id: str,
        chips: int,
        label: Text | str,
        *,
        note: Text | str | None = None,
        markers: Cards = (),
    ) -> "Zone":
        """Chips to be won. `markers` are pictures of the cards that win them; `note` says how."""
        return Zone(id, "pot", (), 0, None, label, note, markers=markers, chips=chips)

    @staticmethod
    def purses(chips: Chips) -> list["Zone"]:
        """Each seat's own chips."""
        purses = enumerate(chips.purses)
        return [Zone(f"chips-{n}", "pot", (), 0, n, chips=purse) for n, purse in purses]

    @staticmethod
    def aside(cards: Iterable[Card]) -> "Zone":
        """Cards that have left play. Nobody sees them, and the table does not draw them."""
        held = tuple(cards)
        return Zone("aside", "aside", held, len(held))


def faces(zone: Zone, reader: int | None) -> Cards:
    """The one rule of secrecy: a face is hidden unless its zone's kind shows it."""
    if zone.kind in ("row", "trick") or (
        zone.kind == "hand" and reader is not None and zone.seat == reader
    ):
        return zone.cards
    return zone.cards[-zone.shown :] if zone.kind == "pile" and zone.shown else ()


def in_reach(zones: Sequence[Zone], seat: int) -> Cards:
    """The cards that `seat` might try to play: its hand, or with no hand, all that are face up."""
    hands = [zone for zone in zones if zone.kind == "hand" and zone.seat == seat]
    return tuple(card for zone in hands or zones for card in faces(zone, seat))


def masked(zones: Iterable[Zone], reader: int | None) -> dict[str, Zone]:
    return {
        zone.id: structs.replace(zone, cards=faces(zone, reader))
        for zone in zones
        if zone.kind != "aside"
    }
