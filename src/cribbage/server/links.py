"""Addresses for a player to send to someone else."""

from urllib.parse import urlsplit

import segno

from cribbage.protocol.online import Link
from cribbage.server.config import Config, is_loopback
from cribbage.server.process.addresses import shared_urls


def link_to(path: str, origin: str, config: Config) -> Link:
    """`origin` is the address by which the sender's own browser came."""
    own = urlsplit(origin)
    local = is_loopback(own.hostname or "")
    shared = shared_urls(config, own.port or 80) if local or config.public_url else [origin]
    url = f"{shared[0] if shared else origin}{path}"
    qr = tuple("".join(map(str, row)) for row in segno.make(url, micro=False).matrix)
    return Link(url=url, qr=qr, local=is_loopback(urlsplit(url).hostname or ""))
