import pytest

from cardhall.games.snorum.rules import Snorum
from cardhall.platform.api import Lesson, Step
from cardhall.shared_cards import Runs, cards
from rig.players import refusal
from rig.timing import moves_after

LESSON = Lesson(
    "Lead low",
    seats=2,
    state=Runs((cards("4C 9H KS"), cards("5C 10H 2D")), 0),
    steps=[
        Step.ask("Lead a club.", "4C", otherwise="Not a club.", mistakes={"KS": "Keep the king."}),
        Step.watch("Robin follows.", "5C"),
    ],
    closing="That is a run.",
)


@pytest.fixture
async def learner(open_site):
    site = await open_site(games=[Snorum(lessons=[LESSON])])
    return await site.open_table(seats=None, lesson=0)


async def test_other_seats_move_only_as_scripted(learner):
    stream = await learner.stream()
    await learner.move("4C")
    done = await stream.until(
        lambda seen: seen["lesson"]["stage"] == "done", lambda: learner.site.clock.advance(1)
    )
    assert (done["lesson"]["prompt"], done["zones"]["run"]["count"]) == ("That is a run.", 2)
    assert await moves_after(learner, 30) == 0


@pytest.mark.parametrize(("mistake", "told"), [("KS", "Keep the king."), ("9H", "Not a club.")])
async def test_a_mistake_is_played_explained_and_tried_again(learner, mistake, told):
    opening = await learner.snapshot()
    await learner.move(mistake)
    await learner.site.restart()
    seen = await learner.snapshot()
    assert (seen["lesson"]["stage"], seen["lesson"]["prompt"]) == ("mistake", told)
    assert (seen["zones"]["run"]["cards"][0]["card"], seen["waiting_for"]) == (mistake, [])
    await learner.post("/again")
    again = await learner.snapshot()
    assert (again["zones"], again["lesson"]) == (opening["zones"], opening["lesson"])


@pytest.mark.parametrize("index", [-1, 99])
async def test_an_unknown_lesson_is_refused(site, index):
    assert refusal(await site.post("/api/tables", game="snap", lesson=index))[1] == "bad-request"
