"""Which address a phone is given, among adapters as each system names them."""

from types import SimpleNamespace

import psutil
import pytest

from cribbage.server.config import Config
from cribbage.server.process.addresses import family_of, shared_urls

CARD = "3c:22:fb:01:02:03"


@pytest.fixture
def adapters(monkeypatch):
    """Each is (name, hardware address, addresses...), and is up unless it is called `unplugged`."""

    def fit(*listed):
        entries = {
            name: [SimpleNamespace(family=family_of(host), address=host) for host in hosts]
            + [SimpleNamespace(family=psutil.AF_LINK, address=hardware)] * bool(hardware)
            for name, hardware, *hosts in listed
        }
        states = {name: SimpleNamespace(isup=name != "unplugged") for name in entries}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    return fit


def urls(**settings):
    return shared_urls(Config(**settings), 8121)


@pytest.mark.parametrize(
    ("name", "hardware"),
    [
        ("VirtualBox Host-Only Network", CARD),
        ("VMware Network Adapter VMnet8", CARD),
        ("Ethernet 2", "0A-00-27-00-00-0C"),
        ("Ethernet 3", "00-50-56-C0-00-08"),
        ("vEthernet (WSL (Hyper-V firewall))", CARD),
        ("vEthernet (Default Switch)", CARD),
        ("vboxnet0", CARD),
        ("vmnet1", CARD),
        ("docker0", CARD),
        ("br-0123456789ab", CARD),
        ("unplugged", CARD),
    ],
)
def test_a_network_that_no_phone_can_join_is_left_out(adapters, name, hardware):
    adapters((name, hardware, "192.168.56.1"), ("Wi-Fi", CARD, "192.168.1.20"))
    assert urls(lan=True) == ["http://192.168.1.20:8121"]


@pytest.mark.parametrize(
    ("name", "hardware"),
    [("utun3", None), ("bridge100", CARD), ("Tailscale", CARD), ("Office", None)],
)
def test_tunnels_and_bridges_come_last(adapters, name, hardware):
    adapters((name, hardware, "10.8.0.2"), ("en0", CARD, "192.168.1.20"))
    assert urls(lan=True) == ["http://192.168.1.20:8121", "http://10.8.0.2:8121"]


@pytest.mark.parametrize(
    ("name", "hardware"),
    [("vEthernet (External)", CARD), ("enp0s3", "08:00:27:01:02:03"), ("br0", CARD)],
)
def test_a_virtual_adapter_that_is_the_way_out_is_kept(adapters, name, hardware):
    adapters((name, hardware, "192.168.1.20"))
    assert urls(lan=True) == ["http://192.168.1.20:8121"]


def test_only_the_family_that_is_listened_on_is_offered(adapters):
    adapters(
        ("lo", None, "127.0.0.1", "::1"),
        ("wlan0", CARD, "fe80::1%wlan0", "169.254.3.4", "fd00::20", "192.168.1.20"),
    )
    assert urls(host="::") == ["http://[fd00::20]:8121"]
    assert urls(host="0.0.0.0") == ["http://192.168.1.20:8121"]
    assert urls() == []
