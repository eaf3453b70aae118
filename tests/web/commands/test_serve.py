import socket

import ifaddr
import pytest

from cardhall.web.addresses import best_address
from rig.processes import run, serving


@pytest.mark.outside
def test_games_lists_each_game_id_first():
    assert "snorum" in [line.split()[0] for line in run("games").stdout.splitlines()]


@pytest.mark.outside
async def test_serve_says_where_it_is_and_that_links_are_local(tmp_path):
    async with serving(env={"XDG_DATA_HOME": str(tmp_path), "HOME": str(tmp_path)}) as site:
        [database] = tmp_path.rglob("cardhall.db")
        for told in (str(database), "this computer only", "--host 0.0.0.0"):
            assert told in site.banner
        assert (await site.http.get(f"{site.url}/healthz")).status_code == 200


@pytest.mark.outside
async def test_each_flag_is_also_a_variable(tmp_path):
    env = {
        "CARDHALL_DATABASE": str(tmp_path / "cards.db"),
        "CARDHALL_PUBLIC_URL": "https://Cards.example:443/hall/",
        "CARDHALL_KEEP": "90M",
    }
    async with serving(env=env) as site:
        assert "this computer only" not in site.banner
        host = await site.open_table()
        assert host.invites[0]["url"].startswith("https://cards.example/hall/s/")
        assert "90 minutes" in (await site.http.get(f"{site.url}/hall/games/snorum")).text


async def test_on_the_home_network_links_carry_an_address_for_phones(open_site, monkeypatch):
    wifi = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP("192.168.1.20", 24, "wlan0")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [wifi])
    site = await open_site(host="0.0.0.0")
    host = await site.open_table()
    assert host.invites[0]["url"].startswith(f"http://192.168.1.20:{site.port}/s/")
    assert (await host.snapshot())["invites"] == host.invites


def test_the_home_network_is_preferred_to_bridges_and_tunnels():
    others = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("virbr0", "192.168.122.1")]
    assert best_address([*others, ("en0", "169.254.3.1"), ("wlan0", "10.0.0.7")]) == "10.0.0.7"
    assert best_address(others[:1]) is None


@pytest.mark.outside
def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("serve", "--port", port, "--database", tmp_path / "cards.db")
    [line] = (done.stdout + done.stderr).splitlines()
    assert done.returncode == 1
    assert f"Port {port} is already in use" in line


@pytest.mark.outside
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("notes.txt/cards.db", "Not a directory"),
        ("notes.txt", "not a database"),
        (".", "directory"),
    ],
)
def test_an_unusable_database_gets_one_line(tmp_path, name, cause):
    (tmp_path / "notes.txt").write_text("Not cards. " * 50)
    done = run("serve", "--port", 0, "--database", tmp_path / name)
    [line] = (done.stdout + done.stderr).splitlines()
    assert (done.returncode, cause in line, str(tmp_path) in line) == (1, True, True)
    assert (tmp_path / "notes.txt").read_text() == "Not cards. " * 50


@pytest.mark.outside
@pytest.mark.parametrize("flag", ["--keep=soon", "--keep=0h", "--public-url=cards.example"])
def test_a_bad_setting_says_what_to_type(flag):
    done = run("serve", flag)
    assert (done.returncode, "Try " in done.stderr.splitlines()[-1]) == (2, True)
