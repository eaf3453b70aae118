"""The changes that the reference calls safe leave stored tables whole."""

import copy
from dataclasses import replace

import pytest

from cardhall.platform.api import Game, Move, Option, Result, Zone, load_game
from rig.evenings import done
from rig.players import play_on, refusal
from rig.reading import read

TARGET = Option.number("target", "Count to", default=4)
MOOD = Option.choice("mood", "Mood", {"calm": "Calm", "keen": "Keen"}, live=True)


class Counting(Game):
    id, name, blurb, seats, options = "counting", "Counting", "Count.", (2, 2), (TARGET, MOOD)

    def deal(self, house):
        return house.option(TARGET)

    def moves(self, state, seat):
        return [Move("count")] if state % 2 == seat else []

    def play(self, state, seat, move, house):
        return state - 1

    def layout(self, state):
        return [Zone.row("row", ())]

    def result(self, state):
        return None if state else Result([0], [1, 0])


class Revised(Counting):
    version = 2

    def deal(self, house):
        return 2

    def as_of(self, version):
        return Counting()


async def change(site, game):
    site.catalogue[game.id] = game
    await site.restart()


@pytest.mark.parametrize("options", [(), (replace(TARGET, most=5),)], ids=["dropped", "narrowed"])
async def test_a_game_finishes_with_options_that_only_its_old_version_has(open_site, options):
    site = await open_site(games=[Counting()])
    players = await site.full_table("counting", 2, options={"target": 7})
    waiting = await site.open_table("counting", 2, options={"target": 7})
    await done(players[0], "/options", options={"mood": "keen"})
    await play_on(players, 3)
    revised = Revised()
    revised.options = options
    await change(site, revised)

    assert (await players[0].snapshot())["options"] == {"target": 7, "mood": "keen"}
    assert (await play_on(players))["version"] == 8
    await done(players[0], "/again")
    assert (await play_on(players))["version"] == 11
    assert (await read(site, f"/s/{waiting.invites[0]['code']}")).status == 200
    assert (await play_on([waiting, await site.sit(waiting.invites[0])]))["version"] == 3


async def begin_lesson(site):
    learner = await site.open_table("snorum", None, lesson=2)
    lesson = site.catalogue["snorum"].lessons[2]
    (await learner.move(lesson.steps[0].moves[0])).raise_for_status()
    return learner, lesson, copy.copy(load_game("snorum"))


async def test_a_lesson_is_found_after_the_lessons_are_reordered(site):
    learner, lesson, game = await begin_lesson(site)
    before = await learner.snapshot()
    game.lessons = [lesson, *game.lessons[:2]]
    await change(site, game)
    after = await learner.snapshot()
    assert (after["lesson"]["title"], after["zones"]) == (lesson.title, before["zones"])
    assert after["lesson"]["index"] == 0


async def test_a_lesson_that_is_rewritten_goes_on_from_what_still_fits(site):
    learner, lesson, game = await begin_lesson(site)
    played = lesson.steps[0].moves[0]
    game.lessons = [*game.lessons[:2], replace(lesson, title="Renamed")]
    game.moves = lambda *at: [m for m in load_game("snorum").moves(*at) if m.id != played]
    await change(site, game)
    seen = await learner.snapshot()
    assert (seen["lesson"]["title"], seen["version"]) == ("Renamed", 1)


async def test_a_lesson_that_is_gone_says_so(site):
    learner, _, game = await begin_lesson(site)
    game.lessons = []
    await change(site, game)
    answer = await learner.request("GET")
    assert refusal(answer) == (503, "unavailable") and "lesson has changed" in answer.text
