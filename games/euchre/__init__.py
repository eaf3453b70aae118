"""Euchre."""

from cardhall.games.euchre.lessons import LESSONS
from cardhall.games.euchre.rules import Euchre

GAME = Euchre(lessons=LESSONS)
