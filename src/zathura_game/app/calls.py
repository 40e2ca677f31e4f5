"""The one door between the page's worker and Python: JSON goes in, and JSON comes out.

Behind it are every host's services and this one's calls. The page's types follow from both.
"""

import json
from collections.abc import Callable
from typing import Any

from zathura_game.app import by_message, links, playing, shelf
from zathura_game.app.live import invitations, lobby, posts
from zathura_game.app.live.hearing import hear
from zathura_game.app.protocol import Newcomers, Progress
from zathura_game.app.table import AppTable, luck_of
from zathura_game.errors import ZathuraError
from zathura_game.presenter import problem
from zathura_game.presenter.protocol import Act
from zathura_game.records import Record
from zathura_game.services import registry
from zathura_game.shelf.checks import editions_among
from zathura_game.shelf.games import record_of, without_removed_names
from zathura_game.shelf.items import SavedGame
from zathura_game.shelf.logbook import marks_for_name
from zathura_game.table.match import Match
from zathura_game.words.catalogue import speaking, tr

# By the number of its screen. A tab shows one table at a time.
_table: dict[int, AppTable] = {}
# The call is for the second worker, since the first answers acts.
_ASIDE = json.dumps({"aside": True})


def answer(
    name: str, arguments: str, language: str, is_aside: bool, file: bytes | memoryview | None = None
) -> str:
    """A file is the call's first argument. The reply has a `result`, a `problem` or `aside`."""
    if name not in CALLS and registry.SERVICES[name].cost is registry.Cost.LONG and not is_aside:
        return _ASIDE
    given = [*([] if file is None else [bytes(file)]), *json.loads(arguments)]
    with speaking(language):
        try:
            result = CALLS[name](*given) if name in CALLS else _serve(name, *given)
            return json.dumps({"result": result})
        except ZathuraError as error:
            return json.dumps({"problem": problem(error)})
        except ModuleNotFoundError as error:
            if error.name not in ("pydantic", "pydantic_core", "tomlkit"):
                raise
            return _ASIDE


def _serve(name: str, request: bytes | SavedGame) -> object:
    """A record of this device's comes as its game, which needs no validator."""
    return registry.call(name, request if isinstance(request, bytes) else _logged(request))


def play(screen: int, saved: SavedGame, act: Act | None, present: list[str]) -> Progress:
    if screen not in _table:
        _table.clear()
        _table[screen] = AppTable(saved)
    return _table[screen].begin(saved, act, present)


def resume(screen: int, answer: SavedGame | str) -> Progress:
    if screen not in _table:  # the worker has been started again, and the page will try afresh
        raise ZathuraError(tr("Trying to reconnect…"))
    return _table[screen].resume(answer)


def think(saved: SavedGame) -> str:
    record = record_of(saved)
    return Match(playing.seating_of(saved, record), record.game, luck_of(saved)).think()


def record(saved: SavedGame) -> str:
    """Without any name that was removed."""
    return _logged(saved).to_json()


def newcomers(saved: SavedGame) -> Newcomers:
    return by_message.newcomers(record_of(saved).game)


def _logged(saved: SavedGame) -> Record:
    return without_removed_names(record_of(saved), saved["hidden"])


_OWN: list[Callable[..., Any]] = [
    *(play, resume, think, record, newcomers, links.fragment_for, links.read_link),
    *(playing.start, playing.start_by_message, playing.carry_on, playing.again),
    *(shelf.take_in, shelf.merge_link, shelf.summary, shelf.entry, shelf.logbook),
    *(lobby.open_lobby, lobby.command, lobby.guide_for, posts.post_of, posts.parts_of, hear),
    *(invitations.invitation_to, invitations.read_invitation, invitations.claim),
    *(editions_among, marks_for_name),
]
CALLS = {function.__name__: function for function in _OWN}
