"""A real PostgreSQL of the tests' own, on loopback."""

import itertools
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import pytest

PASSWORD = "three-of-a-kind"
_UNUSED = (
    "SELECT datname FROM pg_database WHERE datname ~ '^hall'"
    " EXCEPT SELECT datname FROM pg_stat_activity"
)
_POOLER = """
[databases]
* = host=127.0.0.1 port={postgres}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = plain
auth_file = users
logfile = pooler.log
pool_mode = transaction
server_round_robin = 1
"""


def spare_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def _programs():
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    if not found:
        pytest.fail("These tests need PostgreSQL's initdb on the PATH.")
    return Path(found).resolve().parent


class Postgres:
    def __init__(self, fsync=False, within=None):
        """Without fsync a commit still outlives the process, though not the machine."""
        self._fsync, self._within = fsync, within

    def __enter__(self):
        # Not in pytest's folder, which only its owner can enter.
        self._folder = Path(tempfile.mkdtemp(prefix="cardhall-postgres-", dir=self._within))
        self._as = {"cwd": self._folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
            self._as |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        (self._folder / "password").write_text(PASSWORD)
        (self._folder / "password").chmod(0o644)
        flags = ["--username=cards", "--pwfile=password", "--auth=password", "--encoding=UTF8"]
        initdb = [_programs() / "initdb", *flags, "--no-locale", "--no-sync", "data"]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **self._as)
        self.port, self._numbers = spare_port(), itertools.count()
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def url(self, database="postgres"):
        return f"postgresql://cards:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self, choices=""):
        """Drops those that nobody is connected to: files go far quicker while they are young."""
        for (unused,) in sql(self.url(), _UNUSED):
            sql(self.url(), f"DROP DATABASE {unused}")
        name = f"hall{next(self._numbers)}"
        sql(self.url(), f"CREATE DATABASE {name} {choices}")
        return self.url(name)

    def start(self):
        flags = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        flags += [] if self._fsync else ["-F"]
        with (self._folder / "log").open("a") as log:
            command = [_programs() / "postgres", *flags]
            self._process = subprocess.Popen(command, stderr=log, **self._as)
        self._wait_for(self._process, self.url())

    def _wait_for(self, process, url):
        deadline = time.monotonic() + 60
        while process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg.OperationalError):
                return sql(url, "SELECT 1")
            time.sleep(0.02)
        pytest.fail((self._folder / "log").read_text())

    def crash(self):
        """Stop with no checkpoint, so that the next start has to recover."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait(60)

    @contextmanager
    def pooled(self, url):
        """The same database's URL through a PgBouncer in transaction mode."""
        port = spare_port()
        (self._folder / "users").write_text(f'"cards" "{PASSWORD}"\n')
        (self._folder / "pooler.ini").write_text(_POOLER.format(postgres=self.port, port=port))
        program = shutil.which("pgbouncer") or "/usr/sbin/pgbouncer"
        pooler = subprocess.Popen([program, "--quiet", "pooler.ini"], **self._as)
        try:
            url = url.replace(f":{self.port}/", f":{port}/")
            self._wait_for(pooler, url)
            yield url
        finally:
            pooler.kill()
            pooler.wait(60)

    @contextmanager
    def down(self):
        self.crash()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Connections stay open, and nothing answers on them."""
        first = psutil.Process(self._process.pid)
        first.suspend()
        processes = [first, *first.children()]
        try:
            _signal_all(processes, signal.SIGSTOP)
            yield
        finally:
            _signal_all(processes, signal.SIGCONT)


def _signal_all(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None
