"""Spades."""

from cardhall.games.spades.lessons import LESSONS
from cardhall.games.spades.rules import Spades

GAME = Spades(lessons=LESSONS)
