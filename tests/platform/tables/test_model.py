"""Whatever happens at a table, in whatever order, the site agrees with a simple model of it."""

import asyncio
import itertools

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from cardhall.platform.api import Game, Move, Result, Zone
from rig import soak
from rig.players import refusal
from rig.waiting import until

SEATS, LENGTH, HOUR = 3, 12, 3600
seats, numbers = st.integers(0, SEATS - 1), st.integers(0, 99)


class Spelling(Game):
    """Each seat in turn adds a letter, and the status is the word so far."""

    id, name, blurb, seats = "spelling", "Spelling", "Add a letter.", (SEATS, SEATS)

    def deal(self, house):
        return ""

    def moves(self, state, seat):
        return [Move("a"), Move("b")] if len(state) < LENGTH and len(state) % SEATS == seat else []

    def play(self, state, seat, move, house):
        return state + move.id

    def layout(self, state):
        return [Zone.row("row", ())]

    def status(self, state, seat):
        return f"<{state}>"

    def result(self, state):
        return Result([0], [1, 0, 0]) if len(state) == LENGTH else None

    def computer(self, sight):
        return Move("b")


class Evening(RuleBasedStateMachine):
    """Runs in a thread of its own, and hands its requests to the site's loop."""

    def __init__(self, site, loop):
        super().__init__()
        self.site, self.loop, self.ids = site, loop, itertools.count()
        self.open_table()

    def wait(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result(60)

    def open_table(self):
        self.host = self.wait(self.site.open_table("spelling", SEATS))
        self.players, self.word, self.chat, self.covered = {0: self.host}, "", [], set()
        self.answered, self.used_at = [], self.site.clock.now()

    @property
    def phase(self):
        if len(self.players) < SEATS:
            return "waiting"
        return "playing" if len(self.word) < LENGTH else "over"

    @property
    def version(self):
        return 0 if self.phase == "waiting" else 1 + len(self.word)

    def seated(self, seat):
        return seat if seat in self.players else 0

    def post(self, seat, path, body, expected=200, changes=True):
        """Any command that is accepted also takes its seat back from a cover."""
        response = self.wait(self.players[seat].post(path, **body))
        assert response.status_code == expected, response.text
        if expected == 200:
            if changes or seat in self.covered:
                self.used_at = self.site.clock.now()
            self.covered.discard(seat)
            if changes and "id" in body:
                self.answered.append((seat, path, body, response.json()))
        return response.json()

    @rule(guests=st.lists(st.integers(1, SEATS - 1), min_size=1, max_size=4))
    def join(self, guests):
        for seat in guests:
            invite = self.host.invites[seat - 1]
            if seat in self.players:
                taken = self.wait(self.site.post(f"/api/invites/{invite['code']}"))
                assert refusal(taken) == (409, "seat-taken")
            else:
                self.players[seat] = self.wait(self.site.sit(invite))
                self.used_at = self.site.clock.now()

    @rule(letters=st.text("ab", min_size=1, max_size=3))
    def move_in_turn(self, letters):
        for letter in letters:
            self.move(len(self.word) % SEATS, letter, 0)

    @rule(seat=seats, letter=st.sampled_from("abz"), behind=st.integers(0, 1))
    def move(self, seat, letter, behind):
        seat, seen = self.seated(seat), max(self.version - behind, 0)
        due = self.phase == "playing" and seat == len(self.word) % SEATS
        legal = due and letter != "z" and not behind
        body = {"move": letter, "seen": seen, "id": str(next(self.ids))}
        answer = self.post(seat, "/moves", body, 200 if legal else 409)
        if legal:
            self.word += letter
            assert answer == {"version": self.version}

    @rule(seat=seats, text=st.text("xy<é🂡", min_size=1, max_size=5))
    def say(self, seat, text):
        self.post(self.seated(seat), "/chat", {"text": text, "id": str(next(self.ids))})
        self.chat.append((self.seated(seat), text))

    @rule(which=numbers)
    def resend(self, which):
        if self.answered:
            seat, path, body, answer = self.answered[which % len(self.answered)]
            assert self.post(seat, path, body, changes=False) == answer

    @rule(by=seats, seat=seats)
    def cover(self, by, seat):
        by, already = self.seated(by), seat in self.covered
        allowed = already or (self.phase == "playing" and by != seat)
        self.post(by, f"/seats/{seat}/cover", {}, 200 if allowed else 403, changes=not already)
        if allowed and not already:
            self.covered.add(seat)

    @rule(seat=seats)
    def look(self, seat):
        """Looking takes one's own seat back, and lets the other seats' covers play."""
        if (seat := self.seated(seat)) in self.covered:
            self.covered.remove(seat)
            self.used_at = self.site.clock.now()
        while self.phase == "playing" and len(self.word) % SEATS in self.covered:
            self.word += "b"

        async def nobody_is_present():
            return not any(each["present"] for each in (await self.host.snapshot())["seats"])

        async def watch():
            stream = await self.players[seat].stream()
            await stream.until(lambda seen: not seen["seats"][seat].get("covered"))
            await stream.until(
                lambda seen: seen["version"] == self.version, lambda: self.site.clock.advance(1)
            )
            await stream.close()
            await until(nobody_is_present)

        self.wait(watch())

    @rule()
    def restart(self):
        self.wait(self.site.restart())

    @rule(seconds=st.sampled_from([11, 61, 130, 23 * HOUR, 25 * HOUR]))
    def let_time_pass(self, seconds):
        async def advance():
            self.site.clock.advance(seconds)

        self.wait(advance())

    @invariant()
    def every_seat_sees_the_model(self):
        if self.site.clock.now() >= self.used_at + 48 * HOUR:
            assert refusal(self.wait(self.host.request("GET"))) == (404, "no-such-table")
            self.open_table()
        for seat, player in self.players.items():
            seen = self.wait(player.snapshot())
            assert (seen["you"], seen["phase"], seen["version"]) == (seat, self.phase, self.version)
            assert self.phase != "playing" or seen["status"] == f"<{self.word}>"
            assert {n for n, each in enumerate(seen["seats"]) if "covered" in each} == self.covered
            chat = [(line["seat"], line["text"]) for line in seen["lines"] if "name" in line]
            assert chat == self.chat


async def test_the_site_agrees_with_the_model(open_site):
    site, loop = await open_site(games=[Spelling()], rate_limits=False), asyncio.get_running_loop()
    runs = settings(
        max_examples=soak.count(4, 100),
        stateful_step_count=40,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    evening = seed(7)(lambda: Evening(site, loop))
    await asyncio.to_thread(run_state_machine_as_test, evening, settings=runs)
