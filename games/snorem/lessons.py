"""Lessons for Snorem and Earl of Coventry. Each is late in a game, with a few ranks left."""

from cardhall.games.snorem.rules import State
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import cards

SNOREM = (
    Lesson(
        "Play the fourth of a kind",
        seats=3,
        state=State((cards("4H 9C 9S"), cards("4C 4D 9D"), cards("4S 9H")), to_play=0),
        steps=[
            Step.ask(
                "Start with any card, and the others match its number. Whoever plays the fourth "
                "starts next. Try a number you have two of.",
                "9C 9S",
                mistakes={
                    "4H": "That was your only four, so somebody else plays the last one and "
                    "starts next. You have two nines."
                },
            ),
            Step.watch("Going round the table, everybody with a nine must play it.", "9D 9H"),
            Step.ask("Snip, Snap… It has come back to you. Play the fourth nine.", "9C 9S"),
            Step.ask("Snorem! Now you start again. Play your last card.", "4H"),
        ],
        closing="You ran out of cards first, so you win. Starting with a number you have two of "
        "brings the turn back to you.",
    ),
)

EARL_OF_COVENTRY = (
    Lesson(
        "Finish the rhyme",
        seats=3,
        state=State((cards("3D 7C 7H KH KS"), cards("3C 3H 7D KC"), cards("3S 7S KD")), to_play=1),
        steps=[
            Step.watch(
                "Robin starts with a king, and Sage matches it. Each king gets a line of a rhyme.",
                "KC KD",
            ),
            Step.ask("You have kings too, so you must match. Play either one.", "KH KS"),
            Step.ask("“There's the best of all the three.” Now play the last king.", "KH KS"),
            Step.ask(
                "“And there's the Earl of Coventry!” You finished, so you start next. "
                "Pick a number that will come back to you.",
                "7C 7H",
                mistakes={
                    "3D": "That was your only three, so somebody else will finish the rhyme. "
                    "You have two sevens."
                },
            ),
        ],
        closing="Your other seven will finish this rhyme too. The first to run out of cards wins.",
    ),
)
