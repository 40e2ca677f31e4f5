"""Reading a backup. The page writes one itself, so that it can even when Python will not start."""

import re
from contextlib import suppress

from zathura_game.app.checks import by_message_of, opening_of, refused_as
from zathura_game.app.protocol import FORMAT, Backup, SavedGame
from zathura_game.app.saved import saved_game, too_new
from zathura_game.errors import RecordError
from zathura_game.files import parse_json
from zathura_game.mistakes import value_at
from zathura_game.rules.game import MOVE_CAP
from zathura_game.words.catalogue import tr

_ID = re.compile("[0-9a-f]{16}(-[0-9a-f]{16})?")
# The latest time that a browser's Date can hold.
_END_OF_TIME = 8.64e12


def read_backup(data: bytes) -> Backup:
    """One game that cannot be read does not cost the others."""
    refusal = tr("That file is not a Zathura backup, or not all of one. Check the file.")
    with refused_as(refusal):
        document = parse_json(data)
    match document:
        case {"kind": "zathura-backup", "format": int(version)} if version > FORMAT:
            raise too_new()
        case {"kind": "zathura-backup", "format": int(), "games": [*entries]}:
            games = []
            for entry in entries:
                with suppress(RecordError), refused_as(refusal):
                    games.append(_game(entry))
            drafts = value_at(document, "drafts") or []
            return {"games": games, "unreadable": len(entries) - len(games), "drafts": drafts}
    raise RecordError(refusal)


def _game(entry: object) -> SavedGame:
    match entry:
        case {
            "format": 1,
            "id": str(game_id),
            "edition": edition,
            "house_rules": house_rules,
            "players": players,
            "moves": [*moves],
            "abandoned": bool(abandoned),
            "last_played": int() | float() as last_played,
            "by_message": {"seed": _, "help_answers": _, "yours": _} | None as by_message,
        } if _ID.fullmatch(game_id) and len(moves) <= MOVE_CAP and 0 <= last_played < _END_OF_TIME:
            record = opening_of(edition, house_rules, players)
            for move in moves:
                record.game.play(move)
            game = saved_game(record, game_id)
            game["abandoned"], game["last_played"] = abandoned, last_played
            if by_message:
                parts = by_message["seed"], by_message["help_answers"], by_message["yours"]
                game["by_message"] = by_message_of(record, *parts)
            return game
    raise ValueError(entry)
