"""Taking a port, with the socket options that every connection then inherits."""

import errno
import socket
from contextlib import suppress


class CannotServe(Exception):
    """The message is one line, for the host. `setting` is the one that they should look at."""

    def __init__(self, setting: str, message: str) -> None:
        super().__init__(message)
        self.setting = setting


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        raise _explained(error, host, port) from error
    # asyncio sets this only on sockets that it made. Without it small answers wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Drop a phone that has stopped acknowledging pings, so that its seat shows as away.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 30_000)
    if hasattr(socket, "TCP_NOTSENT_LOWAT"):
        # Otherwise the kernel keeps megabytes for each reader that has stalled.
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, 16 * 1024)
    return listener


def _explained(error: Exception, host: str, port: int) -> CannotServe:
    if getattr(error, "errno", None) == errno.EADDRINUSE:
        cure = "Stop the other program, or choose another port."
        return CannotServe("port", f"Port {port} is already in use. {cure}")
    cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
    failure = f"Cannot listen on {host}, port {port}: {cause}."
    if isinstance(error, PermissionError):
        return CannotServe("port", f"{failure} Try a port above 1023, such as 8000.")
    return CannotServe("host", f"{failure} Try 0.0.0.0, or an address of this computer's own.")
