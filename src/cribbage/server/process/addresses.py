"""Addresses that other devices can reach this server by."""

import socket
from ipaddress import ip_address

import psutil

from cribbage.server.config import Config, is_loopback

# Networks that live inside one computer, or in a tunnel, where a phone cannot follow.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "tun", "utun", "tap", "wg")


def lan_hosts() -> list[str]:
    """This computer's IPv4 addresses, the likeliest to be the home network first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), not address.is_private, str(address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
        if not (address := ip_address(entry.address)).is_loopback and not address.is_link_local
    ]
    return [host for *_, host in sorted(found, key=lambda entry: entry[:2])]


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def shared_urls(config: Config, port: int) -> list[str]:
    """For other devices. Empty if none can reach the server."""
    if config.public_url:
        return [config.public_url]
    if is_loopback(config.bind_host):
        return []
    hosts = lan_hosts() if config.bind_host in ("0.0.0.0", "::") else [config.bind_host]
    return [http_url(host, port) for host in hosts]
