import subprocess

import ifaddr
import pytest

from tests.support.processes import COMMAND, run_apart
from zathura_game.server.process.lan import lan_addresses


@pytest.mark.parametrize(
    ("adapters", "expected"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, ["10.0.0.7"]),
        ({"en5": "169.254.3.3", "utun2": "100.64.0.2", "en0": "192.168.1.9"}, ["192.168.1.9"]),
        ({"VirtualBox Host-Only": "192.168.56.1", "Intel Wi-Fi 6": "172.20.1.4"}, ["172.20.1.4"]),
        ({"eth0": "10.1.1.1", "wlp3s0": "192.168.0.5"}, ["192.168.0.5", "10.1.1.1"]),
        ({"Hyper-V Virtual Ethernet": "192.168.1.2"}, ["192.168.1.2"]),
        ({"lo": "127.0.0.1"}, []),
    ],
)
def test_the_address_is_one_that_a_phone_can_reach(monkeypatch, adapters, expected):
    listed = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    assert lan_addresses() == expected


@pytest.mark.slow
def test_lan_prints_this_computers_address_and_a_qr_code():
    arguments = ["serve", "--lan", "--port", "0"]
    if not lan_addresses():
        assert "not on a network" in run_apart(*arguments).stderr
        return
    with subprocess.Popen(
        [*COMMAND, *arguments], stdout=subprocess.PIPE, encoding="utf-8"
    ) as server:
        printed = ""
        while "Ctrl-C" not in printed and (line := server.stdout.readline()):
            printed += line
        server.terminate()
    assert f"Other devices can join at http://{lan_addresses()[0]}:" in printed
    assert printed.count("█") > 50


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "cure"),
    [
        ("--lan --host 127.0.0.1", "Leave out --host"),
        ("--public-url example.org", "Write --public-url like"),
        ("--public-url https://example.org:x/", "Write --public-url like"),
        ("--db postgresql://127.0.0.1:x/games", "Write --db as"),
    ],
)
def test_a_wrong_flag_is_explained(flags, cure):
    assert cure in run_apart("serve", "--port", 0, *flags.split()).stderr
