"""Oh Hell."""

from cardhall.games.oh_hell.lessons import LESSONS
from cardhall.games.oh_hell.rules import OhHell

GAME = OhHell(lessons=LESSONS)
