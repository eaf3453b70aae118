"""Gin Rummy."""

from cardhall.games.gin_rummy.lessons import LESSONS
from cardhall.games.gin_rummy.rules import GinRummy

GAME = GinRummy(lessons=LESSONS)
