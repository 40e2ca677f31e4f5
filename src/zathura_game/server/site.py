"""The names by which this server is reached, and its passphrase."""

import ipaddress
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import unquote, urlsplit

from zathura_game.errors import ServerError
from zathura_game.server.passphrase import Passphrase

_USUAL_PORTS = {"http": 80, "https": 443}


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host == "localhost"


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def url_of(host: str, port: int) -> str:
    return f"http://{bracketed(host)}:{port}/"


@dataclass(frozen=True)
class PublicUrl:
    """Where a proxy shows this server to the world."""

    host: str
    origin: str
    # Empty, or a path with no slash at its end.
    prefix: str

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            parts = urlsplit(text.strip())
            host = (parts.hostname or "").encode("idna").decode()
            usual_port = parts.port in (None, _USUAL_PORTS[parts.scheme])
            if not host or parts.query or parts.fragment or parts.username:
                raise ValueError(text)
        except (ValueError, KeyError):
            raise ServerError("Write --public-url like https://example.org/zathura/.") from None
        origin = f"{parts.scheme}://{bracketed(host)}{'' if usual_port else f':{parts.port}'}"
        return cls(host, origin, unquote(parts.path).rstrip("/"))

    def __str__(self) -> str:
        return f"{self.origin}{self.prefix}/"


@dataclass
class Site:
    listening_on: str
    public: PublicUrl | None = None
    # Where phones can reach it, the likeliest first.
    lan_urls: list[str] = field(default_factory=list)
    passphrase: Passphrase | None = None

    def invitations(self) -> list[str]:
        return [str(self.public)] if self.public else self.lan_urls

    def answers_to(self, host: str) -> bool:
        """Any other name could be a stranger's, pointed at this computer (DNS rebinding)."""
        if is_loopback(host) or host in (
            self.listening_on.lower(),
            self.public and self.public.host,
        ):
            return True
        beyond_loopback = bool(self.lan_urls) or not is_loopback(self.listening_on)
        return beyond_loopback and _address(host) is not None
