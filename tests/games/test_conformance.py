import pytest

from cardhall.platform.api import check_game, load_game
from cardhall.platform.rules.catalogue import installed_games
from rig.soak import count, sample


@pytest.mark.outside
@pytest.mark.parametrize("game", sample("check", installed_games(), 6, ["snorum", "spades"]))
def test_each_installed_game_passes_the_check(game):
    check_game(game, games=count(usual=1, soak=300))


@pytest.mark.parametrize("game", installed_games())
def test_each_game_has_lessons_of_its_own_that_fit_on_a_phone(game):
    lessons = load_game(game).lessons
    others = [each for id in installed_games() if id != game for each in load_game(id).lessons]
    assert len(lessons) >= {"snap": 5, "snorum": 3}.get(game, 1)
    for lesson in lessons:
        assert lesson not in others
        texts = [lesson.closing]
        for step in lesson.steps:
            texts += [step.prompt, step.otherwise, *step.mistakes.values()]
        assert [text for text in texts if len(text) > 140] == []
