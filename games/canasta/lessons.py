"""Lessons for Canasta. Your partner is Sage."""

from cardhall.games.canasta.melds import in_order
from cardhall.games.canasta.state import State
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import Hands, cards

STOCK = cards("6D 10D 4D 7D JD 8D 5D 9C")
OTHERS = ("4H 5S 6H 8S 10H JS AD", "4S 6S 7H 9S 10S JH AC", "5H 6C 7S 8H 10C JC AH")


def hands(*held: str) -> Hands:
    return tuple(in_order(cards(hand)) for hand in held)


LESSONS = (
    Lesson(
        "The first meld",
        seats=4,
        state=State(hands("4C 7C 9D 9H KC KD KH QS QH 2C 5C", *OTHERS), STOCK, cards("8C")),
        steps=[
            Step.ask("Each turn starts with a card. Draw from the stock.", "draw"),
            Step.ask(
                "A meld is three or more of a rank. Pick your three kings, then Meld.",
                "meld:KC,KD,KH",
                otherwise="Start with just the three kings.",
            ),
            Step.ask(
                "That is 30, and your first melds must count 50. "
                "A two is wild: meld it with your two queens.",
                "meld:QH,QS,2C",
                otherwise="Pick both queens and the two, then Meld.",
            ),
            Step.ask(
                "That makes 70. Now end your turn: discard a card that has no partner.",
                "discard:4C discard:5C discard:7C",
                otherwise="Keep pairs, since they can become melds. Discard a card on its own.",
            ),
        ],
        closing="Your side has melded. From now on you and Sage can both add to these melds.",
    ),
    Lesson(
        "Take the pile",
        seats=4,
        state=State(
            hands("4C 7C 9D 9H KS JK", *OTHERS),
            STOCK,
            cards("QD KS 5C 9C"),
            melds=(hands("KC KC KD KH"), ()),
        ),
        steps=[
            Step.ask(
                "Meld the top card, and the whole pile is yours. "
                "Pick your two nines, then Take the pile.",
                "take:9D,9H",
                otherwise="The pile has a king that you need. "
                "Pick just your two nines, then Take the pile.",
            ),
            Step.ask(
                "Seven cards make a canasta. "
                "Pick both kings and the joker, and add them to your kings.",
                "add-K:KS,KS,JK",
                otherwise="Your side has four kings. Add two more and the joker, all at once.",
            ),
        ],
        closing="A canasta scores 300, or 500 with no wild cards. Your side needs one to go out.",
    ),
)
