"""The Logbook. A finished game is replayed once, for its entry, and the entries are added up."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from operator import or_
from typing import NamedTuple, TypedDict

from zathura_game.editions import built_in_key, load_edition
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
from zathura_game.validation.players import ShipColor, ready_made_names
from zathura_game.words.catalogue import tr

GAMES_A_PAGE = 10


class _Firsts(NamedTuple):
    """The game in which each card first came up, and where each pilot first earned each badge."""

    cards: dict[str, str]
    badges: dict[tuple[str, Badge], tuple[str, int, Badge]]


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
    mission: str | None
    stars: list[bool]
    # By id.
    built_in_cards: list[str]
    own_cards: list[SeenCard]


class Pilot(Player):
    """As they last played."""

    # A crew member's. For someone who never had one, it follows from their name.
    id: str
    # Whether they go by a name that anyone is given.
    is_nameless: bool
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
    together: bool
    # What this game was the first to bring. The badges are by seat.
    new_badges: list[list[Badge]]
    new_cards: list[str]


class Logbook(TypedDict):
    """Each list of games has only the latest."""

    pilots: list[Pilot]
    cards: list[SeenCard]
    games: list[LoggedGame]
    count: int
    # By mission: those that any game has won, removed or not.
    stars: dict[str, list[bool]]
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
        "mission": built_in_key(edition) if summarizer.stars() else None,
        "stars": summarizer.stars(),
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
        return [
            _row(each, entry, copies[entry["fingerprint"]], firsts) for each, entry in some[:shown]
        ]

    person = _telling_apart([listing for listing, _ in games])
    firsts = _firsts(kept, person)
    names = {
        person(player): player["name"]
        for listing, _ in games
        for seat, player in enumerate(listing["players"])
        if listing["hidden"] and name_mark(seat) in listing["hidden"]
    }
    return {
        "pilots": _pilots(kept, person),
        "cards": _cards([entry for _, entry in kept]),
        "games": rows(kept),
        "count": len(kept),
        "stars": _stars(entry for _, entry in (*kept, *removed)),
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
    """By game. They are on games, so whoever plays under that name afterwards starts afresh.

    A pilot's id will do for the name.
    """
    person = _telling_apart(games)
    players = [player for game in games for player in game["players"] if not player["bot"]]
    named: Player = {"name": name, "color": ShipColor.RED, "bot": None}
    meant = {person(named), *(person(each) for each in players if each["name"] == name)}
    meant = {name} if any(person(each) == name for each in players) else meant
    return {
        game["id"]: [name_mark(seat)]
        for game in games
        for seat, player in enumerate(game["players"])
        if not player["bot"] and person(player) in meant
        if until is None or game["last_played"] <= until
    }


def _telling_apart(games: Sequence[Listing]) -> Callable[[Player], str]:
    """By crew member. With none, José and Jose are one, unless they have played each other."""
    heard, twins = cache(as_heard), set[str]()
    for game in games:
        names = [heard(player["name"]) for player in game["players"]]
        twins.update(name for name in names if names.count(name) > 1)

    @cache
    def by_name(name: str) -> str:
        return digest(name.casefold() if heard(name) in twins else heard(name))

    nameless = ready_made_names()
    members = {
        by_name(player["name"]): player["face"].partition(".")[0]
        for game in reversed(games)
        for player in game["players"]
        if "face" in player and player["name"] not in nameless
    }
    # A member who was made from a name has that name's id, and keeps its games under any other.
    members |= {member: member for member in members.values()}

    def person(player: Player) -> str:
        if "face" in player:
            return player["face"].partition(".")[0]
        return members.get(by_name(player["name"]), by_name(player["name"]))

    return person


def _firsts(games: Sequence[tuple[Listing, Entry]], person: Callable[[Player], str]) -> _Firsts:
    firsts = _Firsts({}, {})
    for listing, entry in games:  # the latest first, so the earliest has the last word
        firsts.cards.update(dict.fromkeys(entry["built_in_cards"], listing["id"]))
        for seat, player in enumerate(listing["players"]):
            for badge in [] if player["bot"] else entry["badges"][seat]:
                firsts.badges[person(player), badge] = listing["id"], seat, badge
    return firsts


def _stars(entries: Iterable[Entry]) -> dict[str, list[bool]]:
    best: dict[str, list[bool]] = {}
    for entry in entries:
        if (key := entry["mission"]) is not None:
            best[key] = list(map(or_, best.get(key, entry["stars"]), entry["stars"]))
    return best


def _as_shown(listing: Listing) -> Listing:
    players: list[Player] = [
        {"name": tr("Someone"), "color": player["color"], "bot": player["bot"]}
        if name_mark(seat) in listing["hidden"]
        else player
        for seat, player in enumerate(listing["players"])
    ]
    return {**listing, "players": players}


def _row(
    listing: Listing, entry: Entry, copies: Iterable[tuple[Listing, Entry]], firsts: _Firsts
) -> LoggedGame:
    game, earned = listing["id"], set(firsts.badges.values())
    return {
        **_as_shown(listing),
        "final": entry["final"],
        "winner": entry["winner"],
        "copies": [each["id"] for each, _ in copies],
        "together": entry["mission"] is not None,
        "new_badges": [
            [badge for badge in badges if (game, seat, badge) in earned]
            for seat, badges in enumerate(entry["badges"])
        ],
        "new_cards": [card for card in entry["built_in_cards"] if firsts.cards.get(card) == game],
    }


def _pilots(games: Iterable[tuple[Listing, Entry]], person: Callable[[Player], str]) -> list[Pilot]:
    pilots: dict[str, Pilot] = {}
    nameless = ready_made_names()
    for listing, entry in games:
        for seat, player in enumerate(listing["players"]):
            if player["bot"] or name_mark(seat) in listing["hidden"]:
                continue
            who = person(player)
            if who not in pilots:
                pilots[who] = {
                    **player,
                    "id": who,
                    "is_nameless": player["name"] in nameless,
                    "games": 0,
                    "wins": 0,
                    "rescues": 0,
                    "badges": [],
                }
            pilot = pilots[who]
            pilot["games"] += 1
            pilot["wins"] += entry["winner"] == seat or any(entry["stars"])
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
