"""Lessons for Snorum and Jig. Each is late in a game, and every card not in a hand has gone."""

from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import Runs, cards

LOST_LEAD = "Robin has the next hearts, and will run out of cards first. Play a spade."

SNORUM = (
    Lesson(
        "Follow a run",
        seats=2,
        state=Runs((cards("8C 2H 5H 6S"), cards("9D AH 3H 4H 7S")), to_play=1),
        steps=[
            Step.watch("Robin starts a run with any card, and calls Snip.", "AH"),
            Step.ask(
                "A run goes up one suit, card by card. After the ace comes your two of hearts.",
                "2H",
            ),
            Step.watch("Snap! Whoever has the next card plays it, even twice in a row.", "3H 4H"),
            Step.ask("Snorum, High cockalorum… Now finish the run with your five.", "5H"),
        ],
        closing="Jingo! The fifth card ends a run, and its player starts the next. "
        "The first to run out of cards wins.",
    ),
    Lesson(
        "A run that dies early",
        seats=2,
        state=Runs((cards("QC 7D 9H 6S"), cards("JC KC 6D 8H 7S")), to_play=1),
        steps=[
            Step.watch("Not every run gets to five cards. Robin starts high up.", "JC"),
            Step.ask("Follow the jack with your queen of clubs.", "QC"),
            Step.watch("Robin has the king, and nothing comes after a king.", "KC"),
            Step.watch("That stopped the run, so Robin calls Jingo and starts again.", "6D"),
            Step.ask("The eight of diamonds was played long ago. Play your seven, and see.", "7D"),
        ],
        closing="Jingo! A run stops at a king, or when the next card has gone. "
        "You stopped this one, so you would start the next.",
    ),
    Lesson(
        "Choose a lead",
        seats=2,
        state=Runs((cards("6H QS KS"), cards("7H 8H")), to_play=0),
        steps=[
            Step.ask(
                "You lead: start a run with any card. Pick a run that you can stop yourself, "
                "so that you lead again.",
                "QS KS",
                mistakes={"6H": LOST_LEAD},
            ),
            Step.ask(
                "Robin can't follow these spades. Play your other one.",
                "QS KS",
                mistakes={"6H": LOST_LEAD},
            ),
            Step.ask("You stopped the run, so you lead again. Play your last card.", "6H"),
        ],
        closing="You win, and Robin never got a turn! First play the runs that you can stop. "
        "Save the risky card for last.",
    ),
)

JIG = (
    Lesson(
        "Be the fourth card",
        seats=3,
        state=Runs((cards("5D 8D 6S"), cards("6D 9D"), cards("7D 7S 8S")), to_play=0),
        steps=[
            Step.ask(
                "A run goes up one suit for four cards, and whoever ends it starts the next. "
                "Start a run that you will end.",
                "5D",
                mistakes={
                    "8D": "Robin's nine takes over. Count from your five: five, six, seven, "
                    "eight. Your eight would be the fourth card.",
                    "6S": "You have no more spades, so somebody else ends this run. "
                    "Count four cards up from your five of diamonds.",
                },
            ),
            Step.watch("Snip! Whoever has the next card must play it.", "6D 7D"),
            Step.ask("Snap, Snorum… Play your eight to end the run.", "8D"),
            Step.ask("Jig! Robin's nine has to wait, and you start again. Play your six.", "6S"),
        ],
        closing="You ran out of cards first, so you win. Look for two cards of one suit that "
        "could start and end a run.",
    ),
)
