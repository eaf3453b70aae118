"""Working out an address that a friend's phone can reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

# Bridges and tunnels, which a phone on the same Wi-Fi cannot reach. Linux and macOS give an
# adapter a short name, and Windows describes it. Linux's br0 is usually the real network.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|br-|lx[cd]br|incusbr|mpqemubr|veth|virbr|waydroid|bridge\d|vmnet|vmenet"
    r"|vnic|vbox|u?tun|tap|ppp|ipsec|feth|wg|zt|ham\d)"
    r"|virtual|vmware|vpn|tunnel|wintun|wireguard|nordlynx|tailscale|zerotier|hamachi|loopback"
    r"|bluetooth|anyconnect",
    re.IGNORECASE,
)


def plain_address(host: str) -> IPv4Address | IPv6Address:
    """A socket that takes both kinds of address reports 127.0.0.1 as ::ffff:127.0.0.1."""
    address = ip_address(host)
    return (address.ipv4_mapped if address.version == 6 else None) or address


def is_loopback(host: str) -> bool:
    try:
        return plain_address(host).is_loopback
    except ValueError:
        return host.lower().removesuffix(".").rpartition(".")[2] == "localhost"


def is_everywhere(host: str) -> bool:
    return host in ("0.0.0.0", "::")


def best_address(candidates: Iterable[tuple[str, str]]) -> str | None:
    """Of (adapter, IPv4 address) pairs, the one likeliest to be on the home network."""
    usable = [
        (
            bool(_VIRTUAL.search(adapter)),
            # The first address is the router's, so this is a network that the computer made.
            address.endswith(".1"),
            not address.startswith("192.168."),
            address,
        )
        for adapter, address in candidates
        if not (ip_address(address).is_loopback or ip_address(address).is_link_local)
    ]
    return min(usable)[-1] if usable else None


def reachable_host(listening_on: str) -> str | None:
    """This computer's address for other devices, or None if the site is closed to them."""
    if not is_everywhere(listening_on):
        return None if is_loopback(listening_on) else listening_on
    return best_address(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
