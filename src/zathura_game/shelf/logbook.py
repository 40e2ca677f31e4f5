"""The Logbook. A finished game is replayed once, for its entry, and the entries are added up."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TypedDict

from zathura_game.editions import load_edition
from zathura_game.editions.built_in_cards import built_in_cards, is_built_in, picture_of
from zathura_game.editions.dictionaries import edition_to_dict
from zathura_game.editions.translating import translated
from zathura_game.presenter.answers import Badge, Listing
from zathura_game.presenter.presenter import edition_message
from zathura_game.presenter.protocol import Card, Player
from zathura_game.presenter.summary import Summarizer
from zathura_game.records import Record
from zathura_game.rules.game import Winner
from zathura_game.shelf.items import ENTRY_FORMAT, Mark, digest, name_mark
from zathura_game.validation.names import as_heard
from zathura_game.validation.players import ShipColor
from zathura_game.words.catalogue import tr

GAMES_A_PAGE = 10


class SeenCard(TypedDict):
    card: Card
    picture: str | None


class Entry(TypedDict):
    """It holds no name and no language."""

    format: int
    # The same for two copies of one game, such as one that was continued from its own record.
    fingerprint: str
    final: int
    winner: Winner
    rescues: list[int]
    badges: list[list[Badge]]
    # By id.
    built_in_cards: list[str]
    own_cards: list[SeenCard]


class Pilot(TypedDict):
    name: str
    # Of the ship that it flew last.
    color: ShipColor
    games: int
    wins: int
    rescues: int
    badges: list[Badge]


class LoggedGame(Listing):
    """Its removed names are left out."""

    final: int
    winner: Winner
    # The ids of all its copies.
    copies: list[str]


class Logbook(TypedDict):
    """Each list of games has only the latest."""

    pilots: list[Pilot]
    cards: list[SeenCard]
    games: list[LoggedGame]
    count: int
    removed_games: list[LoggedGame]
    removed_count: int
    removed_names: list[str]
    # Those that do not replay.
    set_aside: list[Listing]


def fingerprint_of(record: Record) -> str:
    game = record.game
    players = [(player.name, player.color, player.bot) for player in record.players]
    return digest(edition_to_dict(game.edition), game.house_rules, players, game.moves)


def entry_from(summarizer: Summarizer, record: Record) -> Entry:
    """The summarizer has followed all of the record's game."""
    edition, seen = record.game.edition, summarizer.cards
    cards = zip(edition.cards, edition_message(edition)["cards"], strict=True)
    drawn = [(card, written) for card, written in cards if card.id in seen]
    return {
        "format": ENTRY_FORMAT,
        "fingerprint": fingerprint_of(record),
        "final": edition.final,
        "winner": record.game.winner,
        "rescues": summarizer.rescues,
        "badges": summarizer.badges(),
        "built_in_cards": [card.id for card, _ in drawn if is_built_in(card)],
        "own_cards": [
            {"card": written, "picture": picture_of(card)}
            for card, written in drawn
            if not is_built_in(card)
        ],
    }


def entry_of(record: Record, stood_in: Sequence[Sequence[int]] = ()) -> Entry:
    return entry_from(Summarizer.of(record.game, stood_in), record)


def logbook_of(games: Sequence[tuple[Listing, Entry | None]], shown: int) -> Logbook:
    """`games` are the finished ones, the latest first. One that does not replay has no entry."""
    copies: dict[str, list[tuple[Listing, Entry]]] = {}
    for listing, entry in games:
        if entry:
            copies.setdefault(entry["fingerprint"], []).append((listing, entry))
    kept: list[tuple[Listing, Entry]] = []
    removed: list[tuple[Listing, Entry]] = []
    for same in copies.values():
        in_sight = [each for each in same if Mark.REMOVED not in each[0]["hidden"]]
        # The first copy has any marks that were made before there was another.
        listing, entry = (in_sight or same)[-1]
        (kept if in_sight else removed).append((listing, entry))

    def rows(some: Sequence[tuple[Listing, Entry]]) -> list[LoggedGame]:
        return [_row(each, entry, copies[entry["fingerprint"]]) for each, entry in some[:shown]]

    person = _telling_apart(listing for listing, _ in games)
    names = {
        person(player["name"]): player["name"]
        for listing, _ in games
        for seat, player in enumerate(listing["players"])
        if listing["hidden"] and name_mark(seat) in listing["hidden"]
    }
    return {
        "pilots": _pilots(kept, person),
        "cards": _cards([entry for _, entry in kept]),
        "games": rows(kept),
        "count": len(kept),
        "removed_games": rows(removed),
        "removed_count": len(removed),
        "removed_names": list(names.values()),
        "set_aside": [
            _as_shown(listing)
            for listing, entry in games
            if not entry and Mark.REMOVED not in listing["hidden"]
        ],
    }


def marks_for_name(games: list[Listing], name: str, until: float | None) -> dict[str, list[str]]:
    """By game. They are on games, so whoever plays under that name afterwards starts afresh."""
    person = _telling_apart(games)
    return {
        game["id"]: [name_mark(seat)]
        for game in games
        for seat, player in enumerate(game["players"])
        if not player["bot"] and person(player["name"]) == person(name)
        if until is None or game["last_played"] <= until
    }


def _telling_apart(games: Iterable[Listing]) -> Callable[[str], str]:
    """José and Jose are one person, unless the two have played each other."""
    heard, twins = cache(as_heard), set[str]()
    for game in games:
        names = [heard(player["name"]) for player in game["players"]]
        twins.update(name for name in names if names.count(name) > 1)
    return lambda name: name.casefold() if heard(name) in twins else heard(name)


def _as_shown(listing: Listing) -> Listing:
    players: list[Player] = [
        {**player, "name": tr("Someone")} if name_mark(seat) in listing["hidden"] else player
        for seat, player in enumerate(listing["players"])
    ]
    return {**listing, "players": players}


def _row(listing: Listing, entry: Entry, copies: Iterable[tuple[Listing, Entry]]) -> LoggedGame:
    ids = [each["id"] for each, _ in copies]
    return {**_as_shown(listing), "final": entry["final"], "winner": entry["winner"], "copies": ids}


def _pilots(games: Iterable[tuple[Listing, Entry]], person: Callable[[str], str]) -> list[Pilot]:
    pilots: dict[str, Pilot] = {}
    for listing, entry in games:
        for seat, player in enumerate(listing["players"]):
            if player["bot"] or name_mark(seat) in listing["hidden"]:
                continue
            name, color = player["name"], player["color"]
            pilot = pilots.setdefault(
                person(name), Pilot(name=name, color=color, games=0, wins=0, rescues=0, badges=[])
            )
            pilot["games"] += 1
            pilot["wins"] += entry["winner"] == seat
            pilot["rescues"] += entry["rescues"][seat]
            pilot["badges"] += [b for b in entry["badges"][seat] if b not in pilot["badges"]]
    return list(pilots.values())


def _cards(entries: Sequence[Entry]) -> list[SeenCard]:
    """A card is known by its words, in whichever edition."""
    ids = {card for entry in entries for card in entry["built_in_cards"]}
    cards = tuple(card for card in built_in_cards().values() if card.id in ids)
    written = edition_message(translated(load_edition().with_cards(cards)))["cards"] if ids else []
    seen = [SeenCard(card=card, picture=card["id"]) for card in written]
    seen += [card for entry in entries for card in entry["own_cards"]]
    return list({each["card"]["text"]: each for each in seen}.values())
