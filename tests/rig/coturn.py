"""A real TURN server, which listens and relays on loopback alone."""

import asyncio
import re
import shutil
import socket
from pathlib import Path

import pytest

from rig.waiting import until

RECIPE = Path(__file__).parents[2] / "docs" / "voice.md"


def denied_ranges():
    """The addresses that the docs tell a host to keep their relay away from."""
    return re.findall(r"^denied-peer-ip=(\S+)$", RECIPE.read_text(), re.MULTILINE)


class Coturn:
    secret = "not-much-of-a-secret"

    def __init__(self, folder):
        self.folder = folder
        self.process = None
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self.url = f"turn:127.0.0.1:{self.port}"

    async def start(self, relays=True):
        """Without `relays` it hands out addresses, and refuses to carry anything between them."""
        if not shutil.which("turnserver"):
            pytest.fail("These tests need coturn's turnserver on the PATH.")
        flags = [
            *("-n", "--no-cli", "--no-tls", "--no-dtls", "--relay-threads=1", "--realm=cards.test"),
            *("--listening-ip=127.0.0.1", "--relay-ip=127.0.0.1", f"--listening-port={self.port}"),
            *("--use-auth-secret", f"--static-auth-secret={self.secret}", "--log-file=stdout"),
            *(f"--pidfile={self.folder}/turn.pid", f"--db={self.folder}/turn.db"),
            *(f"--denied-peer-ip={each}" for each in denied_ranges()),
            *(["--allow-loopback-peers"] if relays else []),
        ]
        with (self.folder / "turn.log").open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                "turnserver", *flags, stdout=log, stderr=log
            )
        await until(self._listens)

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    async def stop(self):
        if self.process:
            self.process.kill()
            await self.process.wait()
            self.process = None
