"""Settings as an env file passes them on, and what the commands say of those that fail."""

import socket

import pytest
from click.testing import CliRunner

from cardhall.platform.store.locations import read_database
from cardhall.platform.store.store import Store
from cardhall.web.cli import main
from cardhall.web.commands.serve import serve
from rig.processes import serving


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))


def cardhall(*words, **variables):
    return CliRunner().invoke(main, words, env=variables, catch_exceptions=False)


def read(monkeypatch, **variables):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    return serve.make_context("serve", []).params


def test_every_variable_with_nothing_between_its_quotes_is_unset(monkeypatch):
    usual = read(monkeypatch)
    assert read(monkeypatch, **{option.envvar: '""' for option in serve.params}) == usual


def test_text_and_switches_lose_only_the_env_files_quotes(monkeypatch):
    chosen = read(
        monkeypatch,
        CARDHALL_TURN_SECRET="'a$Bc\"d'\r",
        CARDHALL_SPONSOR_TEXT='"Snap" for $5, and "Hearts"',
        CARDHALL_RELAY_ONLY='"TRUE"',
        CARDHALL_NO_RATE_LIMITS="'false'",
        CARDHALL_STUN='"a.example", "b.example"',
    )
    assert chosen["turn_secret"] == 'a$Bc"d'
    assert chosen["sponsor_text"] == '"Snap" for $5, and "Hearts"'
    assert (chosen["relay_only"], chosen["no_rate_limits"]) == (True, False)
    assert chosen["stun"] == ("stun:a.example", "stun:b.example")
    assert serve.make_context("serve", ['--sponsor-text="Fun"']).params["sponsor_text"] == '"Fun"'


@pytest.mark.parametrize("name", ["$HOME/x.db", "$NOWHERE/x.db", '"x.db"', "x.db/"])
def test_tables_that_are_already_under_an_odd_name_are_still_found(tmp_path, name):
    Store.open(str(tmp_path / name)).close()
    assert read_database(name) == str(tmp_path / name)


def test_every_command_reads_a_path_alike(tmp_path):
    Store.open(str(tmp_path / "cards.db")).close()
    saved = {"CARDHALL_DATABASE": '"$HOME/cards.db"'}
    assert "There are no tables" in cardhall("tables", **saved).stderr
    assert cardhall("backup", "'$HOME/copy.db'", **saved).exit_code == 0
    assert "Name a file" in cardhall("backup", "backups/", **saved).stderr
    assert {path.name for path in tmp_path.iterdir()} <= {"cards.db", "cards.db.lock", "copy.db"}
    assert (tmp_path / "copy.db").exists()


@pytest.mark.parametrize(
    ("words", "variables", "said"),
    [
        ("serve", {"CARDHALL_PORT": "{busy}"}, "choose another port. Check CARDHALL_PORT."),
        ("serve --port {busy}", {"CARDHALL_PORT": "1"}, "Check --port."),
        ("serve --port 0", {"CARDHALL_HOST": "192.0.2.1"}, "own. Check CARDHALL_HOST."),
        ("serve --port 0", {"CARDHALL_DATABASE": "~"}, "Check CARDHALL_DATABASE."),
        ("serve", {"CARDHALL_TURN": "a.example"}, "CARDHALL_TURN needs CARDHALL_TURN_SECRET"),
        ("serve", {"CARDHALL_RELAY_ONLY": "perhaps"}, "for CARDHALL_RELAY_ONLY"),
        ("serve --keep soon", {"CARDHALL_KEEP": "2d"}, "for --keep"),
        ("tables", {"CARDHALL_DATABASE": "typo.db"}, "Check CARDHALL_DATABASE."),
        ("backup copy.db --database typo.db", {}, "Check --database."),
        ("simulate hearts --seats 9", {}, "for --seats"),
    ],
)
def test_a_refusal_names_where_the_value_came_from(words, variables, said):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = taken.getsockname()[1]
        variables = {name: value.format(busy=busy) for name, value in variables.items()}
        done = cardhall(*words.format(busy=busy).split(), **variables)
    assert done.exit_code != 0
    assert said in done.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("typed", "cure"),
    [
        ("CARDHALL_KEEPS", "CARDHALL_KEEP?"),
        ("cardhall_port", "CARDHALL_PORT?"),
        ("CARDHALL_PUBLIC-URL", "CARDHALL_PUBLIC_URL?"),
        ("CARDHALL_URL", "CARDHALL_PUBLIC_URL?"),
        ("CARDHALL_DATABASE_URL", "CARDHALL_DATABASE?"),
        ("CARDHALL_DB", "CARDHALL_DATABASE?"),
        ("CARDHAL_HOST", "CARDHALL_HOST?"),
        ("CARDHALL_COLOUR", "--help"),
    ],
)
def test_a_mistyped_variable_gets_a_warning_without_its_value(typed, cure):
    done = cardhall("games", **{typed: "hunter2", "CARDHALL_KEEP": "2d", "OTHER_PORT": "1"})
    [warning] = done.stderr.splitlines()
    assert (done.exit_code, typed in warning, warning.endswith(cure)) == (0, True, True)
    assert "hunter2" not in warning


def test_a_game_and_its_options_may_be_typed_in_any_case():
    typed = cardhall("Simulate", "Fan Tan/", "--games", "1", "--option", "Deals = 1", "--JSON")
    exact = cardhall("simulate", "fan-tan", "--games", "1", "--option", "deals=1", "--json")
    assert (typed.exit_code, typed.stdout) == (0, exact.stdout)


@pytest.mark.outside
@pytest.mark.parametrize(
    "variables",
    [
        {"CARDHALL_HOST": "127.1"},
        {"CARDHALL_HOST": "LocalHost", "CARDHALL_PUBLIC_URL": "http://127.0.0.1:8000"},
    ],
)
async def test_a_site_that_phones_cannot_reach_says_so(variables):
    async with serving("--database", "cards.db", env=variables) as site:
        assert "this computer only" in site.banner
        assert "Phones" not in site.banner
