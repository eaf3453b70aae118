"""A lesson for Beggar-my-neighbour. A stack's top card is last."""

from cardhall.games.beggar_my_neighbour.rules import State
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import cards

LESSONS = (
    Lesson(
        "Pay and be paid",
        seats=2,
        state=State((cards("7D 3S JH 5S 9C 4H 6D"), cards("8H 10S 2C KD QS"))),
        steps=[
            Step.ask("You and Robin take turns to turn a card onto the pile. Press Turn.", "turn"),
            Step.watch("A number card does nothing. Now Robin turns.", "turn"),
            Step.ask(
                "A queen! A jack makes you pay one card, a queen two, "
                "a king three, an ace four. Turn to pay.",
                "turn",
            ),
            Step.ask("That is one. Pay the second.", "turn"),
            Step.watch(
                "You paid with number cards, so Robin takes the pile and starts another.", "turn"
            ),
            Step.ask("A king, so you owe three. Start paying.", "turn"),
            Step.ask("Two to go, unless you turn a jack, queen, king or ace of your own.", "turn"),
            Step.watch("A jack! You stop paying, and now Robin owes you one card.", "turn"),
        ],
        closing="You win the pile, with Robin's king in it. "
        "Whoever runs out of cards loses the game.",
    ),
)
