"""Lessons for Golf."""

from cardhall.games.golf.state import State
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import cards

GRIDS = cards("QC 8H 4S 3D 9C 6H"), cards("5C JD 7S AH 10S 4D")


def position(pile: str, stock: str) -> State:
    return State(GRIDS, ((0, 1), (0, 1)), cards(stock), cards(pile), earlier=(0, 0))


LESSONS = (
    Lesson(
        "Swap high for low",
        seats=2,
        state=position(pile="KS", stock="2D 7C 10H"),
        steps=[
            Step.ask(
                "You want low cards, and a king counts 0. Take the one on the pile.",
                "take",
                otherwise="The stock is a gamble. The king on the pile is sure to count 0.",
            ),
            Step.ask(
                "Your queen counts 10. Tap it, and the king takes its place.",
                "swap:1",
                otherwise="That helps less. Your queen is the worst card that you can see.",
            ),
        ],
        closing="Ten points saved. The hole ends when somebody has all six cards face up.",
    ),
    Lesson(
        "Make a pair",
        seats=2,
        state=position(pile="JS", stock="2D 7C 8S"),
        steps=[
            Step.ask(
                "The jack on the pile would count 10. Draw from the stock instead.",
                "draw",
                otherwise="A card from the pile has to be used, and that one counts 10. "
                "Draw instead.",
            ),
            Step.ask(
                "An eight! Two of a rank in one column count 0. Put it under your other eight.",
                "swap:5",
                otherwise="Only a pair in one column counts 0. Tap the card under your eight.",
            ),
        ],
        closing="Those eights now count nothing at all. Cards side by side don't make a pair.",
    ),
)
