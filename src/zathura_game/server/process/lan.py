"""The addresses at which a phone on the same network can reach this computer."""

import re
from ipaddress import IPv4Address

import ifaddr

# Containers, virtual machines and VPNs: a phone on the sofa is on none of these.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge\d|veth|virbr|lx[cd]|cni|podman|vmnet|vbox|u?tun|tap|wg|zt|ppp)"
    r"|virtual|vmware|hyper-v|vpn|tailscale|wireguard|zerotier|bluetooth",
    re.IGNORECASE,
)


def lan_addresses() -> list[str]:
    """The likeliest first. Virtual adapters count only if there is nothing else."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [(virtual, a) for virtual, a in found if not (a.is_loopback or a.is_link_local)]
    best = [a for virtual, a in usable if not virtual] or [a for _, a in usable]
    best.sort(key=lambda a: (not str(a).startswith("192.168."), not a.is_private))
    return [str(address) for address in best]
