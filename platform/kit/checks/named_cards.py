"""Every text can be worded, and none names a card that its reader has had no way to see."""

import re
from collections.abc import Iterable, Iterator, Mapping, Set
from functools import lru_cache

from cardhall.platform.kit.checks.reasons import reasons
from cardhall.platform.kit.failures import Fault, described, who
from cardhall.platform.rules.lines import hears
from cardhall.platform.rules.moves import Move, cards_of
from cardhall.platform.rules.position import Position
from cardhall.platform.rules.results import Showing
from cardhall.platform.rules.text import Text, word
from cardhall.platform.rules.zones import Zone, faces, words_of
from cardhall.shared_cards import JOKER, PACK, Card

_SIGNS = str.maketrans("CDHS", "♣♦♥♠")
_SPELLINGS = {
    spelling.lower(): card
    for card in PACK
    for spelling in (
        card,
        card.name,
        card.translate(_SIGNS),
        f"{card[:-1]} of {card.suit.name}",
    )
}
_CARD = re.compile(
    r"(?<![^\W_])(?:(?:10|[2-9AJQK])(?:[CDHS](?![^\W_])|[♣♦♥♠])"
    r"|(?i:\w+ of (?:clubs|diamonds|hearts|spades)))"
)
_UNFILLED = re.compile(r"\{\w+\}|\[[^|\]]*\|[^|\]]*\]")
_SHOW_IT = "Leave it out, show the card in a zone first, or picture it as a marker."
_MARK_IT = (
    "A card counts as seen once a zone has shown its face. Say it `only` to those who have seen "
    "it, or give the card as the line's `revealing` if the rules show it some other way."
)


class Readers:
    """The cards that each seat, and a spectator, has yet to see in one deal."""

    def __init__(self, names: list[str], cards: Iterable[Card]) -> None:
        self._names = names
        self._unseen = {reader: set(cards) for reader in (None, *range(len(names)))}
        self._zones: dict[str, Zone] = {}
        self._moves: dict[int, tuple[Move, ...]] = {}

    def check(self, position: Position) -> None:
        # What is unseen only shrinks, so zones and moves that passed once pass until they change.
        changed = [zone for zone in position.zones if self._zones.get(zone.id) != zone]
        self._zones.update((zone.id, zone) for zone in changed)
        changed = [zone for zone in changed if zone.kind != "aside"]
        for reader, unseen in self._unseen.items():
            for zone in changed:
                unseen.difference_update(faces(zone, reader), zone.markers)
        for line in sorted(position.lines, key=lambda line: not (line.revealing or line.shows)):
            hearers = [reader for reader in self._unseen if hears(reader, line)]
            # A computer reads a line's values, even those that its template leaves out.
            named = self._read(line.text, "A line") | _carried(line.values)
            for reader in hearers:
                self._unseen[reader].difference_update(named if line.revealing else line.shows)
            self._keep(named, hearers, "A line", line.text, _MARK_IT)
        for zone in changed:
            self._check_texts([zone.id, *words_of(zone)], self._unseen, f"The zone {zone.id!r}")
            if zone.captions:
                seeing = [reader for reader in self._unseen if faces(zone, reader)]
                self._check_texts(zone.captions, seeing, f"The zone {zone.id!r}")
        self._check_moves(position.game.buttons, self._unseen)
        for reader in self._unseen:
            self._check_texts([position.status(reader)], [reader], "The status")
            if reader is None:
                continue
            # Most of a hand gets one answer, and wording it is the slow part.
            answers = dict.fromkeys(reasons(position, reader).values())
            self._check_texts(answers, [reader], "`why_not`")
            if (moves := tuple(position.moves(reader))) != self._moves.get(reader):
                self._check_moves(moves, [reader])
                self._moves[reader] = moves
        if ended := position.result or position.summary:
            cells = [str(cell) for column in ended.columns.values() for cell in column]
            said = [*self._turn_up(ended.showdown)]
            texts = (ended.reason, *ended.notes, *ended.columns, *cells, *said)
            self._check_texts(texts, self._unseen, "The result")

    def _turn_up(self, showdown: Iterable[Showing]) -> Iterator[Text | str]:
        """Lets everybody see its cards, and gives its sentences."""
        for showing in showdown:
            for unseen in self._unseen.values():
                unseen.difference_update(*showing.groups)
            yield showing.text
            yield from self._turn_up(showing.parts)

    def _check_moves(self, moves: Iterable[Move], readers: Iterable[int | None]) -> None:
        for move in moves:
            texts = [move.id, move.label, *sorted(cards_of([move]))]
            self._check_texts(texts, readers, f"The move {move.id!r}")

    def _check_texts(
        self, texts: Iterable[Text | str | None], readers: Iterable[int | None], where: str
    ) -> None:
        for text in texts:
            if text and (named := self._read(text, where)):
                self._keep(named, readers, where, text, _SHOW_IT)

    def _keep(
        self,
        named: Set[Card],
        readers: Iterable[int | None],
        where: str,
        text: Text | str,
        advice: str,
    ) -> None:
        for reader in readers:
            if leaked := self._unseen[reader] & named:
                raise Fault(
                    f"{where} names the {min(leaked).name} to {who(reader)}, who has had no way "
                    f"to see it: “{word(text, reader, self._names)}” {advice}"
                )

    def _read(self, text: Text | str, where: str) -> frozenset[Card]:
        try:
            return _named(text if isinstance(text, str) else word(text, None, self._names))
        except Exception as error:
            raise Fault(
                f"{where} cannot be worded: {text!r} gives {described(error)}. "
                "Write it as a Text, with a value for each placeholder."
            ) from error


@lru_cache(maxsize=8192)
def _named(words: str) -> frozenset[Card]:
    if unfilled := _UNFILLED.search(words):
        raise ValueError(f"players would read {unfilled[0]} as it stands")
    spelt = (found.lower() for found in _CARD.findall(words))
    return frozenset(_SPELLINGS[each] for each in spelt if each in _SPELLINGS)


def _carried(value: object) -> set[Card]:
    if isinstance(value, Card):
        return {value} - {JOKER}  # One joker is like another, so only the swaps can judge it.
    if isinstance(value, Text):
        value = value.values
    if isinstance(value, Mapping):
        value = [*value, *value.values()]
    if isinstance(value, tuple | list | set | frozenset):
        return {card for each in value for card in _carried(each)}
    return set()
