"""Words that rules write without knowing anybody's name, or who will read them."""

from collections.abc import Mapping
from typing import Any


class Text:
    """A template and its values: `Text("{seat} [plays|play] the {card}.", seat=1, card=card)`.

    A value named `seat` or `seats`, or ending in `_seat` or `_seats`, is written as names, or as
    "you". `[one|many]` agrees with the seat or number before it. `*{value}*` is stressed.
    """

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: Any) -> None:
        self.template = template
        self.values: Mapping[str, Any] = values

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Text):
            return NotImplemented
        return (self.template, self.values) == (other.template, other.values)

    def __hash__(self) -> int:
        return hash(self.template)

    def __repr__(self) -> str:
        return f"Text({self.template!r}, **{self.values!r})"
