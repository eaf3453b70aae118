"""Cheat, or I Doubt It."""

from cardhall.games.cheat.lessons import LESSONS
from cardhall.games.cheat.rules import Cheat

GAME = Cheat(lessons=LESSONS)
