"""What a piece of text comes to for the eye, so that one name cannot pass for another."""

import re
import unicodedata
from functools import cache, lru_cache

from confusable_homoglyphs.utils import load  # type: ignore[import-untyped]

# Letters and marks that draw nothing: fillers, blank braille, joiners and variation selectors.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e0fff]"
)


def visible(text: str) -> str:
    """Without spaces or invisible characters."""
    return _without(_BLANK.sub("", text), "Cf", "Cc", "Z")


@lru_cache(maxsize=1024)
def skeletons(name: str) -> frozenset[str]:
    """Names that share one of these could be mistaken for each other."""
    seen = visible(name)
    # Small and capital letters have different twins: Greek's capital nu is an N, its small one a v.
    plain = unicodedata.normalize("NFKC", seen)
    shapes = {_shape(form.casefold()) for form in (plain, _shape(plain), _shape(seen))}
    return frozenset(_without(shape, "P", "Z") or shape for shape in shapes)


def _without(text: str, *categories: str) -> str:
    return "".join(each for each in text if not unicodedata.category(each).startswith(categories))


def _shape(text: str) -> str:
    """The "skeleton" of Unicode's UTS 39: each character as the pattern that it resembles."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(_patterns()))


@cache
def _patterns() -> dict[int, str]:
    # The library lists each pair both ways round, and its own functions would hold 10 MB for good.
    twins = {
        visible(text): [visible(twin["c"]) for twin in listed]
        for text, listed in load("confusables.json").items()
    }

    def standing(text: str) -> tuple[int, int, str]:
        return -len(twins[text]), -len(text), text

    return {
        ord(text): pattern
        for text, listed in twins.items()
        if len(text) == 1 and (pattern := min(text, *listed, key=standing)) != text and pattern
    }
