"""The built-in games. Nothing imports them: they arrive by entry point, like any plugin."""

# No plugin may have one of these ids. Never add to it: a host's plugin may already have the id of
# any later game, and keeps it.
RESERVED_IDS = (
    "beggar-my-neighbour",
    "crazy-eights",
    "earl-of-coventry",
    "fan-tan",
    "hearts",
    "jig",
    "michigan",
    "nain-jaune",
    "newmarket",
    "pope-joan",
    "slapjack",
    "snap",
    "snap-single",
    "snorem",
    "snorum",
)
