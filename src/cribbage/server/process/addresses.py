"""Addresses that other devices can reach this server by."""

import re
import socket
from ipaddress import ip_address

import psutil

from cribbage.server.config import Config, is_loopback

EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
"""The hosts that stand for every address of their family, each with its loopback."""

# Networks that live inside this computer, where a phone cannot follow.
_INSIDE = re.compile(
    r"^(docker|podman|cni|virbr|lx[cd]br|vboxnet|vnic|br-[0-9a-f]{12}$)"
    r"|virtualbox|vmware|vmnet|\((wsl|default switch|docker|nat\))",
    re.IGNORECASE,
)
# Windows may call such an adapter just "Ethernet 2". These are VirtualBox's and VMware's.
_INSIDE_HARDWARE = ("0a:00:27", "00:50:56:c0")
# Tunnels and bridges, which a phone can follow only sometimes.
_UNLIKELY = re.compile(
    r"^(u?tun|tap|wg|zt|ppp|ipsec|br|veth)|vpn|wireguard|tailscale|zerotier|nordlynx|hamachi",
    re.IGNORECASE,
)


def lan_hosts(family: socket.AddressFamily = socket.AF_INET) -> list[str]:
    """This computer's addresses, the likeliest to be the home network first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    ranks = {}
    for name, entries in psutil.net_if_addrs().items():
        links = (entry.address for entry in entries if entry.family == psutil.AF_LINK)
        hardware = next(links, "").lower().replace("-", ":")
        if name not in up or _INSIDE.search(name) or hardware.startswith(_INSIDE_HARDWARE):
            continue
        # A tunnel has no hardware address, whatever it is called.
        unlikely = bool(_UNLIKELY.search(name)) or not hardware
        for address in (ip_address(entry.address) for entry in entries if entry.family == family):
            if not address.is_loopback and not address.is_link_local:
                ranks[str(address)] = (unlikely, not address.is_private)
    return sorted(ranks, key=ranks.__getitem__)


def family_of(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def shared_urls(config: Config, port: int) -> list[str]:
    """For other devices. Empty if none can reach the server."""
    if config.public_url:
        return [config.public_url]
    bound = config.bind_host
    if is_loopback(bound):
        return []
    hosts = lan_hosts(family_of(bound)) if bound in EVERYWHERE else [bound]
    return [http_url(host, port) for host in hosts]
