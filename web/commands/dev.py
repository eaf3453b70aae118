"""`cardhall dev`."""

import logging
import signal
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from cardhall.platform.rules.game import check_seats
from cardhall.platform.rules.inspection import MOST_SEATS
from cardhall.web.commands.arguments import Number, read_game_id, unusable
from cardhall.web.dev.session import DevSession
from cardhall.web.dev.source import Source


@click.command(context_settings={"show_default": True})
@click.argument("game", type=read_game_id)
@click.option("--port", default=8000, type=Number(0, 65535), help="0 takes any free port.")
@click.option(
    "--seats",
    type=Number(1, MOST_SEATS),
    show_default="the game's usual number",
    help="How many to start with.",
)
def dev(game: str, port: int, seats: int | None) -> None:
    """Work on GAME: every seat side by side, reloaded when you save, with its tracebacks."""
    # Imported here so that the other commands start quickly.
    from cardhall.web.dev.server import LOOPBACK, DevServer
    from cardhall.web.serving.listening import CannotServe

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # So that being terminated removes the database too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with TemporaryDirectory(prefix="cardhall-dev-") as folder, suppress(KeyboardInterrupt):
        try:
            session = DevSession(Source(game), seats)
            logging.getLogger().addHandler(session)
            session.load()
            if session.game and seats:
                check_seats(session.game, seats)
            server = DevServer(session, str(Path(folder, "tables.db")), port)
        except CannotServe as error:
            raise unusable("port", error) from error
        except (LookupError, ValueError) as error:
            raise click.ClickException(str(error)) from error
        click.echo(f"Open http://{LOOPBACK}:{server.site.settings.port}/dev")
        click.echo(f"It reloads when you save a .py or .md file in {session.source.folder}")
        if session.source.is_copy:
            click.echo("That is an installed copy. To work on your own files: pip install -e .")
        click.echo("Its tables are not kept. Press Ctrl+C to stop.")
        server.run()
