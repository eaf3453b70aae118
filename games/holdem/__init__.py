"""Texas Hold'em."""

from cardhall.games.holdem.lessons import LESSONS
from cardhall.games.holdem.rules import Holdem

GAME = Holdem(lessons=LESSONS)
