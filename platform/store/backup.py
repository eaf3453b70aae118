"""Copying a SQLite database while a server writes to it."""

import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from cardhall.platform.store.errors import CannotOpen, WrongSchema
from cardhall.platform.store.sqlite import cause_of, check_file, is_unserved

_TROUBLE = (OSError, sqlite3.Error, DBAPIError, WrongSchema)
_COMPANIONS = ("", "-wal", "-shm", "-journal", ".lock", ".close")


class CannotWrite(Exception):
    """The copy cannot be made where it was asked for. The message is one line, for the host."""


def back_up(database: Path, copy: Path) -> None:
    """`copy` appears whole or not at all. It may replace an earlier backup, and nothing else."""
    try:
        if not check_file(database, will_migrate=True):
            raise WrongSchema("it is empty")
    except _TROUBLE as error:
        raise CannotOpen(f"Cannot use the database {database}: {cause_of(error)}.") from error
    try:
        target = Path(os.path.realpath(copy))
        if str(target) in (f"{database.resolve()}{ending}" for ending in _COMPANIONS):
            raise CannotWrite(f"{copy} is one of the database's own files. Name another file.")
        if target.exists() and not _is_backup(target):
            raise CannotWrite(f"{copy} exists, and is not a backup. Name another file.")
        _write(database, target)
    except _TROUBLE as error:
        raise CannotWrite(f"Cannot write the backup {copy}: {cause_of(error)}.") from error


def _write(database: Path, copy: Path) -> None:
    with tempfile.TemporaryDirectory(dir=copy.parent, prefix=".cardhall-") as folder:
        draft = Path(folder, "backup.db")
        draft.touch(0o600)
        with closing(sqlite3.connect(database)) as source:
            source.execute("VACUUM INTO ?", [str(draft)])
        _flush(draft, os.O_RDWR)
        draft.replace(copy)
    with suppress(OSError):  # Not every system can flush a folder.
        _flush(copy.parent, os.O_RDONLY)


def _flush(path: Path, mode: int) -> None:
    opened = os.open(path, mode)
    try:
        os.fsync(opened)
        with suppress(ImportError, OSError):
            import fcntl

            if hasattr(fcntl, "F_FULLFSYNC"):  # On macOS, fsync leaves it in the drive's cache.
                fcntl.fcntl(opened, fcntl.F_FULLFSYNC)
    finally:
        os.close(opened)


def _is_backup(copy: Path) -> bool:
    if not copy.is_file():
        return False
    with copy.open("rb") as file:
        start = file.read(64 * 1024)
    return not start or (b"card_table" in start and is_unserved(copy))
