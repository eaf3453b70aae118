"""Lessons for Newmarket and Michigan. In each, the learner has just stopped a run of clubs."""

from cardhall.games.newmarket.state import HORSES, State
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import Chips, Runs, cards

ON_EACH: dict[str, int] = dict.fromkeys(HORSES, 1)
DEAD = cards("2C 9C KC 3D 8D KD 2H 9H JH AH 4S 7S QS")


def after_clubs(*hands: str) -> Runs:
    return Runs(tuple(map(cards, hands)), to_play=0, run=cards("7C 8C"), by=(2, 0))


NEWMARKET = (
    Lesson(
        "Bring a horse home",
        seats=3,
        state=State(
            Chips.fresh(3, [*HORSES, "kitty"])
            .stake_all({"kitty": 1})
            .stake(0, {"QD": 1})
            .stake(1, {"QD": 1})
            .stake(2, {"KC": 1}),
            after_clubs("10D QD 4H 9S", "QC JD 5H 8H", "JC 6H 7H 10S"),
            dead=DEAD,
            leads=cards("10D 4H"),
        ),
        steps=[
            Step.ask(
                "Your queen of diamonds can win chips. A run goes up one suit, card by card. "
                "Start a run that will reach her.",
                "10D",
                mistakes={
                    "4H": "A run of hearts can't reach your queen, and the deal may end before you "
                    "play her. Start with your lowest diamond."
                },
            ),
            Step.watch("Whoever has the next card must play it.", "JD"),
            Step.ask("Play your queen, and win the chips that were bet on her.", "QD"),
            Step.ask(
                "The king is in the dead hand, which nobody plays, so the run stops. "
                "That run was red, so start a black one.",
                "9S",
            ),
        ],
        closing="Always start with your lowest card of a suit, and aim for the cards that win "
        "chips. The first to run out of cards wins the kitty.",
    ),
)

MICHIGAN = (
    Lesson(
        "Win the boodle",
        seats=3,
        state=State(
            Chips.fresh(3, HORSES).stake_all(ON_EACH).stake(2, ON_EACH),
            after_clubs("5H 9S JS", "QC 6H 7H 10S", "JD QD 8H"),
            dead=DEAD,
            leads=cards("5H 9S"),
        ),
        steps=[
            Step.ask(
                "The four bonus cards win chips, and you hold one: the jack of spades. "
                "A run goes up one suit. Start one that reaches it.",
                "9S",
                mistakes={
                    "5H": "The others take over the hearts, and your jack may never be played. "
                    "Start with your lowest spade."
                },
            ),
            Step.watch("Whoever has the next card must play it.", "10S"),
            Step.ask("Play your jack, and take its chips.", "JS"),
            Step.ask(
                "The queen is in the dead hand, which nobody plays, so the run stops. "
                "Start again in another suit.",
                "5H",
            ),
        ],
        closing="You ran out first, so the others pay you a chip for each card that they hold.",
    ),
)
