"""Addresses and ports. Nothing here sends a packet or looks up a name."""

import errno
import ipaddress
import os
import re
import socket
from collections.abc import Iterable

from authoring.problems.problem import refusal

LOOPBACK = "127.0.0.1"
# Adapters of containers, virtual machines and VPNs, which no phone is on.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lxc|lxd|tun|tap|utun|wg|zt|ppp)"
    r"|virtual(?!.*wi-?fi)|vmware|hyper-v|vpn|tailscale|wireguard|wintun|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


def own_address() -> str:
    """The one that a phone in the same room is most likely to reach."""
    import ifaddr

    ranked = [
        (bool(_VIRTUAL.search(name)), not ip.is_private, not _WIRELESS.search(name), -int(ip), ip)
        for adapter in ifaddr.get_adapters()
        for name in [adapter.nice_name]
        for ip in (ipaddress.IPv4Address(own.ip) for own in adapter.ips if own.is_IPv4)
        if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)
    ]
    if not ranked:
        raise refusal(
            "cannot-listen",
            "this computer is on no network, so no phone can reach it",
            "join the phones' Wi-Fi or a phone's hotspot, or play without phones",
        )
    return str(min(ranked)[-1])


def near(port: int) -> list[int]:
    """The port, its neighbours, and at last any. A restart thus finds the same one again."""
    return [*range(port, min(port + 10, 65536)), 0]


def listen(address: str, ports: Iterable[int]) -> socket.socket:
    """On the first of the ports that is free."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    for port in ports:
        try:
            return socket.create_server((address, port), family=family)
        except OSError as error:
            cause = error.errno
    if cause == errno.EADDRNOTAVAIL:
        message = f"{address} is not an address of this computer"
        remedy = "leave out --address, and one is found for you"
    else:
        why = "it is in use" if cause == errno.EADDRINUSE else os.strerror(cause or 0).lower()
        message = f"cannot listen on port {port} of {address}: {why}"
        remedy = "leave out --port, and a free one is found for you"
    raise refusal("cannot-listen", message, remedy)


def host_of(listening: socket.socket) -> str:
    """As a browser writes it in the Host header."""
    address, port = listening.getsockname()[:2]
    return (f"[{address}]" if ":" in address else address) + ("" if port == 80 else f":{port}")
