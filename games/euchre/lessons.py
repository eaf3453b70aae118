"""Lessons for Euchre. Your partner is Sage."""

from cardhall.games.euchre.state import State, ranking_for
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import Card, Suit, Tricks, cards


def tricks(*hands: str, trumps: Suit | None = None, to_play: int = 0) -> Tricks:
    ranking = ranking_for(trumps)
    return Tricks(tuple(ranking.sort(cards(hand)) for hand in hands), to_play, ranking)


LESSONS = (
    Lesson(
        "The two jacks",
        seats=4,
        state=State(
            tricks(
                "JD 9D 10C QS KS",
                "AH KD 9C 9S 10S",
                "9H AD QC KC AS",
                "QH 10D QD AC JS",
                trumps=Suit.HEARTS,
                to_play=1,
            ),
            Card("QH"),
            stage="play",
            maker=3,
        ),
        steps=[
            Step.watch(
                "Hearts are trumps, so they beat other suits. Robin plays the ace.", "AH 9H QH"
            ),
            Step.ask(
                "The two red jacks are the highest trumps. "
                "Your jack of diamonds counts as a heart. Play it.",
                "JD",
            ),
        ],
        closing="The jack of trumps is highest. "
        "Next is the other jack of its colour, and then the ace.",
    ),
    Lesson(
        "Order it up",
        seats=4,
        state=State(
            tricks(
                "JS AS KS AD 9H",
                "9C QH KH 10D QD",
                "10C QC AH 9D JH",
                "KC AC 10H KD JD",
                to_play=1,
            ),
            Card("10S"),
            dealer=0,
        ),
        steps=[
            Step.watch(
                "The turned card offers spades as trumps. The others don't want them.",
                "pass pass pass",
            ),
            Step.ask(
                "You have three high spades, and as dealer you get the turned card too. "
                "Pick it up.",
                "order",
                otherwise="With four trumps and an ace you should easily win three tricks. "
                "Pick it up.",
            ),
            Step.ask(
                "Now you have six cards. Discard your weakest.",
                "discard:9H",
                otherwise="Keep your trumps and your ace. The nine of hearts won't win anything.",
            ),
            Step.ask(
                "This hand could win all five tricks without help. "
                "That scores 4, not 2. Play alone.",
                "alone",
                otherwise="That is safe, but all five tricks would score only 2. "
                "Try playing alone.",
            ),
        ],
        closing="Choose trumps only if your side can win three tricks. "
        "If you fail, the others score 2.",
    ),
)
