"""Durak, the throw-in game."""

from cardhall.games.durak.lessons import LESSONS
from cardhall.games.durak.rules import Durak

GAME = Durak(lessons=LESSONS)
