"""The house rules of Canasta."""

from cardhall.platform.api import Option

TARGET = Option.number(
    "target", "Play to", default=5000, help="The game ends when a side has this many points."
)
TWO_CANASTAS = Option.switch(
    "two_canastas", "Two canastas to go out", help="Two players always need two."
)
DRAW_TWO = Option.switch("draw_two", "Draw two cards", help="Two players always draw two.")
ALWAYS_FROZEN = Option.switch(
    "always_frozen", "The pile is always frozen", help="Taking it needs a pair with no wild card."
)
