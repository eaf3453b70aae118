"""Canasta."""

from cardhall.games.canasta.lessons import LESSONS
from cardhall.games.canasta.rules import Canasta

GAME = Canasta(lessons=LESSONS)
