"""Lessons for Durak. Hearts are trumps."""

from cardhall.games.durak.state import State
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import Ranking, Suit, cards

RANKING = Ranking(Suit.HEARTS)


def position(mine: str, theirs: str, attacker: int) -> State:
    hands = RANKING.sort(cards(mine)), RANKING.sort(cards(theirs))
    return State(hands, RANKING, cards("10H AC 6D KS QD AS"), attacker, 1 - attacker)


LESSONS = (
    Lesson(
        "Defend yourself",
        seats=2,
        state=position("9C KC 7D 6S 7H QH", "8C 9S JD 10S JC KH", attacker=1),
        steps=[
            Step.watch("Robin attacks you with a card.", "8C"),
            Step.ask(
                "Beat it with a higher club. Use the lowest that will do.",
                "9C",
                otherwise="That works, but the nine is enough. Save your strong cards.",
                mistakes={"take": "Picking up gives you more cards, and you want none. Beat it."},
            ),
            Step.watch(
                "Now Robin may throw in any eight or nine, since those are on the table.", "9S"
            ),
            Step.ask(
                "You have no higher spade. "
                "Hearts are trumps, and beat any other suit. Use a low one.",
                "7H",
                otherwise="Your lowest trump is enough. Play the seven of hearts.",
            ),
            Step.watch("Robin has nothing more that matches.", "pass"),
        ],
        closing="You beat every card, so they leave the game. You fill your hand, and attack next.",
    ),
    Lesson(
        "Pile it on",
        seats=2,
        state=position("7C 7D 7S JC AD KH", "6C 8D 9S 10S JD QS", attacker=0),
        steps=[
            Step.ask(
                "Attack with a low rank that you have several of. Try the seven of clubs.",
                "7C",
                otherwise="Start with the seven of clubs.",
            ),
            Step.watch("Robin has no higher club and no trump, and gives up.", "take"),
            Step.ask(
                "Before Robin picks up, you can throw in more sevens. Get rid of one.",
                "7D 7S",
                otherwise="This is a free chance to lose a weak card. Throw in a seven.",
            ),
            Step.ask("And the other.", "7D 7S", otherwise="Throw in your last seven too."),
            Step.ask("You have no more. Pass, and Robin picks them all up.", "pass"),
        ],
        closing="A player who picks up also misses their attack. The last one with cards loses.",
    ),
)
