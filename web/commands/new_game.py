"""`cardhall new-game`."""

import click

from cardhall.platform.kit.scaffolding import write_package


@click.command("new-game")
@click.argument("name")
def new_game(name: str) -> None:
    """Write a package with a small working game, to change into your own, in ./NAME."""
    try:
        write_package(name)
    except ValueError as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"Cannot write ./{name}: {error.strerror}.") from error
    click.echo(
        f"Wrote ./{name}. Its rules are in {name}/{name.replace('-', '_')}/rules.py. Next:\n\n"
        f"  cd {name}\n"
        '  pip install -e ".[test]"\n'
        f"  cardhall check {name}\n"
        "  pytest\n"
        f"  cardhall dev {name}"
    )
