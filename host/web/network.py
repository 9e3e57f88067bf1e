"""This machine on the home network: its addresses, and the port that it listens on."""

import errno
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

from host.trouble import Trouble

LOOPBACK = "127.0.0.1"
_ANYWHERE_ELSE = ("192.0.2.1", 9)  # set aside for examples. Nothing is sent to it
# What a phone in the same room cannot reach: VPNs, containers and virtual machines.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|podman|u?tun|tap|ppp|wg|zt|vmnet|vboxnet|bridge)"
    r"|vpn|virtual|vmware|wireguard|wintun|tailscale|zerotier|nordlynx|warp",
    re.IGNORECASE,
)


def addresses(chosen: str | None = None) -> list[str]:
    """Those by which a phone might reach this machine, the likeliest first."""
    adapters = {
        ip.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }
    return list(
        dict.fromkeys([*filter(None, [chosen]), *ranked(adapters, _of_the_default_route())])
    )


def ranked(adapters: dict[str, str], of_the_default_route: str | None) -> list[str]:
    """`adapters` has the name of each address's adapter."""

    def doubts(address: str) -> tuple[bool, ...]:
        is_virtual = bool(_VIRTUAL.search(adapters[address]))
        return is_virtual, not IPv4Address(address).is_private, address != of_the_default_route

    every = map(IPv4Address, adapters)
    return sorted((str(it) for it in every if not (it.is_loopback or it.is_link_local)), key=doubts)


def listening(port: int, *, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if lan else LOOPBACK, port))
    except OSError as error:
        why = "is taken" if error.errno == errno.EADDRINUSE else "may not be used"
        raise Trouble(f"Port {port} {why}.", "Choose another with --web-port.") from error


def _of_the_default_route() -> str | None:
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_ANYWHERE_ELSE)  # which only looks up the route
        return str(probe.getsockname()[0])
    return None
