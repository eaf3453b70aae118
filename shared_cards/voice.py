"""What shared mechanics need of the house, so that they can speak without importing it."""

from typing import Any, Protocol

from cardhall.shared_cards.pack import Card
from cardhall.shared_cards.runs import above


class Voice(Protocol):
    @property
    def eldest(self) -> int: ...

    @property
    def last_deal(self) -> bool: ...

    def say(self, kind: str, template: str, /, **values: Any) -> None: ...


def tell_play(house: Voice, seat: int, card: Card, *, leads: bool = False, call: str = "") -> None:
    """Narrate a card, with the call made on it. A computer finds it in `sight.told("play")`."""
    verb, end = "[leads|lead]" if leads else "[plays|play]", ": *{call}*." if call else "."
    house.say("play", "{seat} " + verb + " the {card}" + end, seat=seat, card=card, call=call)


def tell_stop(house: Voice, card: Card, *, ace_high: bool = False) -> None:
    """Narrate why a run up a suit has stopped at `card`."""
    if above(card, ace_high):
        told = "Nobody has the next card, so the run has *{stopped}*."
    else:
        told = "No card is higher, so the run has *{stopped}*."
    house.say("stop", told, stopped="stopped")
