"""How much one client may ask for. docs/hosting.md states these."""

import time
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network

from starlette.requests import HTTPConnection

from zathura_game import records
from zathura_game.files import MEGABYTE
from zathura_game.match.refusals import Refusal, Why
from zathura_game.words.catalogue import marked, tr

MAX_MESSAGE_BYTES = 4096
MAX_BODY_BYTES = records.MAX_MEGABYTES * MEGABYTE
# Of the bodies that wait for one pool of workers, from all addresses together.
MAX_WAITING_BYTES = 20 * MAX_BODY_BYTES
MAX_UNSENT_BYTES = 2**20
MAX_SCREENS_A_TABLE = 200
# A stale act is answered with the whole story, which is far more work than a move.
MESSAGES_A_RETELLING = 20
MAX_FINISHED_LISTED = 50
# A trial takes some seconds, and the last of these is still answered before its page gives up.
MAX_TRIALS_WAITING = 6
MAX_DRAFTS_WAITING = 60
_MAX_ADDRESSES = 10_000


@dataclass(frozen=True)
class Rate:
    at_once: int
    a_second: float
    complaint: str


MESSAGES = Rate(500, 100, marked("Too many messages. Slow down."))
TABLES = Rate(
    300, 1, marked("Too many new games from your address. Wait a minute, then try again.")
)
REQUESTS = Rate(
    1000, 20, marked("Too many requests from your address. Wait a minute, then try again.")
)
FILES = Rate(
    200, 1, marked("Too many recaps and files from your address. Wait a minute, then try again.")
)
DRAFTS = Rate(300, 10, REQUESTS.complaint)
TRIALS = Rate(30, 0.2, marked("Too many trials from your address. Wait a minute, then try again."))
REACTIONS = Rate(3, 0.5, marked("Too many reactions. Wait a moment."))
WRONG_CODES = Rate(100, 0.2, marked("Too many wrong codes. Wait a minute, or use the invite link."))
WRONG_PASSPHRASES = Rate(
    10, 1 / 30, marked("Too many wrong passphrases. Wait a minute, then try again.")
)


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.at_once)
        self._as_of = time.monotonic()

    def spend(self) -> None:
        now, rate = time.monotonic(), self._rate
        self._left = min(rate.at_once, self._left + (now - self._as_of) * rate.a_second)
        self._as_of = now
        if self._left < 1:
            raise Refusal(Why.TOO_FAST, tr(rate.complaint))
        self._left -= 1

    def charge(self, extra: int) -> None:
        self._left -= extra

    def refund(self) -> None:
        self._left += 1


class Allowances:
    """One for each address and rate. Those used longest ago are forgotten."""

    def __init__(self) -> None:
        self._all: dict[tuple[Rate, str], Allowance] = {}

    def of(self, connection: HTTPConnection, rate: Rate) -> Allowance:
        key = rate, _sender(connection.client.host if connection.client else "")
        self._all[key] = self._all.pop(key, Allowance(rate))
        if len(self._all) > _MAX_ADDRESSES:
            del self._all[next(iter(self._all))]
        return self._all[key]


def _sender(host: str) -> str:
    """One home has a whole /64 of IPv6 addresses."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
