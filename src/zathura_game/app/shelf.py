"""The shelf in the app. The page reads the items that a call needs, and stores its answer."""

from contextlib import suppress
from typing import Any

from zathura_game.app.live.seats import started_by_link
from zathura_game.app.protocol import Lacking, TakenIn
from zathura_game.errors import RecordError
from zathura_game.presenter.answers import Listing, Source, Summary
from zathura_game.presenter.summary import summary_of
from zathura_game.shelf.backups import read_backup, restored
from zathura_game.shelf.bounds import is_entry, is_lobby
from zathura_game.shelf.games import record_of
from zathura_game.shelf.items import Item, SavedGame
from zathura_game.shelf.logbook import Entry, Logbook, entry_of, logbook_of
from zathura_game.shelf.merging import Arrival, changes_of, merge, merge_all


def take_in(part: bytes, kin: list[Item], source: Source) -> TakenIn:
    backup = read_backup(part)
    arrivals = merge_all(backup["items"], kin, Source(source))
    return {"restored": restored(backup, arrivals), "changes": changes_of(arrivals)}


def merge_link(game: SavedGame, kin: list[Item]) -> Arrival:
    for each in kin:
        if is_lobby(each) and each["kind"] == "game":
            arrival = merge(started_by_link(each, game), [], Source.LINK)
            arrival["item"]["revision"] = each["revision"]
            return arrival
    return merge(game, kin, Source.LINK)


def summary(saved: SavedGame) -> Summary | None:
    with suppress(RecordError):
        record, by_message = record_of(saved), saved["by_message"]
        people = [seat for seat, player in enumerate(record.players) if not player.bot]
        return summary_of(record.game, by_message["yours"] if by_message else people)
    return None


def entry(saved: SavedGame) -> Entry | None:
    with suppress(RecordError):
        return entry_of(record_of(saved), saved.get("stood_in", ()))
    return None


def logbook(games: list[tuple[Listing, Any]], shown: int, tried: bool) -> Logbook | Lacking:
    """Each game comes with the entry that was kept for it, if any."""
    sound = [(game, kept if is_entry(kept, len(game["players"])) else None) for game, kept in games]
    lacking = [game["id"] for game, kept in sound if kept is None]
    return {"lacking": lacking} if lacking and not tried else logbook_of(sound, shown)
