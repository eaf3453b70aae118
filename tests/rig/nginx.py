"""A real nginx on loopback, running the file that hosts are given."""

import asyncio
import shutil
import socket
import subprocess
from contextlib import asynccontextmanager

import pytest

from rig.postgres import spare_port
from rig.processes import REPOSITORY
from rig.site import Client
from rig.waiting import until

# In place of the system's own nginx.conf.
_MAIN = """
daemon off;
master_process off;
pid nginx.pid;
error_log main-error.log;
events {}
http {
    access_log main.log;
    client_body_temp_path spool;
    proxy_temp_path spool;
    fastcgi_temp_path spool;
    uwsgi_temp_path spool;
    scgi_temp_path spool;
    include cardhall.conf;
}
"""
_CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1"
    " -subj /CN=cards.example.org -keyout privkey.pem -out fullchain.pem"
)


def _site_file(folder, https, http, ports):
    text = (REPOSITORY / "deploy/nginx.conf").read_text()
    for theirs, ours in {
        "server 127.0.0.1:8000 ": f"server 127.0.0.1:{ports[0]} ",
        "# server 127.0.0.1:8001 ": f"server 127.0.0.1:{ports[1]} ",
        "listen 443 ": f"listen 127.0.0.1:{https} ",
        "listen 80;": f"listen 127.0.0.1:{http};",
        # Not every machine has IPv6.
        "listen [::]:443 ": "listen unix:https.socket ",
        "listen [::]:80;": "listen unix:http.socket;",
        "/etc/letsencrypt/live/cards.example.org": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        assert theirs in text
        text = text.replace(theirs, ours)
    return text


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@asynccontextmanager
async def nginx(folder, ports):
    """A client of the HTTPS site before two servers, with its `plain_url` and its `logs()`."""
    https, http = spare_port(), spare_port()
    subprocess.run(_CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    async with _running(folder, _site_file(folder, https, http, ports), "https", https) as client:
        client.plain_url = f"http://127.0.0.1:{http}"
        yield client


def home_made_nginx(folder, port, site, directives):
    """A client of a plain-http proxy on `port`, such as a host might write unaided."""
    location = f"location / {{ proxy_pass {site.url}; {directives} }}"
    return _running(folder, f"server {{ listen 127.0.0.1:{port}; {location} }}", "http", port)


@asynccontextmanager
async def _running(folder, site_file, scheme, port):
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if not program:
        pytest.fail("These tests need nginx on the PATH.")
    (folder / "nginx.conf").write_text(_MAIN)
    (folder / "cardhall.conf").write_text(site_file)
    flags = ["-p", folder, "-c", folder / "nginx.conf", "-e", "main-error.log"]
    process = await asyncio.create_subprocess_exec(program, *flags, cwd=folder)
    client = Client(f"{scheme}://127.0.0.1:{port}")
    client.logs = lambda: "".join(log.read_text() for log in folder.glob("*.log"))
    try:
        await until(lambda: process.returncode is not None or _listens(port))
        assert process.returncode is None, client.logs()
        yield client
    finally:
        await client.close()
        if process.returncode is None:
            process.kill()
        await process.wait()
