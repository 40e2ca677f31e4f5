"""Giving the passphrase, and what the routes that need it ask for."""

from typing import Annotated

from fastapi import APIRouter, Request, Response

from zathura_game.server import limits
from zathura_game.server.http.bodies import ShortText
from zathura_game.server.http.cookies import holder_of, set_cookie
from zathura_game.server.http.dependencies import Tables, allowance, body
from zathura_game.server.http.routes.home import is_owner
from zathura_game.server.passphrase import Passphrase, PassphraseNeeded
from zathura_game.server.store import queries
from zathura_game.table.refusals import Refusal, Why
from zathura_game.words.catalogue import tr

router = APIRouter()

COOKIE = "zathura_pass"


@router.get("/passphrase", status_code=204)
async def check_passphrase(request: Request) -> None:
    await require_passphrase(request)


@router.post("/passphrase", status_code=204)
async def give_passphrase(
    request: Request, response: Response, typed: Annotated[ShortText, body(ShortText)]
) -> None:
    passphrase: Passphrase | None = request.app.state.site.passphrase
    if passphrase is None:
        return
    if not _guess(request, passphrase.matches(typed.text)):
        raise Refusal(Why.NOT_YOURS, tr("That is not the passphrase. Check it, and try again."))
    set_cookie(request, response, COOKIE, passphrase.browsers_pass)


async def require_passphrase(request: Request) -> None:
    passphrase: Passphrase | None = request.app.state.site.passphrase
    if passphrase is None:
        return
    # Anyone can make the pass for a guess, so a wrong pass counts as one.
    shown = request.cookies.get(COOKIE)
    if shown is None or not _guess(request, passphrase.accepts(shown)):
        raise PassphraseNeeded(tr("That needs the passphrase. Ask whoever runs this server."))


def may_open_tables(request: Request) -> bool:
    """Let phones in lets them join and play, and no more."""
    return request.app.state.phones is None or is_owner(request)


async def require_leave_to_open_tables(request: Request) -> None:
    if not may_open_tables(request):
        raise Refusal(
            Why.NOT_YOURS,
            tr("Only the computer that started Zathura can start a game. Join one with its code."),
        )
    await require_passphrase(request)


async def require_seat_or_passphrase(request: Request, tables: Tables) -> None:
    """For what a guest meets in the course of a game."""
    if request.app.state.site.passphrase is None:
        return
    if not await tables.store.read(queries.holds_a_seat, holder_of(request)):
        await require_passphrase(request)


def _guess(request: Request, is_right: bool) -> bool:
    """Only a wrong one counts against the limit. Past that, none is answered."""
    guesses = allowance(request, limits.WRONG_PASSPHRASES)
    guesses.spend()
    if is_right:
        guesses.refund()
    return is_right
