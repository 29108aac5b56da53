import errno
import queue
import socket
import sys
import threading
from types import SimpleNamespace

import ifaddr
import pytest

from authoring.problems.problem import SpinsheetError
from authoring.web import network, server, tokens
from authoring.web.contract import App
from authoring.web.network import listen_for_phones, own_addresses
from authoring.web.state_store import StateStore


def with_adapters(monkeypatch, addresses):
    adapters = [
        ifaddr.Adapter(
            name, name, [ifaddr.IP(ip, 24, name), ifaddr.IP(("fe80::1", 0, 0), 64, name)]
        )
        for name, ip in {"lo": "127.0.0.1", **addresses}.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("others", "name", "address"),
    [
        ({"docker0": "172.17.0.1", "virbr0": "192.168.122.1"}, "enp3s0", "10.0.0.7"),
        ({"bridge100": "192.168.64.1"}, "en5", "10.0.0.7"),
        ({"eth0": "192.168.7.2"}, "wlp2s0", "10.0.0.7"),
        ({"utun3": "10.8.0.2", "en5": "169.254.3.3"}, "en0", "172.20.10.2"),
        ({"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1"}, "Intel Wi-Fi 6", "10.0.0.7"),
        ({"Hyper-V Virtual Ethernet Adapter": "172.28.0.1"}, "Realtek PCIe GbE", "10.1.1.1"),
    ],
)
def test_phones_are_sent_to_the_rooms_network(monkeypatch, others, name, address):
    with_adapters(monkeypatch, others | {name: address})
    assert own_addresses()[0] == address


def test_with_no_network_it_says_what_to_do(monkeypatch):
    with_adapters(monkeypatch, {"eth0": "169.254.1.1"})
    with pytest.raises(SpinsheetError) as refused:
        listen_for_phones([0])
    assert "without phones" in refused.value.problems[0].help


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_an_address_that_is_dead_or_has_gone_gives_way_to_the_next(monkeypatch, tmp_path):
    working = ["127.0.0.1", "127.0.0.3"]
    real_bind = socket.socket.bind

    def bind(self, place):
        if place[0] not in working:
            raise OSError(errno.EADDRNOTAVAIL, "not this computer's")
        real_bind(self, place)

    monkeypatch.setattr(socket.socket, "bind", bind)
    monkeypatch.setattr(network, "own_addresses", lambda: ["127.0.0.2", "127.0.0.3", "127.0.0.1"])
    monkeypatch.setattr(server, "_NETWORK_CHECK_SECONDS", 0.01)
    seen = queue.Queue()

    class Show(App):
        def tick(self, now):
            seen.put(hub.phone_address("player"))

    hub = server.Server(tmp_path, {"show": lambda _: Show()}, 0, None)
    hub.open_phones()
    assert "//127.0.0.3:" in hub.phone_address("player")
    thread = threading.Thread(target=hub.serve, daemon=True)
    thread.start()
    working.remove("127.0.0.3")
    assert "//127.0.0.1:" in seen.get(timeout=60)
    hub.stop()
    thread.join(60)


def test_the_guests_of_one_party_are_not_let_in_to_the_next(monkeypatch, tmp_path):
    def after(hours):
        monkeypatch.setattr(tokens, "time", SimpleNamespace(time=lambda: hours * 3600))
        return tokens.Tokens(StateStore(tmp_path / "memory.json")).on_this_computer()

    first, same_night, next_week = after(0), after(5), after(7 * 24)
    assert first == same_night and len(set(first.values())) == len(first)
    assert [role for role in first if first[role] == next_week[role]] == ["editor"]


@pytest.mark.parametrize("damaged", [b"", b"[]", b'{"tokens": 3}', b'{"tokens": {"used": "x"}}'])
def test_a_damaged_memory_is_begun_again(tmp_path, damaged):
    (path := tmp_path / "memory.json").write_bytes(damaged)
    first, second = (tokens.Tokens(StateStore(path)).on_this_computer() for _ in range(2))
    assert first == second
