"""Answering a request that went wrong. Under api/, the answer is always a `Problem`."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from zathura_game.errors import StoreError, ZathuraError
from zathura_game.presenter import problem
from zathura_game.presenter.answers import Problem
from zathura_game.records import MAX_MEGABYTES
from zathura_game.server.http.wrong_addresses import not_found_page, own_path, redirect_if_untidy
from zathura_game.server.passphrase import PassphraseNeeded
from zathura_game.server.process.counters import COUNTERS
from zathura_game.server.process.workers import WorkerLost
from zathura_game.table.refusals import Refusal, Why
from zathura_game.words.catalogue import tr

_STATUS = {Why.NOT_YOURS: 403, Why.NOT_FOUND: 404, Why.STALE: 409, Why.TOO_FAST: 429}
# For the metrics and the log, which name a refusal as a WebSocket's would be.
_REASONS = {status: why.value for why, status in _STATUS.items()} | {
    401: "no_passphrase",
    413: "too_large",
    503: Why.NOT_SAVED,
}


def refuse(sentence: str, status: int) -> Response:
    return _answer(Problem(detail=sentence), status)


def _answer(refusal: Problem, status: int, headers: dict[str, str] | None = None) -> Response:
    COUNTERS.refused(_REASONS.get(status, Why.ILLEGAL))
    return JSONResponse(refusal, status, headers)


def too_large() -> Response:
    sentence = tr(
        "That is over {megabytes} MB, which is more than any record or edition.",
        megabytes=MAX_MEGABYTES,
    )
    return refuse(sentence, 413)


def _cannot(status: int) -> Response:
    return refuse(tr("This server cannot do that. Reload the page."), status)


def explain_problems(app: FastAPI) -> None:
    @app.exception_handler(ZathuraError)
    async def refused(request: Request, error: ZathuraError) -> Response:
        if isinstance(error, PassphraseNeeded):
            return _answer(problem(error), 401, {"WWW-Authenticate": "Passphrase"})
        status = 503 if isinstance(error, StoreError | WorkerLost) else 400
        if isinstance(error, Refusal):
            status = _STATUS.get(error.why, status)
        return _answer(problem(error), status)

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 413:
            return too_large()
        if error.status_code == 404 and not own_path(request).startswith("/api/"):
            return redirect_if_untidy(request) or not_found_page(request)
        answer = _cannot(error.status_code)
        answer.headers.update(error.headers or {})
        return answer

    @app.exception_handler(RequestValidationError)
    async def wrong_query(request: Request, error: RequestValidationError) -> Response:
        return _cannot(400)

    @app.exception_handler(ClientDisconnect)
    async def left(request: Request, error: ClientDisconnect) -> Response:
        return Response(status_code=400)  # nobody is there to read it
