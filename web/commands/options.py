"""Flags that are also `CARDHALL_` variables, and that know which of the two a value came from."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from cardhall.platform.store.locations import unquoted

Command = TypeVar("Command", bound=Callable[..., Any])
_PREFIX = "CARDHALL_"
# The tests and `cardhall check` set these, and then run commands.
_NOT_SETTINGS = {"CARDHALL_RECORD", "CARDHALL_REPLAYING", "CARDHALL_SOAK"}
_SHORT_FOR = {"DB": "DATABASE"}


class Setting(click.Option):
    """Reads a value as it comes from an env file, where nothing takes its quotes off."""

    def __init__(self, *names: Any, keeps_quotes: bool = False, **choices: Any) -> None:
        super().__init__(*names, **choices)
        self.variable = self.envvar = f"{_PREFIX}{str(self.name).upper()}"
        self._keeps_quotes = keeps_quotes

    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        value = os.environ.get(self.variable, "")
        if not unquoted(value):
            return None
        return value if self._keeps_quotes else unquoted(value)

    def type_cast_value(self, ctx: click.Context, value: Any) -> Any:
        if self.multiple and value:
            value = [each for text in value for each in re.findall(r"[^\s,]+", unquoted(text))]
        return super().type_cast_value(ctx, value)

    def get_error_hint(self, ctx: click.Context | None) -> str:
        return self.variable if ctx and _is_variable(ctx, str(self.name)) else self.opts[0]


def setting(flag: str, **choices: Any) -> Callable[[Command], Command]:
    return click.option(flag, cls=Setting, **choices)


def source_of(name: str, like: str | None = None) -> str:
    """A setting of the running command, as the flag or variable that gave it, or gave `like`."""
    if _is_variable(click.get_current_context(), like or name):
        return f"{_PREFIX}{name.upper()}"
    return f"--{name.replace('_', '-')}"


def _is_variable(context: click.Context, name: str) -> bool:
    return context.get_parameter_source(name) is ParameterSource.ENVIRONMENT


def unknown_variables(options: Iterable[click.Parameter]) -> Iterator[str]:
    """A warning for each variable that looks like ours and is not. Its value may be a secret."""
    known = [each.variable.removeprefix(_PREFIX) for each in options if isinstance(each, Setting)]
    for name in sorted(os.environ.keys() - _NOT_SETTINGS - {_PREFIX + each for each in known}):
        start, rest = re.split(r"[^A-Z]+|$", name.strip().upper(), maxsplit=1)
        misspelt = rest in known and get_close_matches(start, [_PREFIX[:-1]], cutoff=0.85)
        if start != _PREFIX[:-1] and not misspelt:
            continue
        rest = _SHORT_FOR.get(rest, rest)
        longer = [each for each in known if set(each.split("_")) & set(rest.split("_"))]
        meant = get_close_matches(rest, known, 1, 0.7) or get_close_matches(rest, longer, 1, 0)
        cure = f"Did you mean {_PREFIX}{meant[0]}?" if meant else "See: cardhall serve --help"
        yield f"Warning: {name} is not a setting, so it is ignored. {cure}"
