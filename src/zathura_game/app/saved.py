"""Games as they are stored, and as they are played."""

import secrets
import time
from collections.abc import Sequence

from zathura_game.app.protocol import FORMAT, ByMessage, SavedGame
from zathura_game.editions import built_in_key, edition_from_checked, load_edition
from zathura_game.errors import RecordError
from zathura_game.match.match import is_finished
from zathura_game.players import Player, ShipColor
from zathura_game.presenter.presenter import edition_message
from zathura_game.records import Record
from zathura_game.rules.game import Game
from zathura_game.words.catalogue import tr

# The game that was last asked for, so that an act costs no replay.
_latest: Game | None = None


def too_new() -> RecordError:
    return RecordError(
        tr("That needs a newer version of Zathura. Go online, update the app, and try again.")
    )


def saved_game(
    record: Record, game_id: str | None = None, by_message: ByMessage | None = None
) -> SavedGame:
    game = record.game
    return {
        "format": FORMAT,
        "id": game_id or secrets.token_hex(8),
        "revision": 0,
        "edition": built_in_key(game.edition) or edition_message(game.edition),
        "house_rules": game.house_rules,
        "players": [{"name": p.name, "color": p.color, "bot": p.bot} for p in record.players],
        "moves": game.moves,
        "finished": is_finished(game),
        "abandoned": False,
        "last_played": time.time(),
        "next_table": None,
        "by_message": by_message,
    }


def played_on(saved: SavedGame, game: Game) -> SavedGame:
    after = saved.copy()
    after.update({"moves": game.moves, "finished": is_finished(game), "last_played": time.time()})
    return after


def record_of(saved: SavedGame) -> Record:
    global _latest
    if saved["format"] > FORMAT:
        raise too_new()
    players = tuple(Player(p["name"], ShipColor(p["color"]), p["bot"]) for p in saved["players"])
    box = saved["edition"]
    edition = load_edition(box) if isinstance(box, str) else edition_from_checked(dict(box))
    game = Game(edition, len(players), saved["house_rules"])
    if _latest and restarted(_latest) == game and leads_to(_latest.moves, saved["moves"]):
        game = _latest.copy()
    for move in saved["moves"][game.move_count :]:
        game.play(move)
    _latest = game.copy()
    return Record(game, players)


def restarted(game: Game) -> Game:
    return Game(game.edition, game.players, game.house_rules)


def leads_to(earlier: Sequence[str], later: Sequence[str]) -> bool:
    return later[: len(earlier)] == earlier
