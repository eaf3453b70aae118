"""Lessons for Spades. Your partner is Sage."""

from cardhall.games.spades.state import RANKING, State
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import Tricks, cards


def tricks(*hands: str, to_play: int = 0, takers: tuple[int, ...] = ()) -> Tricks:
    held = tuple(RANKING.sort(cards(hand)) for hand in hands)
    return Tricks(held, to_play, RANKING, takers=takers)


LESSONS = (
    Lesson(
        "Make a bid",
        seats=4,
        state=State(
            tricks(
                "3C 6C 9C AC 2D 5D 7D 3H 6H 8H 4S KS AS",
                "2C 7C JC 3D 8D JD KD 2H 9H QH 2S 5S QS",
                "4C 8C QC 4D 9D AD 5H 10H KH 3S 6S JS KC",
                "5C 10C 6D 10D QD 4H 7H JH AH 7S 8S 9S 10S",
            )
        ),
        steps=[
            Step.ask(
                "A trick is one card from each player. "
                "Your two aces and the king of spades should each win one. Bid 3.",
                "bid:3",
                otherwise="Count only cards that are likely to win: "
                "two aces and the king of spades. That makes 3.",
            ),
            Step.watch(
                "Everybody bids once. Sage, across the table, is your partner.", "bid:2 bid:3 bid:3"
            ),
            Step.ask(
                "You and Sage need 6 tricks between you. Start with your ace of clubs.",
                "AC",
                otherwise="The highest card of the first suit wins. Play the ace.",
            ),
            Step.watch("The others must play clubs too.", "2C 4C 5C"),
        ],
        closing="One trick down, five to go. Six tricks score 60 points, but five would lose 60.",
    ),
    Lesson(
        "Trump it, or leave it",
        seats=4,
        state=State(
            tricks(
                "4D 7D 3S 9S",
                "KC 6C 2H 4H",
                "5C AH 9D JD",
                "AC 8C 6H 9H",
                to_play=1,
                takers=(0, 1, 2, 3, 0, 1, 2, 3, 1),
            ),
            bids=(3, 3, 3, 2),
        ),
        steps=[
            Step.watch("Robin starts with a club, and Kit's ace is winning.", "KC 5C AC"),
            Step.ask(
                "You have no clubs. Any spade beats every other suit, so use your lowest.",
                "3S",
                otherwise="A diamond can't win a trick of clubs. Play a spade.",
                mistakes={"9S": "That wins, but so does the three. Save the nine for later."},
            ),
            Step.ask(
                "You won, so you start the next trick. Play a diamond.",
                "4D 7D",
                otherwise="Keep your last spade for a trick that you need. Play a diamond.",
            ),
            Step.watch("Your partner's jack is the highest diamond.", "2H JD 6H"),
        ],
        closing="Your side has its six tricks. Each extra one is a bag, and ten bags cost 100.",
    ),
    Lesson(
        "Look after a nil",
        seats=4,
        state=State(
            tricks(
                "3H KH 8C",
                "4H 6C 9C",
                "9H 2C 3C",
                "6H JC 5D",
                to_play=1,
                takers=(0, 1, 0, 3, 0, 1, 0, 3, 1, 1),
            ),
            bids=(4, 4, 0, 3),
        ),
        steps=[
            Step.watch("Your partner Sage bid nil: no tricks at all, for 100 points.", "4H 9H 6H"),
            Step.ask(
                "Sage had to play the nine, and it is winning. Save the nil!",
                "KH",
                otherwise="Sage takes the trick, and your side loses 100. Beat the nine.",
            ),
        ],
        closing="When your partner bids nil, play high cards so that theirs can lose.",
    ),
)
