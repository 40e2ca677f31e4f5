"""Which Nostr relays a site names for live play."""

import re
from collections.abc import Sequence
from ipaddress import ip_address
from urllib.parse import urlsplit

# docs/app.md says why these.
DEFAULT = (
    "wss://relay.damus.io",
    "wss://nos.lol",
    "wss://relay.primal.net",
    "wss://nostr.mom",
    "wss://offchain.pub",
)
MOST = 10

# A Content-Security-Policy can name no more than this, and so no IPv6 address.
_URL = re.compile(r"wss?://[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:\d{1,5})?(/[\w./~-]*)?", re.ASCII | re.I)


def checked_relays(typed: "Sequence[str]") -> "list[str]":
    """Raises a ValueError that is fit to show."""
    relays = list(dict.fromkeys(map(_checked, typed)))
    if len(relays) > MOST:
        raise ValueError(f"That is {len(relays)} relays. Name at most {MOST}.")
    return relays


def origin_of(relay: str) -> str:
    parts = urlsplit(relay)
    return f"{parts.scheme}://{parts.netloc}"


def _checked(typed: str) -> str:
    if not _URL.fullmatch(url := typed.strip()):
        raise ValueError(f"{typed!r} is not a relay's address. Write one like wss://relay.example")
    parts = urlsplit(url)
    _ = parts.port  # which refuses one that is out of range
    if parts.scheme == "ws" and not _is_loopback(parts.hostname or ""):
        raise ValueError(f"{url} is not encrypted. Use wss://, unless it is on this computer.")
    return origin_of(url).lower() + parts.path.rstrip("/")


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
