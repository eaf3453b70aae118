"""A lesson for Pope Joan, late in a deal."""

from cardhall.games.pope_joan.board import DRESSING
from cardhall.games.pope_joan.rules import State
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import Card, Chips, Runs, cards

TOO_SOON = {
    "9D": "The Pope wins chips, but Robin's ten takes over the run. Play your hearts first: "
    "nobody can follow a king, so you start again.",
    "5C": "That wins nothing, and Robin's six takes over the run. Play your high hearts while "
    "you can.",
}

LESSONS = (
    Lesson(
        "Win from the board",
        seats=3,
        state=State(
            Chips.fresh(3, DRESSING).stake(2, DRESSING),
            Runs((cards("5C 9D QH KH"), cards("6C 7C 10D 3S"), cards("8C JD 4S 5S")), to_play=0),
            dead=cards("2C 9C QC 3D 6D QD AH 7H 9H JH 2S 6S 9S QS"),
            turned=Card("4H"),
        ),
        steps=[
            Step.ask(
                "Hearts are trumps, so high hearts win chips. A run goes up one suit. "
                "Start with a card that wins chips and keeps your turn.",
                "QH KH",
                mistakes=TOO_SOON,
            ),
            Step.ask(
                "Chips for you! Play your other heart. The king and queen together also win "
                "the Matrimony pot.",
                "QH KH",
                mistakes=TOO_SOON,
            ),
            Step.ask(
                "The run has stopped, so you start again. The biggest prize is for the Pope: "
                "the nine of diamonds.",
                "9D",
                mistakes={
                    "5C": "The pack has no eight of diamonds, so no run ever reaches the Pope. "
                    "You have to start a run with it."
                },
            ),
        ],
        closing="Four pots from three cards! Play your winning cards early, because the deal "
        "ends when anybody runs out.",
    ),
)
