"""How much one client may ask for. docs/hosting.md states these."""

import time
from collections import defaultdict
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network
from itertools import islice

from starlette.requests import HTTPConnection

from zathura_game import records
from zathura_game.table.refusals import Refusal, Why
from zathura_game.validation.files import MEGABYTE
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
# Of one address, for one pool of workers. Two classes may press Try it at once.
MAX_JOBS_WAITING = 100
# Of one browser's editions and settings. The last is for one that a passphrase keeps out.
MAX_SHELF_ITEMS = 1000
MAX_SHELF_BYTES = 25 * MEGABYTE
MAX_STRANGERS_SHELF_BYTES = MEGABYTE // 4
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
# A class of thirty, all typing, sends about 60 a second.
DRAFTS = Rate(3000, 150, REQUESTS.complaint)
STORED_BYTES = Rate(
    200 * MEGABYTE, 10_000, marked("Too much has been saved from your address. Try again later.")
)
REACTIONS = Rate(3, 0.5, marked("Too many reactions. Wait a moment."))
# docs/hosting.md shows what chance this leaves a guesser, in the life of a code.
WRONG_CODES = Rate(
    60, 1 / 300, marked("Too many wrong codes. Wait five minutes, or use the invite link.")
)
# Enough for a dozen slips by every child in a class.
WRONG_PASSPHRASES = Rate(
    360, 1 / 30, marked("Too many wrong passphrases. Wait a minute, then try again.")
)


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.at_once)
        self._as_of = time.monotonic()

    def spend(self, amount: int = 1) -> None:
        if self._refill() < amount:
            raise Refusal(Why.TOO_FAST, tr(self._rate.complaint))
        self._left -= amount

    def charge(self, extra: int) -> None:
        self._left = self._refill() - extra

    def is_whole(self) -> bool:
        return self._refill() >= self._rate.at_once

    def _refill(self) -> float:
        now, rate = time.monotonic(), self._rate
        self._left = min(rate.at_once, self._left + (now - self._as_of) * rate.a_second)
        self._as_of = now
        return self._left

    def refund(self) -> None:
        self._left += 1


class Allowances:
    """One for each rate and sender. Those that have filled up again are forgotten."""

    def __init__(self) -> None:
        self._all: dict[Rate, dict[str, Allowance]] = defaultdict(dict)

    def of(self, sender: str, rate: Rate) -> Allowance:
        known = self._all[rate]
        known[sender] = known.pop(sender, Allowance(rate))
        for oldest in list(islice(known, 2)):
            if oldest != sender and (len(known) > _MAX_ADDRESSES or known[oldest].is_whole()):
                del known[oldest]
        return known[sender]


def sender_of(connection: HTTPConnection) -> str:
    """Its address. One home has a whole /64 of those of IPv6."""
    host = connection.client.host if connection.client else "unknown"
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
