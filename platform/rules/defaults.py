"""What a move, a zone or a result means, where its game has not said.

The first release had no way to say these things, and promised the readings below. Plugins written
for it still get them. They look at what the author wrote, and never at what a player is shown.
"""

import re

from cardhall.platform.rules.moves import Move
from cardhall.platform.rules.results import Result
from cardhall.platform.rules.text import Text
from cardhall.platform.rules.zones import Zone
from cardhall.shared_cards import Suit

_SUITS = {suit.name.lower(): suit for suit in Suit}


def suit_of_move(move: Move) -> Suit | None:
    """A label that is only a suit's name chooses that suit."""
    label = move.label
    if move.suit or not label:
        return move.suit
    if isinstance(label, Text):
        return _only_suit(label) if re.fullmatch(r"\*?\{\w+\}\*?|\w+", label.template) else None
    return _SUITS.get(label.lower())


def suit_of_zone(zone: Zone) -> Suit | None:
    """A pile whose note names one suit calls for that suit."""
    if zone.suit or zone.kind != "pile" or not zone.note:
        return zone.suit
    return _only_suit(zone.note)


def is_turned_up(zone: Zone) -> bool:
    """Whether a replay shows its faces. Hands always do, as does a zone with the id `dead`."""
    return zone.turned_up or zone.kind == "hand" or zone.id == "dead"


def low_wins(result: Result) -> bool:
    """Low wins if the winner has the lowest score, and somebody has a higher one."""
    if result.low_wins is not None or not result.winners:
        return bool(result.low_wins)
    return min(result.scores) == result.scores[result.winners[0]] < max(result.scores)


def total_column(result: Result) -> str | None:
    """A column is the total if it adds one amount to every score, as starting chips do."""
    if result.total is not None:
        return result.total
    for label, values in result.columns.items():
        pairs = zip(values, result.scores, strict=False)
        gaps = {value - score if isinstance(value, int) else 0 for value, score in pairs}
        if len(gaps) == 1 and gaps.pop() > 0:
            return label
    return None


def _only_suit(text: Text | str) -> Suit | None:
    template, values = (text, {}) if isinstance(text, str) else (text.template, text.values)
    written = [template, *(value for value in values.values() if type(value) is str)]
    suits = {_SUITS.get(word) for word in re.split(r"\W", " ".join(written).lower())}
    suits |= {value for value in values.values() if isinstance(value, Suit)}
    suits.discard(None)
    return suits.pop() if len(suits) == 1 else None
