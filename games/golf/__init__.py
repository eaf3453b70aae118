"""Six-card Golf."""

from cardhall.games.golf.lessons import LESSONS
from cardhall.games.golf.rules import Golf

GAME = Golf(lessons=LESSONS)
