"""Printing what people have typed, in any script."""

import sys
import unicodedata

import regex

# These could redraw a terminal, or reorder the line. Joiners are part of Persian and of emoji.
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")
_WIDE = regex.compile(r"[\p{East_Asian_Width=W}\p{East_Asian_Width=F}]|.+\ufe0f")
# The first isolates a name. Code pages have only the left-to-right mark, which ends its run.
_FENCES = (("\u2068", "\u2069"), ("", "\u200e"))


def quoted_name(name: str) -> str:
    """Fenced, if it reads right to left, so that it does not change places with the next."""
    name = _CONTROL.sub(lambda found: ascii(found[0])[1:-1], unicodedata.normalize("NFC", name))
    if _RIGHT_TO_LEFT.search(name):
        before, after = next((fence for fence in _FENCES if _can_print(fence[1])), ("", ""))
        name = f"{before}{name}{after}"
    quote = '"' if "'" in name else "'"
    return f"{quote}{name}{quote}"


def padded(text: str, width: int) -> str:
    return text + " " * (width - columns(text))


def columns(text: str) -> int:
    """How many a terminal gives it: two for a Chinese character, and none for an accent."""
    return sum(2 if _WIDE.match(each) else 1 for each in regex.findall(r"\X", text))


def _can_print(text: str) -> bool:
    return bool(text.encode(sys.stdout.encoding or "utf-8", "ignore"))
