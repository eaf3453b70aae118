"""Lessons for Gin Rummy."""

from cardhall.games.gin_rummy.state import State
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import PACK, cards


def position(mine: str, theirs: str, pile: str, next_draws: str = "") -> State:
    named = cards(f"{mine} {theirs} {pile} {next_draws}")
    stock = tuple(card for card in PACK if card not in named) + cards(next_draws)[::-1]
    return State((cards(mine), cards(theirs)), stock, cards(pile), target=1)


LESSONS = (
    Lesson(
        "Make a meld",
        seats=2,
        state=position("4C 4D 4S 7H 8H 2C 6S 9D JC KD", "AC 3D 5H 5S 8C 9C 10S JH QD QS", "9H"),
        steps=[
            Step.ask(
                "Your three fours are a meld. So is a run in one suit. "
                "Take the nine of hearts, for 7, 8, 9.",
                "take",
                otherwise="That was a lucky dip. The nine on the pile makes a meld for sure.",
            ),
            Step.ask(
                "Cards outside a meld are deadwood, and high ones cost most. Discard a court card.",
                "discard:KD discard:JC",
                otherwise="Keep your melds and your low cards. "
                "A king or a jack counts 10 against you.",
            ),
        ],
        closing="Each turn, pick up one card and discard one, until your deadwood is 10 or less.",
    ),
    Lesson(
        "Knock",
        seats=2,
        state=position(
            "4C 4D 4S 7H 8H 9H QC QS 2C KD", "AC 3D 5C 5D 5S 10H 8C 9C 10C JD", "6S", "QH"
        ),
        steps=[
            Step.ask(
                "The six on the pile is no use to you. Draw from the stock.",
                "draw",
                otherwise="That six fits none of your melds. Draw from the stock.",
            ),
            Step.ask(
                "Three queens! Without the king, your deadwood is only 2. "
                "Pick the king, then Knock.",
                "knock:KD",
                otherwise="You can end the deal now, while you are ahead. "
                "Pick the king, then Knock.",
            ),
        ],
        closing="In a game, both hands are now shown. Robin has 14 in deadwood and you have 2, "
        "so you score 12.",
    ),
)
