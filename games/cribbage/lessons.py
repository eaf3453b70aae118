"""Lessons for Cribbage."""

from cardhall.games.cribbage.state import State
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import cards

PLAYING = cards("3D 6S 7C 8H"), cards("4C 7D 9S KH")

LESSONS = (
    Lesson(
        "Keep your best four",
        seats=2,
        state=State(
            (cards("2C 5D 5S 9H JC KH"), cards("3H 4D 8C QS")),
            (0, 0),
            dealer=1,
            pack=cards("AD 6C 10D"),
            crib=cards("AC 7S"),
        ),
        steps=[
            Step.ask(
                "Cards that add up to 15 score 2, and court cards count 10. "
                "Keep your fives, jack and king. Give away the other two.",
                "crib:2C,9H",
                otherwise="Each five makes 15 with the jack and with the king. "
                "Give away the two and the nine.",
            ),
        ],
        closing="The ten that was cut joins your hand. Six fifteens and a pair will score you 14.",
    ),
    Lesson(
        "Peg some points",
        seats=2,
        state=State(
            PLAYING,
            (0, 0),
            dealer=0,
            pack=cards("AD 6C QD"),
            stage="play",
            to_play=1,
            crib=cards("AC 2S 10H KS"),
            kept=PLAYING,
        ),
        steps=[
            Step.watch("You take turns to play a card, adding them up as you go.", "7D"),
            Step.ask(
                "The count is 7. Make it exactly 15, for 2 points.",
                "8H",
                otherwise="Seven and eight make 15. Play the eight.",
                mistakes={"7C": "A pair scores 2 as well! But for now, make 15 with the eight."},
            ),
            Step.watch("Three ranks in a row are a run, and score 3.", "9S"),
            Step.ask(
                "A run can be in any order. Make it a run of four.",
                "6S",
                otherwise="The six joins the seven, eight and nine, for 4 points.",
                mistakes={"7C": "That makes 31 and a run of three. Good! But try the six, too."},
            ),
        ],
        closing="The count can't pass 31, so Robin is stuck, "
        "and you score 1 more for the last card.",
    ),
)
