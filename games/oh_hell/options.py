"""The house rules of Oh Hell."""

from cardhall.platform.api import Option

CARDS = Option.number(
    "cards",
    "Largest hand",
    default=10,
    most=17,
    most_at={seats: 51 // seats for seats in range(4, 8)},  # One card is left over for trumps.
    help="Fewer cards make a shorter game.",
)
ORDER = Option.choice(
    "order",
    "Hand sizes",
    {"both": "Down to one, then back up", "down": "Down to one card", "up": "Up from one card"},
)
HOOK = Option.switch(
    "hook", "The hook", default=True, help="The dealer may not make the bids add up to the tricks."
)
SCORING = Option.choice(
    "scoring",
    "A missed bid scores",
    {"tricks": "1 for each trick", "exact": "Nothing", "penalty": "−1 for each trick off"},
)
