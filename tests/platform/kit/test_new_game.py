"""What `new-game` writes and refuses. test_installing.py takes its package the rest of the way."""

import tomllib

import pytest
from click.testing import CliRunner

from cardhall.web.cli import main


@pytest.fixture
def new_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda name: CliRunner().invoke(main, ["new-game", name])


@pytest.mark.parametrize(
    ("name", "told"),
    [
        *[(name, "cannot be a game's id") for name in ("Go Fish", "21", "../up", "a--b", "")],
        ("x" * 300, "up to 40"),
        ("pass", "keyword"),
        *[(name, "would shadow") for name in ("random", "cardhall", "markdown-it", "tests")],
        ("markdown-it-py", "would replace"),
        ("snap", "already installed"),
    ],
)
def test_a_name_that_will_not_do_is_refused(new_game, tmp_path, name, told):
    done = new_game(name)
    assert done.exit_code == 1
    assert told in done.stderr
    assert not list(tmp_path.iterdir())


def test_an_existing_folder_is_left_alone(new_game, tmp_path):
    (tmp_path / "my-whist").mkdir()
    assert "already exists" in new_game("my-whist").stderr
    assert not list((tmp_path / "my-whist").iterdir())


def test_installing_it_never_fetches_cardhall(new_game, tmp_path):
    assert new_game("my-whist").exit_code == 0
    written = tomllib.loads((tmp_path / "my-whist/pyproject.toml").read_text())
    project = written["project"]
    wanted = [project["dependencies"], project["optional-dependencies"], written["build-system"]]
    assert "cardhall" not in str(wanted)
    assert project["entry-points"] == {"cardhall.games": {"my-whist": "my_whist:GAME"}}
