"""Lessons for Texas Hold'em. Robin has the button."""

from cardhall.games.holdem.state import State
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import cards


def after_the_flop(mine: str, theirs: str, board: str) -> State:
    return State(
        (cards(mine), cards(theirs)),
        purses=(96, 96),
        paid=(4, 4),
        bets=(0, 0),
        acted_at=(None, None),
        pack=cards("3S 6H 2D 10S"),
        button=1,
        board=cards(board),
    )


LESSONS = (
    Lesson(
        "Bet a good hand",
        seats=2,
        state=after_the_flop("KH KS", "QC JC", "KD QH 4C"),
        steps=[
            Step.ask(
                "The cards on the table are everybody's, so you have three kings. Bet from 4 to 8.",
                "raise:4 raise:5 raise:6 raise:7 raise:8",
                otherwise="Bet about the size of the pot, or half of it. "
                "Then a worse hand may pay you.",
                mistakes={
                    "check": "Checking costs nothing, but wins nothing more. Bet your kings."
                },
            ),
            Step.watch("To stay in, Robin has to match your bet. That is a call.", "call"),
        ],
        closing="The pot has grown, and it is probably yours. Betting follows each new card.",
    ),
    Lesson(
        "Know when to fold",
        seats=2,
        state=after_the_flop("7C 2H", "AD QS", "AC QH 9S"),
        steps=[
            Step.ask(
                "Your cards match nothing on the table. Check, which passes the turn for free.",
                "check",
                otherwise="That is a bluff, and it might work. But for now, check.",
            ),
            Step.watch("Robin bets.", "raise:10"),
            Step.ask(
                "Staying in costs 10, and almost any hand beats yours. Fold.",
                "fold",
                otherwise="That puts good chips after bad. "
                "Fold, and lose only the 4 that you put in.",
            ),
        ],
        closing="Good players fold most hands, and save their chips for the strong ones.",
    ),
)
