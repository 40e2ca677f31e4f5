"""The link to a live table. It holds the table's secret, and perhaps a seat to hand over."""

from copy import deepcopy

from zathura_game.app.live.lobby import SECRET_BYTES
from zathura_game.app.protocol import Invitation
from zathura_game.errors import RecordError
from zathura_game.shelf import envelope
from zathura_game.shelf.games import make_live
from zathura_game.shelf.items import SavedGame
from zathura_game.table.refusals import not_started, spent_ticket
from zathura_game.words.catalogue import tr

VERSION = 1
_LONGEST_TEXT = 100_000
_BESIDE_TV = b"\xff"


def invitation_to(saved: SavedGame, seat: int | None, beside_tv: bool) -> str:
    """The end of the link, from its #."""
    live, more = saved["live"], _BESIDE_TV if beside_tv else b""
    if seat is not None:
        if "lobby" in saved:
            raise not_started()
        more = bytes([seat, live["seats"][seat]["claims"] % 256])
    return "#join=" + envelope.seal(VERSION, bytes.fromhex(live["secret"]) + more)


def read_invitation(text: str) -> Invitation | None:
    """The last in a text, if it has any."""
    if not (links := envelope.found_in(text[:_LONGEST_TEXT], "join")):
        return None
    damaged = tr("This invitation is cut short or damaged. Ask for it again.")
    _, contents = envelope.unseal(links[-1], VERSION, damaged)
    secret, more = contents[:SECRET_BYTES], contents[SECRET_BYTES:]
    if len(secret) < SECRET_BYTES:
        raise RecordError(damaged)
    ticket = (more[0], more[1]) if len(more) == 2 else None
    return {"secret": secret.hex(), "ticket": ticket, "beside_tv": more == _BESIDE_TV}


def claim(saved: SavedGame, ticket: tuple[int, int]) -> SavedGame:
    """A ticket works once."""
    after, (number, claims) = deepcopy(saved), ticket
    live = after["live"]
    seat = live["seats"][number] if number < len(live["seats"]) else None
    if seat and seat["holder"] == live["holder"]:
        return saved
    if not seat or not seat["holder"] or seat["claims"] % 256 != claims:
        raise spent_ticket()
    seat["holder"], seat["claims"] = live["holder"], seat["claims"] + 1
    if len(seat["stood_in"]) % 2:
        seat["stood_in"] = sorted({*seat["stood_in"]} ^ {len(saved["moves"])})
    seat["changes"] += 1
    make_live(after, live)
    return after
