"""Who is looking at a table. It lives outside the log, and lapses unless it is renewed."""

from collections.abc import Callable
from dataclasses import dataclass

from cardhall.platform.tables.clock import Clock, Timer

LASTS = 10.0  # Seconds for which a poll, or another server's report, counts.
MOST_PAGES = 256  # For each person, so that watchers cannot crowd out a seat.
WATCHER = 0  # In place of a person's number.


@dataclass(slots=True)
class _Page:
    """One open page. It counts while it has a stream, or has polled lately."""

    streams: int = 0  # A page can reconnect before its old stream is seen to close.
    hidden: bool = True
    poll: Timer | None = None


class Presence:
    """Counts the people and watchers who are looking, through this server and through others."""

    def __init__(
        self, clock: Clock, on_change: Callable[[bool], None], on_return: Callable[[int], None]
    ) -> None:
        """`on_change` is told if the change was at this server. `on_return` is told who is back."""
        self.looking: frozenset[int] = frozenset()
        self.watchers = 0
        self.looking_here: frozenset[int] = frozenset()
        self.watching_here: frozenset[str] = frozenset()
        self._clock = clock
        self._on_change = on_change
        self._on_return = on_return
        self._pages: dict[tuple[int, str], _Page] = {}
        self._servers: dict[str, tuple[frozenset[int], frozenset[str], Timer]] = {}

    @property
    def anyone_here(self) -> bool:
        return bool(self.looking_here or self.watching_here)

    def opened(self, person: int, page_id: str, hidden: bool) -> None:
        page = self._pages.setdefault((person, page_id), _Page())
        page.streams += 1
        self._show(person, page, hidden)

    def closed(self, person: int, page_id: str) -> None:
        if page := self._pages.get((person, page_id)):
            page.streams -= 1
            self._count()

    def polled(self, person: int, page_id: str, hidden: bool) -> None:
        if (person, page_id) not in self._pages and self._pages_of(person) >= MOST_PAGES:
            return
        page = self._pages.setdefault((person, page_id), _Page())

        def lapse() -> None:
            page.poll = None
            self._count()

        if page.poll:
            page.poll.cancel()
        page.poll = self._clock.call_later(LASTS, lapse)
        self._show(person, page, hidden, routine=True)

    def reported(self, person: int, page_id: str, hidden: bool) -> None:
        if page := self._pages.get((person, page_id)):
            self._show(person, page, hidden)

    def reported_by(self, server: str, looking: frozenset[int], watching: frozenset[str]) -> None:
        if known := self._servers.pop(server, None):
            known[2].cancel()
        if looking or watching:
            nobody = frozenset[int](), frozenset[str]()
            lapse = self._clock.call_later(LASTS, lambda: self.reported_by(server, *nobody))
            self._servers[server] = looking, watching, lapse
        self._count()

    def forget_watchers(self) -> None:
        self._pages = {key: page for key, page in self._pages.items() if key[0] != WATCHER}
        self._count()

    def close(self) -> None:
        """Let go of the callbacks, and so of the table that they belong to."""
        self._on_change = self._on_return = lambda _: None

    def _pages_of(self, person: int) -> int:
        return sum(who == person for who, _ in self._pages)

    def _show(self, person: int, page: _Page, hidden: bool, routine: bool = False) -> None:
        # A phone can fall asleep without saying so, and still seem visible when it wakes.
        returned, page.hidden = not hidden and (page.hidden or not routine), hidden
        self._count()
        if returned:
            self._on_return(person)

    def _count(self) -> None:
        self._pages = {key: page for key, page in self._pages.items() if page.streams or page.poll}
        pages, others = self._pages.items(), self._servers.values()
        looking = frozenset(who for (who, _), page in pages if who != WATCHER and not page.hidden)
        watching = frozenset(page_id for who, page_id in self._pages if who == WATCHER)
        here = (looking, watching) != (self.looking_here, self.watching_here)
        self.looking_here, self.watching_here = looking, watching
        before = self.looking, self.watchers
        self.looking = looking.union(*(each[0] for each in others))
        self.watchers = len(watching.union(*(each[1] for each in others)))
        if here or before != (self.looking, self.watchers):
            self._on_change(here)
