"""Sharing equal lines of narration, as Python shares equal strings."""

from cardhall.platform.rules.lines import Line

MOST_KNOWN = 20_000
_known: dict[str, Line] = {}


def interned(line: Line) -> Line:
    """A game keeps every line for its computers, and says the same few thousand over and over."""
    if len(_known) >= MOST_KNOWN:
        _known.clear()
    # Its values may be lists, so it has no hash, and a rank equals a number that reads otherwise.
    known = _known.setdefault(repr(line), line)
    return known if known == line else line
