"""The game being worked on, and the latest thing that went wrong with it."""

import logging
import secrets
import traceback
from pathlib import Path
from typing import Any

from cardhall.platform.rules.game import Game
from cardhall.web.dev.source import BuiltWrongly, Source

logger = logging.getLogger("cardhall")


class DevSession(logging.Handler):
    """Hears the site's log, which is where every fault in a game ends up."""

    def __init__(self, source: Source, seats: int | None) -> None:
        super().__init__(logging.ERROR)
        self.source = source
        self.seats = seats
        self.game: Game[Any] | None = None
        self.fault: dict[str, str] | None = None
        self.edition = ""  # The page reloads when this changes.

    def load(self) -> None:
        self.game, self.fault, self.edition = None, None, secrets.token_hex(8)
        try:
            self.game = self.source.load()
        except BuiltWrongly as error:
            logger.error("%s", error)
        except (Exception, SystemExit):
            logger.exception("The game cannot be imported.")

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        while isinstance(error, BaseExceptionGroup):  # As a stream wraps it.
            error = error.exceptions[0]
        ours = record.name == logger.name
        self.fault = {
            "title": record.getMessage() if ours else "The game cannot be shown.",
            "traceback": self._traceback(error) if error else "",
        }

    def frames_in_game(self, error: BaseException | None) -> list[int]:
        stack = traceback.extract_tb(error.__traceback__) if error else []
        files = [Path(frame.filename).resolve() for frame in stack]
        return [n for n, file in enumerate(files) if file.is_relative_to(self.source.path)]

    def _traceback(self, error: BaseException) -> str:
        """From the game's first frame on: the way there is Cardhall's business."""
        told = traceback.TracebackException.from_exception(error)
        theirs = self.frames_in_game(error)
        if theirs or isinstance(error, SyntaxError):
            del told.stack[: theirs[0] if theirs else None]
        return "".join(told.format())
