"""Games as they are kept, and as they are played."""

from collections.abc import Sequence
from dataclasses import replace

from zathura_game.editions import built_in_key, edition_from_checked, load_edition
from zathura_game.errors import RecordError
from zathura_game.presenter import protocol
from zathura_game.presenter.presenter import edition_message, player_message
from zathura_game.records import Record, new_record
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import Game
from zathura_game.shelf.bounds import is_game
from zathura_game.shelf.items import FORMATS, ByMessage, Live, SavedGame, name_mark
from zathura_game.table.match import is_finished
from zathura_game.validation.players import Player, ShipColor
from zathura_game.words.catalogue import tr


def too_new() -> RecordError:
    return RecordError(
        tr("That needs a newer version of Zathura. Go online, update the app, and try again.")
    )


def saved_game(
    record: Record, game_id: str, now: float, by_message: ByMessage | None = None
) -> SavedGame:
    game = record.game
    return {
        "kind": "game",
        "format": FORMATS["game"],
        "id": game_id,
        "revision": 0,
        "changed": now,
        "hidden": [],
        "came_from": None,
        "edition": edition_field(game.edition),
        "house_rules": game.house_rules,
        "players": list(map(player_message, record.players)),
        "moves": game.moves,
        "finished": is_finished(game),
        "next_table": None,
        "by_message": by_message,
    }


def played_on(saved: SavedGame, game: Game, now: float) -> SavedGame:
    after = saved.copy()
    after.update({"moves": game.moves, "finished": is_finished(game), "changed": now})
    return after


def record_of(saved: SavedGame) -> Record:
    """Storage can hold anything, so this raises a RecordError for a game that does not replay."""
    if not is_game(saved):
        version = saved.get("format")
        raise too_new() if isinstance(version, int) and version > FORMATS["game"] else _damaged()
    try:
        record = before_any_move(saved)
        for move in saved["moves"]:
            record.game.play(move)
    except (ValueError, LookupError, AssertionError):
        raise _damaged() from None
    return record


def before_any_move(saved: SavedGame) -> Record:
    return new_record(edition_of(saved), players_of(saved), saved["house_rules"])


def edition_field(edition: Edition) -> str | protocol.Edition:
    """As a saved game has it."""
    return built_in_key(edition) or edition_message(edition)


def edition_of(saved: SavedGame) -> Edition:
    box = saved["edition"]
    return load_edition(box) if isinstance(box, str) else edition_from_checked(dict(box))


def players_of(saved: SavedGame) -> tuple[Player, ...]:
    return tuple(
        Player(p["name"], ShipColor(p["color"]), p["bot"], p.get("face")) for p in saved["players"]
    )


def make_live(saved: SavedGame, live: Live) -> None:
    """Whom it plays for here, and what a stand-in has played, follow from its seats."""
    saved["live"], seats = live, live["seats"]
    if by_message := saved["by_message"]:
        by_message["yours"] = [n for n, s in enumerate(seats) if s["holder"] == live["holder"]]
    saved.pop("stood_in", None)
    if any(stood_in := [seat["stood_in"] for seat in seats]):
        saved["stood_in"] = stood_in


def _damaged() -> RecordError:
    return RecordError(tr("This saved game cannot be read. A backup may have a whole copy of it."))


def without_removed_names(record: Record, hidden: Sequence[str]) -> Record:
    players = tuple(
        replace(player, name=tr("Someone"), face=None) if name_mark(seat) in hidden else player
        for seat, player in enumerate(record.players)
    )
    return Record(record.game, players)


def leads_to(earlier: Sequence[str], later: Sequence[str]) -> bool:
    return later[: len(earlier)] == earlier
