"""A lesson for Nain Jaune, late in a deal."""

from cardhall.games.nain_jaune.rules import BOXES, STAKES, State
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import Chips, cards

LESSONS = (
    Lesson(
        "Catch the Yellow Dwarf",
        seats=3,
        state=State(
            Chips.fresh(3, BOXES).stake_all(STAKES),
            hands=(cards("5C 6S 7C 7D"), cards("4H 8C 10D KH"), cards("2S 9H JC")),
            dead=cards("AD 3S 4C 6H 9S JH QS"),
            to_play=1,
            have_played=frozenset(range(3)),
        ),
        steps=[
            Step.watch(
                "Robin starts a run. Each card must be one higher than the last, and suits "
                "don't matter.",
                "4H",
            ),
            Step.ask("Robin and Sage have no five, so it comes to you. Play yours.", "5C"),
            Step.ask("Keep going for as long as you have the next number. Play your six.", "6S"),
            Step.ask(
                "Either seven fits, but only one is pictured on a box of chips. Play that one.",
                "7D",
                mistakes={
                    "7C": "That seven wins nothing. The seven of diamonds wins its box, and if "
                    "you are left holding it, you pay instead."
                },
            ),
        ],
        closing="That is the Yellow Dwarf, and its 15 chips are yours! Play the pictured cards "
        "before anybody runs out.",
    ),
)
