"""The one door between the page's worker and Python: JSON goes in, and JSON comes out."""

import json
from collections.abc import Callable
from functools import lru_cache
from random import Random

from zathura_game.app import playing, shelf
from zathura_game.app.by_message import newcomers
from zathura_game.app.links import fragment_for, read_link
from zathura_game.app.screen import Screen
from zathura_game.errors import ZathuraError
from zathura_game.match.refusals import Refusal
from zathura_game.presenter import (
    chances_of,
    checked_edition,
    guide,
    problem,
    recap_of,
    refused_message,
    replay_of,
)
from zathura_game.presenter.answers import Control, Press, Pressed, Source
from zathura_game.presenter.protocol import Guide, RefusedMessage
from zathura_game.presenter.tabletop import box_of, press
from zathura_game.presenter.workshop import do_job
from zathura_game.presenter.workshop.answers import Job
from zathura_game.records import Record, parse_record
from zathura_game.rules.game import MOVE_CAP
from zathura_game.shelf.checks import editions_among
from zathura_game.shelf.games import record_of, without_removed_names
from zathura_game.shelf.items import SavedGame
from zathura_game.shelf.logbook import marks_for_name
from zathura_game.shelf.merging import merge
from zathura_game.words.catalogue import speaking, tr


def answer(name: str, arguments: str, language: str, file: bytes | memoryview | None = None) -> str:
    """A file is the call's first argument. The reply has a `result` or a `problem`."""
    first = [] if file is None else [bytes(file)]
    with speaking(language):
        try:
            return json.dumps({"result": _CALLS[name](*first, *json.loads(arguments))})
        except ZathuraError as error:
            return json.dumps({"problem": problem(error)})
        except ModuleNotFoundError as error:
            if error.name not in ("pydantic", "pydantic_core", "tomlkit"):
                raise
            return json.dumps({"needs_validator": True})


@lru_cache(maxsize=1)  # a tab shows one table at a time
def _screen(number: int) -> Screen:
    return Screen()


def _act(saved: SavedGame, number: int, act: str) -> SavedGame | RefusedMessage:
    try:
        return playing.act(saved, number, act)
    except Refusal as refusal:
        return refused_message(refusal)


def _record(game: SavedGame | bytes) -> Record:
    if isinstance(game, bytes):
        return parse_record(game, tr("That file"), MOVE_CAP)
    return without_removed_names(record_of(game), game["hidden"])


def _guide(saved: SavedGame) -> Guide:
    game = record_of(saved).game
    return guide(game.edition, game.house_rules)


def _press(asked: Press) -> Pressed:
    edition = playing.edition_named(asked["edition"])
    return press(edition, asked["used"], Control(asked["control"]), Random())


_CALLS: dict[str, Callable[..., object]] = {
    "start": playing.start,
    "start_by_message": playing.start_by_message,
    "carry_on": playing.carry_on,
    "again": playing.again,
    "act": _act,
    "advance": playing.advance,
    "show": lambda saved, screen: _screen(screen).show(saved),
    "guide": _guide,
    "summary": shelf.summary,
    "record": lambda saved: record_of(saved).to_json(),
    "logged_record": lambda saved: _record(saved).to_json(),
    "replay": lambda game: replay_of(_record(game)),
    "recap": lambda game: recap_of(_record(game)),
    "chances": lambda game: chances_of(_record(game)),
    "check_edition": checked_edition,
    "box": lambda edition: box_of(playing.edition_named(edition)),
    "press": _press,
    "workshop": lambda request, job: do_job(Job(job), request),
    "link": fragment_for,
    "read_link": read_link,
    "newcomers": lambda saved: newcomers(record_of(saved).game),
    "merge_link": lambda game, kin: merge(game, kin, Source.LINK),
    "take_in": shelf.take_in,
    "editions": editions_among,
    "entry": shelf.entry,
    "logbook": shelf.logbook,
    "marks_for_name": marks_for_name,
}
