"""Settings as people type them, and the page that lists them."""

import re

import click
import pytest

from cardhall.platform.store.locations import without_password
from cardhall.web.commands.serve import serve
from rig.processes import REPOSITORY

TYPED = [
    ("database", "postgres://ann:pw@db/cards", "postgresql://ann:pw@db/cards"),
    ("database", " POSTGRESQL+psycopg://db/cards ", "postgresql://db/cards"),
    ("database", "~/cards.db", "/home/ann/cards.db"),
    ("database", "sqlite:////srv/cards.db", "/srv/cards.db"),
    ("public-url", "https://cards.example/", "https://cards.example"),
    ("public-url", "HTTPS://Cards.Example:443/hall//", "https://cards.example/hall"),
    ("public-url", "http://[::1]:8000/", "http://[::1]:8000"),
    ("keep", "48H", 48 * 3600),
    ("keep", " 1.5d ", 36 * 3600),
    ("keep", "2 Days", 48 * 3600),
    ("host", "[::]", "::"),
    ("port", "8080", 8080),
    ("max-tables", "50", 50),
    ("trusted-proxy", "10.1.2.3/8", ("10.0.0.0/8",)),
    ("stun", "Cards.example:3478", ("stun:cards.example:3478",)),
    ("database", "$HOME/cards.db", "/home/ann/cards.db"),
    ("database", "${HOME}/my cards.db", "/home/ann/my cards.db"),
    ("database", "%HOME%/cards.db", "/home/ann/cards.db"),
    ("database", "/srv/ca$h/ann's #1.db", "/srv/ca$h/ann's #1.db"),
    ("database", "SQLite:////srv/cards.db", "/srv/cards.db"),
    ("database", "postgres://ann:$HOME@db/cards/", "postgresql://ann:$HOME@db/cards"),
    ("database", "postgres:///cards?host=/run/pg/", "postgresql:///cards?host=/run/pg/"),
    ("host", "LocalHost", "localhost"),
    ("host", "0.0.0.0/", "0.0.0.0"),
    ("host", "::0", "::"),
    ("public-url", "http://cards.example:/", "http://cards.example"),
    ("max-streams", "1,000", 1000),
    ("trusted-proxy", "[::1], ::ffff:127.0.0.1", ("::1/128", "127.0.0.1/32")),
    ("turn", "a.example,TURNS:b.example/", ("turn:a.example", "turns:b.example")),
    ("sponsor-url", "https://shop.example/Cards?off=$5", "https://shop.example/Cards?off=$5"),
]
MISTYPED = [
    ("database", "mysql://ann:hunter2@db/cards"),
    ("database", "postgres:/ann:hunter2@db/cards"),
    ("database", "host=db password=hunter2"),
    ("public-url", "https://cards.example//hall"),
    ("public-url", "https://cards.example/карты"),
    ("public-url", "https://cards example"),
    ("keep", "48"),
    ("keep", "5ms"),
    ("host", "http://0.0.0.0"),
    ("trusted-proxy", "*"),
    ("database", "newdir/"),
    ("database", '"/srv/cards.db'),
    ("database", "$NOWHERE/cards.db"),
    ("database", "$(pwd)/cards.db"),
    ("database", "${DATA:-/srv}/cards.db"),
    ("database", "%S/cards.db"),
    ("database", "/srv/cards.db # the tables"),
    ("database", ":memory:"),
    ("database", "sqlite:cards.db"),
    ("database", "~nobody-at-all/cards.db"),
    ("host", "0.0.0.0:8000"),
    ("host", "$HOSTNAME"),
    ("port", "tcp://10.0.0.1:8000"),
    ("port", "65536"),
    ("max-tables", "0"),
    ("public-url", "https://$DOMAIN"),
    ("public-url", "http://0.0.0.0:8000"),
    ("stun", "off"),
    ("turn-secret", "${hunter2}"),
    ("sponsor-text", "Caf\udce9"),
    ("sponsor-url", "https://$SHOP/"),
]


@pytest.fixture(params=["flag", "variable"])
def chosen(request, monkeypatch):
    monkeypatch.setenv("HOME", "/home/ann")

    def read(flag, typed):
        name, words = flag.replace("-", "_"), [f"--{flag}={typed}"]
        if request.param == "variable":
            monkeypatch.setenv(f"CARDHALL_{name.upper()}", typed)
            words = []
        return serve.make_context("serve", words).params[name]

    read.source = lambda flag: (
        f"CARDHALL_{flag.upper().replace('-', '_')}" if request.param == "variable" else f"--{flag}"
    )
    return read


@pytest.mark.parametrize("saved", ["{}", '"{}"', " {}\r", "“{}” "])
def test_a_setting_is_read_as_it_was_meant(chosen, saved):
    for flag, typed, meant in TYPED:
        assert chosen(flag, saved.format(typed)) == meant


@pytest.mark.parametrize(("flag", "typed"), MISTYPED)
def test_a_mistake_names_its_source_and_no_password(chosen, flag, typed):
    with pytest.raises(click.BadParameter) as caught:
        chosen(flag, typed)
    assert f"for {chosen.source(flag)}: " in caught.value.format_message()
    assert "hunter2" not in caught.value.format_message()


def test_a_variable_holds_several_values_or_a_switch(monkeypatch):
    monkeypatch.setenv("CARDHALL_TRUSTED_PROXY", "127.0.0.1, ::1 10.0.0.0/8")
    monkeypatch.setenv("CARDHALL_RELAY_ONLY", "yes")
    monkeypatch.setenv("CARDHALL_PUBLIC_URL", "")
    read = serve.make_context("serve", []).params
    assert read["trusted_proxy"] == ("127.0.0.1/32", "::1/128", "10.0.0.0/8")
    assert (read["relay_only"], read["public_url"]) == (True, None)


@pytest.mark.parametrize(
    "rest", ["ann:pw@db/x", "ann:p@w?/w@db/x", "ann@corp:pw@db/x", "db:5432/x?password=p@w"]
)
def test_a_database_is_named_without_its_password(rest):
    assert re.fullmatch(
        r"postgresql://[^pw]*(corp@)?db(:5432)?/x", without_password(f"postgresql://{rest}")
    )


def test_the_hosting_page_lists_every_flag_and_no_other():
    page = (REPOSITORY / "docs/hosting.md").read_text()
    listed = re.findall(r"^\| `(--[\w-]+)", page, re.MULTILINE)
    assert sorted(listed) == sorted(flag for option in serve.params for flag in option.opts)


@pytest.mark.parametrize("file", ["Dockerfile", "deploy/cardhall.service"])
def test_the_deployment_files_set_only_real_variables(file, monkeypatch):
    settings = re.findall(r"CARDHALL_(\w+)=(\S+)", (REPOSITORY / file).read_text())
    for name, value in settings:
        monkeypatch.setenv(f"CARDHALL_{name}", value)
    context = serve.make_context("serve", [])
    sources = {context.get_parameter_source(name.lower()) for name, _ in settings}
    assert sources == {click.core.ParameterSource.ENVIRONMENT}
