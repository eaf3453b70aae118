"""Lessons for Hearts. In those that start late in a deal, every card not in a hand has gone."""

from itertools import combinations

from cardhall.games.hearts.state import State
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import PACK, Hands, Tricks, cards


def hands(*held: str) -> Hands:
    return tuple(map(cards, held))


def late(held: Hands, to_play: int, points: tuple[int, ...]) -> State:
    gone = tuple(card for card in PACK if not any(card in hand for hand in held))
    return State(Tricks(held, to_play, gone=gone), points=points)


TO_PASS = State(
    Tricks(
        hands(
            "3C 6C 9C 2D 5D 7D 3H 4H 6H 8H QS KS AS",
            "2C 7C JC 3D 8D JD 2H 9H 2S 5S",
            "4C 8C QC 4D 9D QD 5H 10H 3S 6S",
            "5C 10C 6D 10D 7H JH 4S 7S 8S 9S",
        )
    ),
    direction=1,
    passed=hands("", "KC KD QH", "AD KH JS", "AC AH 10S"),
)
KEPT_THE_QUEEN = {
    f"pass:{','.join(three)}": "You kept the queen of spades, with no low spade to play instead. "
    "She could cost you 13. Pass all three spades."
    for three in combinations(TO_PASS.tricks.hands[0], 3)
    if "QS" not in three
}

LESSONS = (
    Lesson(
        "Duck a trick",
        seats=4,
        state=late(
            hands("3C 9C 4D KD", "5C 8C 7D 3S", "6C JC 10D 5S", "2H 9H 7S 9S"), 1, (0, 6, 5, 13)
        ),
        steps=[
            Step.watch(
                "A trick is one card from each player. Robin starts this one with a diamond.",
                "7D 10D",
            ),
            Step.watch(
                "You must play the same suit if you can. Kit has no diamonds, and plays a heart.",
                "9H",
            ),
            Step.ask(
                "The highest diamond takes the trick, and each heart in it costs a point. "
                "Play a diamond that loses.",
                "4D",
                otherwise="Your king is the highest diamond, so you took the heart. "
                "Points are bad here: play lower than the ten.",
            ),
            Step.watch("Sage took the trick and the point, and so starts the next trick.", "JC 2H"),
            Step.ask(
                "Both your clubs lose to the jack. "
                "Get rid of the one that might win a trick later.",
                "9C",
                otherwise="That loses the trick too, but leaves you the nine. "
                "Play your highest losing card, and save the low one.",
            ),
            Step.watch("Robin plays last.", "8C"),
        ],
        closing="Two tricks, and no points for you. When somebody reaches 100, "
        "the lowest score wins.",
    ),
    Lesson(
        "Lose the queen",
        seats=4,
        state=late(hands("5H AH QS", "6C 3H 4S", "KC 8H 7S", "9C 10H 9S"), 1, (2, 3, 0, 3)),
        steps=[
            Step.watch(
                "You hold the queen of spades, which costs 13 points. Robin starts with a club.",
                "6C KC 9C",
            ),
            Step.ask(
                "You have no clubs, so you may play anything, and it can't win. "
                "Throw away your worst card.",
                "QS",
                otherwise="That gives Sage one point, but you still hold the queen, "
                "and she costs 13. Get rid of her while you can.",
            ),
        ],
        closing="Sage takes 13 points. Running out of a suit is good: "
        "it lets you throw your worst cards on other people's tricks.",
    ),
    Lesson(
        "Pass three cards",
        seats=4,
        state=TO_PASS,
        steps=[
            Step.ask(
                "First, everybody passes three cards. The queen of spades costs 13, "
                "and higher spades can win her. Pick those three, then Pass.",
                "pass:QS,KS,AS",
                otherwise="The queen has gone, but a king or ace of spades could win her back. "
                "Pass all three spades.",
                mistakes=KEPT_THE_QUEEN,
            ),
            Step.watch(
                "Kit passed you three cards. The two of clubs always goes first.", "2C QC 10C"
            ),
            Step.ask(
                "Nobody may play points on the first trick, so it is safe to win. "
                "Use up your highest club.",
                "AC",
                otherwise="That is safe now, but your ace may win a trick full of hearts later. "
                "Play it while it costs nothing.",
            ),
        ],
        closing="A trick with no hearts and no queen of spades is free. "
        "Play your high cards early, and keep low ones for the end.",
    ),
)
