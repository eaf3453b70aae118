"""Lessons for Cheat."""

from cardhall.games.cheat.rules import State
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import Hands, Rank, cards


def hands(*held: str) -> Hands:
    return tuple(map(cards, held))


LESSONS = (
    Lesson(
        "Tell the truth, then lie",
        seats=3,
        state=State(hands("AC AH 7D 9S KD", "2C 5D 8H 10C JS", "3D 3S 6C 8S QH")),
        steps=[
            Step.ask(
                "The first rank is aces. Pick both of yours, and claim them.",
                "lay:AC,AH",
                otherwise="You have two real aces, so there is no need to lie yet. Lay both.",
            ),
            Step.watch("The rank goes up each turn: twos, then threes.", "lay:2C lay:3D,3S"),
            Step.ask(
                "You need fours, and have none. You can't pass! "
                "Pick one card, and say it is a four.",
                "lay:7D lay:9S lay:KD",
                otherwise="A big claim is more likely to be called. Lie with just one card.",
            ),
        ],
        closing="Nobody saw what you laid. The first player with no cards left wins.",
    ),
    Lesson(
        "Catch a cheat",
        seats=3,
        state=State(
            hands("2D 7C 7D 7S JH", "4C 9D 10S QC KH", "3H 5S 6D 8C AS"),
            to_play=1,
            pile=cards("4D 5C 6H"),
            last=Rank.SIX,
        ),
        steps=[
            Step.watch("Robin has to play sevens. Count the sevens in your own hand.", "lay:4C,9D"),
            Step.ask("You hold three sevens, so Robin can't have two. Press Cheat!", "cheat"),
        ],
        closing="A liar who is caught picks up the pile. "
        "But if the claim was true, the caller does.",
    ),
)
