"""How a host names a database, or any other file."""

import os
import re
from pathlib import Path

# A word processor or a chat app curls them.
_QUOTED = re.compile(r""""([^"]*)"|'([^']*)'|“([^”]*)”|‘([^’]*)’""")
_STRAY_QUOTE = re.compile("""^["'“‘]|["'”’]$""")
# ${HOME}, $HOME and %APPDATA%. In the middle of a name, as in ca$h.db, it is just a character.
_VARIABLE = re.compile(
    r"\$\{(\w+)\}|\$([A-Z_][A-Z0-9_]+)\b|(?<![^/\\])(?:\$([A-Za-z_]\w*)|%([A-Za-z_]\w+)%(?=[/\\]))"
)
_SHELL_WORK = re.compile(r"\$[({]|`|^%\w/")  # The last is one of systemd's specifiers.
_NOT_A_PATH = re.compile(
    r"://|\x00|^(postgres(ql)?|sqlite3?|file):|^:memory:$|(^| )(host|dbname)=", re.IGNORECASE
)


def unquoted(text: str) -> str:
    """Without the spaces and quotes round it, which an env file passes on."""
    found = _QUOTED.fullmatch(text.strip())
    return (found[0][1:-1] if found else text).strip()


def read_database(text: str) -> str:
    """A PostgreSQL URL or a SQLite file's full path, from either as people type it."""
    bare = unquoted(text)
    if url := re.match(r"postgres(ql)?(\+\w+)?://", bare, re.IGNORECASE):
        return "postgresql://" + re.sub(r"^([^?/]*/[^?/]+)/+(?=\?|$)", r"\1", bare[url.end() :])
    path = re.sub(r"^sqlite:///", "", bare, flags=re.IGNORECASE)
    # A mistyped URL must not become a new, empty file with a password in its name.
    if not path or _NOT_A_PATH.search(path):
        raise ValueError("A database is a SQLite file's path, or a postgresql:// URL.")
    return str(read_path(text if path == bare else path))


def read_path(text: str) -> Path:
    """A file's full path, as a shell would have read it.

    A file that has the very name given may hold somebody's tables, so it is never passed over for
    one that does not exist.
    """
    as_given = Path(os.path.expanduser(text.strip())).absolute()  # noqa: PTH111 (it never raises)
    exists = os.path.isfile  # Unlike Path's, it is False for a name that the system refuses.
    try:
        meant = _expanded(unquoted(text))
    except ValueError:
        if exists(as_given):
            return as_given
        raise
    return as_given if exists(as_given) and not exists(meant) else meant


def _expanded(text: str) -> Path:
    def value(found: re.Match[str]) -> str:
        if not (held := os.environ.get("".join(found.groups("")))):
            raise ValueError(f"{found[0]} has no value here. Write the whole path out.")
        return held

    if _STRAY_QUOTE.search(text):
        raise ValueError(f"{text!r} has a stray quotation mark. Take it out.")
    if " # " in text:
        raise ValueError(f"{text!r} ends in a comment. Put that on a line of its own.")
    if _SHELL_WORK.search(_VARIABLE.sub("", text)):
        raise ValueError(f"{text!r} has a part that was not filled in. Write the whole path out.")
    path = _VARIABLE.sub(value, text)
    if not path or path.endswith(("/", "/.", os.sep)):
        raise ValueError(f"{text!r} is a folder. Name a file, such as {Path(path, 'cards.db')}")
    try:
        return Path(path).expanduser().absolute()
    except RuntimeError:
        raise ValueError(f"{text!r} names a home folder that does not exist.") from None


def is_postgres(database: str) -> bool:
    return database.startswith("postgresql://")


def without_password(database: str) -> str:
    if not is_postgres(database):
        return database
    address = re.split(r"[?&]\w*password=", database)[0]
    return re.sub(r"(://[^:/]*):.*@", r"\1@", address, flags=re.DOTALL).partition("?")[0]
