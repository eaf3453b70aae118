"""`cardhall serve`."""

import gc
from contextlib import suppress
from typing import Any

import click

from cardhall.platform.rules.catalogue import installed_games
from cardhall.platform.store.naming import without_password
from cardhall.platform.tables.clock import Clock
from cardhall.platform.tables.limits import Limits
from cardhall.web.addresses import http_url, is_everywhere, reachable_host
from cardhall.web.commands.arguments import database_option
from cardhall.web.serving.logs import start_logging
from cardhall.web.settings import (
    Settings,
    read_duration,
    read_host,
    read_ice_server,
    read_link,
    read_proxy,
    read_public_url,
)

_NEEDS = {"turn": "turn_secret", "relay_only": "turn", "sponsor_url": "sponsor_text"}


class _Repeated(click.Option):
    """In its variable, commas part the values as well as spaces do."""

    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        value = super().resolve_envvar_value(ctx)
        return value and value.replace(",", " ")


@click.command(context_settings={"auto_envvar_prefix": "CARDHALL", "show_default": True})
@click.option(
    "--host",
    default="127.0.0.1",
    type=read_host,
    metavar="ADDRESS",
    help="0.0.0.0 opens the site to your home network.",
)
@click.option("--port", default=8000, type=click.IntRange(0, 65535), help="0 takes any free port.")
@database_option
@click.option("--public-url", type=read_public_url, metavar="URL", help="The address for links.")
@click.option(
    "--keep",
    default="48h",
    type=read_duration,
    metavar="TIME",
    help="How long an unused table lasts: s, m, h or d.",
)
@click.option(
    "--trusted-proxy",
    cls=_Repeated,
    multiple=True,
    type=read_proxy,
    metavar="ADDRESS",
    help="A proxy whose X-Forwarded headers are believed. May be repeated.",
)
@click.option(
    "--max-tables", default=Limits.tables, type=click.IntRange(1), help="Tables in use at once."
)
@click.option(
    "--max-streams", default=Limits.streams, type=click.IntRange(1), help="Pages open at once."
)
@click.option("--no-rate-limits", is_flag=True, help="For tests and benchmarks.")
@click.option(
    "--stun",
    cls=_Repeated,
    multiple=True,
    type=lambda text: read_ice_server("stun", text),
    metavar="SERVER",
    help="A STUN server, so that voice works between networks. May be repeated.",
)
@click.option(
    "--turn",
    cls=_Repeated,
    multiple=True,
    type=lambda text: read_ice_server("turn", text),
    metavar="SERVER",
    help="A TURN server, which relays voice where it cannot go directly. May be repeated.",
)
@click.option("--turn-secret", metavar="TEXT", help="coturn's static-auth-secret.")
@click.option("--relay-only", is_flag=True, help="Send all voice through the TURN server.")
@click.option("--sponsor-text", metavar="TEXT", help="A line for the catalogue and results.")
@click.option("--sponsor-url", type=read_link, metavar="URL", help="Where that line leads.")
def serve(no_rate_limits: bool, max_tables: int, max_streams: int, **chosen: Any) -> None:
    """Run the site. Each flag is also a variable: CARDHALL_PUBLIC_URL, and so on."""
    # Imported here so that the other commands start quickly.
    from cardhall.web.serving.listening import CannotServe
    from cardhall.web.serving.server import Server

    start_logging()
    limits = Limits(max_tables, max_streams)
    settings = Settings(rate_limits=not no_rate_limits, limits=limits, **chosen)
    for flag, needs in _NEEDS.items():
        if chosen[flag] and not chosen[needs]:
            raise click.UsageError(f"--{flag} needs --{needs} too.".replace("_", "-"))
    _allow_many_connections()
    try:
        server = Server(settings, installed_games(), Clock())
    except CannotServe as error:
        raise click.ClickException(str(error)) from error
    _collect_garbage_seldom()
    click.echo("\n".join(_banner(server.site.settings)))
    with suppress(KeyboardInterrupt):
        server.run()


def _allow_many_connections() -> None:
    """Each open page is a file, and many systems start a program with room for only 1,024."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if most == resource.RLIM_INFINITY else most
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))


def _collect_garbage_seldom() -> None:
    """By default the collector walks every open stream again and again, and finds little.

    Tables and streams are freed without it. What it finds is mostly left by rendering a page.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 10, 0)


def _banner(settings: Settings) -> list[str]:
    here = http_url("127.0.0.1" if is_everywhere(settings.host) else settings.host, settings.port)
    if settings.public_url:
        lines = [f"Cardhall is open at {settings.public_url}", f"It is listening on {here}"]
    elif host := reachable_host(settings.host):
        there = http_url(host, settings.port)
        lines = [f"Cardhall is open at {here}", f"Phones on your network can use {there}"]
    elif is_everywhere(settings.host):
        lines = [f"Cardhall is open at {here}", "This computer is not on a network yet."]
    else:
        lines = [
            f"Cardhall is open at {here}",
            "Seat links work on this computer only. To open them to your home network, run:",
            '  cardhall serve --host 0.0.0.0   (or: make serve ARGS="--host 0.0.0.0")',
        ]
    return [
        *lines,
        f"Tables are kept in {without_password(settings.database)}",
        "Press Ctrl+C to stop.",
    ]
