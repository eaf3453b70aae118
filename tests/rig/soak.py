"""The long tests: a seeded sample in the usual run, and all of them under `make soak`."""

import os
from random import Random

SOAKING = os.environ.get("CARDHALL_SOAK") == "1"


def count(usual, soak):
    return soak if SOAKING else usual


def sample(name, cases, size, always=()):
    """`size` of the cases besides those `always` run. Each `name` draws a different few."""
    rest = [case for case in cases if case not in always]
    few = Random(name).sample(rest, min(size, len(rest)))
    return count([case for case in cases if case in always or case in few], list(cases))


def drawn(name):
    """Whether a test that is marked `long` runs. About one in eight does."""
    return SOAKING or Random(f"long {name}").random() < 0.125
