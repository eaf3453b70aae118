"""`cardhall backup`."""

from pathlib import Path

import click

from cardhall.platform.store.errors import CannotOpen
from cardhall.platform.store.locations import is_postgres, read_path
from cardhall.web.commands.arguments import database_option, unusable


@click.command()
@click.argument("file", type=read_path)
@database_option
def backup(file: Path, database: str) -> None:
    """Copy the SQLite database to FILE. It is safe while people play."""
    from cardhall.platform.store.backup import CannotWrite, back_up

    if is_postgres(database):
        raise click.ClickException("This copies SQLite files. For PostgreSQL, use pg_dump.")
    try:
        back_up(Path(database), file)
    except CannotOpen as error:
        raise unusable("database", error) from error
    except CannotWrite as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Copied {database} to {file}")
