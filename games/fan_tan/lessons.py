"""A lesson for Fan Tan, late in a deal."""

from cardhall.games.fan_tan.rules import State
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import PACK, Chips, cards

HANDS = (cards("AH 3H 10S"), cards("2H JS KS"), cards("AC KD QS"))
LAID = tuple(card for card in PACK if not any(card in hand for hand in HANDS))
CHIPS = Chips.fresh(3, ["pot"]).stake_all({"pot": 1}).stake(1, {"pot": 2}).stake(2, {"pot": 2})

LESSONS = (
    Lesson(
        "Open your way, block theirs",
        seats=3,
        state=State(CHIPS, (0, 0, 0), HANDS, to_play=0, laid=LAID),
        steps=[
            Step.ask(
                "Each suit grows up and down from its seven. Two of your cards fit. "
                "Play the one that brings a row nearer to your ace.",
                "3H",
                mistakes={
                    "10S": "That lets the others play their high spades. Your ace of hearts "
                    "needs the three and the two to go first."
                },
            ),
            Step.watch("One card each. If you have a card that fits, you must play.", "2H AC"),
            Step.ask(
                "Now both of your cards fit. Hold back the one that the others are waiting for.",
                "AH",
                mistakes={
                    "10S": "That frees the jack, queen and king of spades. Nobody is waiting for "
                    "your ace, so play it first."
                },
            ),
            Step.watch(
                "Robin can't play until your ten is down, and must pay a chip to pass.", "pass KD"
            ),
            Step.ask("Play your last card.", "10S"),
        ],
        closing="You ran out first, so you win the pot, and a chip for each card that the others "
        "still hold.",
    ),
)
