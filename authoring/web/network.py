"""Addresses and ports. Nothing here sends a packet or looks up a name."""

import errno
import ipaddress
import os
import re
import socket
from collections.abc import Iterable, Sequence
from contextlib import suppress

from authoring.problems.problem import SpinsheetError, refusal

LOOPBACK = "127.0.0.1"
# Adapters of containers, virtual machines and VPNs, which no phone is on.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|lxc|lxd|tun|tap|utun|wg|zt|ppp)"
    r"|virtual(?!.*wi-?fi)|vmware|hyper-v|vpn|tailscale|wireguard|wintun|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


def own_addresses() -> list[str]:
    """Return this computer's addresses, first those that a phone in the room is likely to reach."""
    import ifaddr

    ranked = [
        (bool(_VIRTUAL.search(name)), not ip.is_private, not _WIRELESS.search(name), -int(ip), ip)
        for adapter in ifaddr.get_adapters()
        for name in [adapter.nice_name]
        for ip in (ipaddress.IPv4Address(own.ip) for own in adapter.ips if own.is_IPv4)
        if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)
    ]
    return [str(ip) for *_, ip in sorted(ranked)]


def listen_for_phones(ports: Sequence[int]) -> socket.socket:
    """Open a port on the best address that works. Raises SpinsheetError if none does."""
    for address in own_addresses():
        # Windows lists the last address of an adapter that is no longer connected.
        with suppress(SpinsheetError):
            return listen(address, ports)
    raise refusal(
        "cannot-listen",
        "this computer is not on a network, so phones cannot reach it",
        "join the phones' Wi-Fi or a phone's hotspot, or play without phones",
    )


def is_own_address(address: str) -> bool:
    """Whether this computer still has the address."""
    try:
        with socket.socket() as probe:
            probe.bind((address, 0))
    except OSError:
        return False
    return True


def ports_near(port: int) -> list[int]:
    """Return the ports to try: this one, the next few, then any. A restart gets the same one."""
    return [*range(port, min(port + 10, 65536)), 0]


def listen(address: str, ports: Iterable[int]) -> socket.socket:
    """Open the first of the ports that is free. Raises SpinsheetError if none is."""
    for port in ports:
        try:
            return socket.create_server((address, port))
        except OSError as error:
            cause = error.errno
    if cause == errno.EADDRNOTAVAIL:
        message = f"{address} is not an address of this computer"
        remedy = "leave out --address to have it detected automatically"
    else:
        why = "it is in use" if cause == errno.EADDRINUSE else os.strerror(cause or 0).lower()
        message = f"cannot open port {port} of {address}: {why}"
        remedy = "leave out --port to have a free one chosen automatically"
    raise refusal("cannot-listen", message, remedy)


def host_of(listening: socket.socket) -> str:
    """Return a socket's address and port, as a browser writes them in the Host header."""
    address, port = listening.getsockname()[:2]
    return str(address) if port == 80 else f"{address}:{port}"
