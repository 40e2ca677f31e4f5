"""A whole game in a link. docs/app.md describes the format, and every version must keep opening."""

import json
import time
import zlib

from zathura_game.app.by_message import id_for
from zathura_game.editions import MAX_JSON_BYTES
from zathura_game.errors import RecordError
from zathura_game.records import restarted
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.shelf import envelope
from zathura_game.shelf.checks import by_message_of, opening_of, refused_as
from zathura_game.shelf.games import record_of, saved_game
from zathura_game.shelf.items import SavedGame
from zathura_game.validation.files import parse_json
from zathura_game.words.catalogue import tr

VERSION = 2

# What the compressor knows beforehand. It is part of the format: never change it.
_PRIMER = (
    b'"may_keep_tokens","may_decline_help","robot_help_trades_places","no_order_at_orb"'
    b'"purple""pink""green""yellow""random""rival""friendly"},"offer","refuse","sensible",'
    b'"expedition""quick",["standard",[],[{"name":"","color":"red","bot":null},'
    b'{"name":"","color":"blue","bot":null}],["ask","ask"],'
)


def fragment_for(saved: SavedGame) -> str:
    """The end of the Turn link, from its #."""
    by_message = saved["by_message"]
    if by_message is None:
        raise RecordError(tr("This game is not played by message."))
    head: list[object] = [
        saved["edition"],
        saved["house_rules"],
        saved["players"],
        by_message["help_answers"],
        by_message["seed"],
        len(saved["moves"]),
    ]
    if given := by_message.get("answers_given"):
        head.append(given)
    packer = zlib.compressobj(9, wbits=-15, zdict=_PRIMER)
    text = json.dumps(head, ensure_ascii=False, separators=(",", ":"))
    contents = packer.compress(text.encode()) + packer.flush() + pack_moves(record_of(saved).game)
    # In the lowest version that is enough, for a friend whose app is not yet updated.
    return "#turn=" + envelope.seal(VERSION if given else 1, contents)


def read_link(text: str) -> SavedGame:
    """The game in a link, which may stand among other words. No seat in it is yours yet.

    Of several, it is the last one's game, as far as any of them has got.
    """
    links = envelope.found_in(text[: 2 * MAX_JSON_BYTES], "turn")
    if not links:
        raise RecordError(tr("That is not a turn link. Copy the whole link from the message."))
    games, whole, refusals = [], [], []
    for link in links:
        try:
            games.append(_game_in(link))
            whole.append(link)
        except RecordError as error:
            refusals.append((link, error))
    # One that cannot be read may be the newest, unless it is only a shortened copy of another.
    for link, refusal in reversed(refusals):
        if not any(each.startswith(envelope.head_of(link)) for each in whole):
            raise refusal
    return max((each for each in reversed(games) if each["id"] == games[-1]["id"]), key=_progress)


def _progress(game: SavedGame) -> tuple[int, int]:
    by_message = game["by_message"]
    return len(game["moves"]), sum(by_message.get("answers_given", []) if by_message else [])


def _game_in(link: str) -> SavedGame:
    version, contents = envelope.unseal(link, VERSION)
    with refused_as(envelope.damaged()):
        head, moves = _split(contents)
        match head:
            case [edition, house_rules, players, answers, seed, int(count), *given] if (
                count <= MOVE_CAP and len(given) == version - 1
            ):
                record = opening_of(edition, house_rules, players)
                by_message = by_message_of(record, seed, answers, [], *given)
                game_id = id_for(record, by_message["seed"])
                unpack_moves(moves, count, record.game)
                return saved_game(record, game_id, time.time(), by_message)
        raise ValueError(head)


def _split(contents: bytes) -> tuple[object, bytes]:
    unpacker = zlib.decompressobj(wbits=-15, zdict=_PRIMER)
    head = unpacker.decompress(contents, MAX_JSON_BYTES)
    # No question has 65,536 answers, so no move takes two bytes.
    if not unpacker.eof or len(unpacker.unused_data) > 2 * MOVE_CAP:
        raise ValueError(len(head))
    return parse_json(head), unpacker.unused_data


def pack_moves(played: Game) -> bytes:
    """One number, whose every digit picks a move from those that were legal, the first lowest."""
    game, number, place = restarted(played), 0, 1
    for move in played.moves:
        legal = sorted(game.legal_moves())
        number += legal.index(move) * place
        place *= len(legal)
        game.play(move)
    return number.to_bytes((number.bit_length() + 7) // 8)


def unpack_moves(data: bytes, count: int, game: Game) -> None:
    number = int.from_bytes(data)
    while game.move_count < count and (legal := sorted(game.legal_moves())):
        number, index = divmod(number, len(legal))
        game.play(legal[index])
    if number or game.move_count != count:
        raise ValueError(count)
