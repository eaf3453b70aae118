"""Cribbage."""

from cardhall.games.cribbage.lessons import LESSONS
from cardhall.games.cribbage.rules import Cribbage

GAME = Cribbage(lessons=LESSONS)
