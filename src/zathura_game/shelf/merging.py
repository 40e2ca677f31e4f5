"""The one merge, for backups, other tabs, turn links and live play.

A copy that descends from the other wins. Copies that went two ways are both kept. Nothing is
hidden or deleted, and taking in the same item again changes nothing.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import deepcopy
from itertools import takewhile
from operator import eq
from typing import Literal, TypedDict, cast

from zathura_game.errors import RecordError
from zathura_game.presenter.answers import Source
from zathura_game.shelf.bounds import is_item
from zathura_game.shelf.games import leads_to, make_live, record_of
from zathura_game.shelf.items import ByMessage, Item, Live, LiveSeat, SavedGame, digest, family_of

Outcome = Literal["new", "newer", "same", "older", "fork"]


class Arrival(TypedDict):
    """An item from elsewhere, set beside what the shelf has of it."""

    outcome: Outcome
    # The copy on the shelf that now holds all that it did.
    item: Item
    # To be stored, each in place of any with its id.
    changes: list[Item]
    # Whether something that was out of sight is back.
    brings_back: bool
    # For a fork: the id of the nearest copy that went the other way.
    other: str | None
    # How many of a game's moves the shelf has had already.
    known_moves: int


def merge(incoming: Item, kin: Sequence[Item], source: Source | None) -> Arrival:
    """`incoming` has been checked. `kin` is its family as it is stored, damaged or not.

    With no `source`, copies that went two ways keep what they say of themselves.
    """
    sound = [each for each in kin if is_item(each) and each["kind"] == incoming["kind"]]
    if later := [each for each in sound if _holds(each, incoming)]:
        same = [each for each in later if _descends(incoming, each)]
        outcome: Outcome = "same" if same else "older"
        return _arrival(outcome, incoming, same or later, source)
    if earlier := [each for each in sound if _descends(incoming, each)]:
        return _arrival("newer", incoming, [max(earlier, key=_progress)], source)

    item = deepcopy(incoming)
    item["revision"] = 0
    taken = {each["id"]: each for each in kin}
    if item["kind"] == "setting":  # a damaged one is not worth keeping
        item["revision"] = taken.get(item["id"], item).get("revision", 0)
    else:
        item["id"] = free_id(item, taken)
    arrival: Arrival = {
        "outcome": "new",
        "item": item,
        "changes": [item],
        "brings_back": False,
        "other": None,
        "known_moves": 0,
    }
    return _forked(arrival, sound, source) if sound and source else arrival


def merge_all(incoming: Iterable[Item], here: Iterable[Item], source: Source) -> list[Arrival]:
    """Store the changes of each in turn, or `changes_of` them all."""
    families: dict[str, dict[str, Item]] = defaultdict(dict)
    for item in here:
        families[family_of(item["id"])][item["id"]] = item
    known, arrivals = set(families), []
    for item in incoming:
        family = family_of(item["id"])
        kin = families[family]
        arrivals.append(merge(item, list(kin.values()), source if family in known else None))
        kin.update({each["id"]: each for each in arrivals[-1]["changes"]})
    return arrivals


def as_another_way(arrival: Arrival, known: Item, taken: Iterable[str]) -> Arrival:
    """For a later copy that may not take the place of the one that is `known`."""
    item = deepcopy(arrival["item"])
    item["id"], item["revision"] = free_id(item, taken), 0
    return _forked({**arrival, "item": item, "changes": [item]}, [known], Source.BACKUP)


def changes_of(arrivals: Iterable[Arrival]) -> list[Item]:
    return list({item["id"]: item for each in arrivals for item in each["changes"]}.values())


def free_id(item: Item, taken: Iterable[str]) -> str:
    item_id, taken = item["id"], set(taken)
    while item_id in taken:
        item_id = f"{family_of(item_id)}-{digest(item_id, item['changed'])}"
    return item_id


def _descends(later: Item, earlier: Item) -> bool:
    """Every item descends from itself."""
    if later["kind"] == "game" and earlier["kind"] == "game":
        return _opening(later) == _opening(earlier) and leads_to(earlier["moves"], later["moves"])
    if later["kind"] == "edition" and earlier["kind"] == "edition":
        edits = later["edits"]
        if edits == earlier["edits"]:
            return later["edition"] == earlier["edition"]
        return all(edits.get(visit, 0) >= count for visit, count in earlier["edits"].items())
    if later["kind"] == "setting" and earlier["kind"] == "setting":
        # It cannot be two ways at once, so the later choice stands.
        ours, theirs = ((each["changed"], digest(each["value"])) for each in (later, earlier))
        return ours >= theirs
    return False


def _holds(known: Item, incoming: Item) -> bool:
    """A game that goes further, but does not replay, must not keep a whole copy out."""
    if not _descends(known, incoming):
        return False
    if known["kind"] == "game" and not _descends(incoming, known):
        try:
            record_of(known)
        except RecordError:
            return False
    return True


def _opening(game: SavedGame) -> list[object]:
    seed = game["by_message"] and game["by_message"]["seed"]
    # Not their faces, which a link loses on its way through an app that is not yet updated.
    players = [(each["name"], each["color"], each["bot"]) for each in game["players"]]
    return [game["edition"], sorted(game["house_rules"]), players, seed]


def _progress(item: Item) -> int:
    if item["kind"] == "edition":
        return sum(item["edits"].values())
    return len(item["moves"]) if item["kind"] == "game" else 0


def _arrival(
    outcome: Outcome, incoming: Item, known: Sequence[Item], source: Source | None
) -> Arrival:
    pairs = [(each, _updated(each, incoming, outcome, source)) for each in known]
    before, after = max(pairs, key=lambda pair: pair[0]["changed"])
    return {
        "outcome": outcome,
        "item": after,
        "changes": [now for was, now in pairs if now != was],
        "brings_back": any(now["hidden"] != was["hidden"] for was, now in pairs),
        "other": None,
        "known_moves": _progress(before),
    }


def _updated(known: Item, incoming: Item, outcome: Outcome, source: Source | None) -> Item:
    item = deepcopy(incoming if outcome == "newer" else known)
    item["id"], item["revision"] = known["id"], known["revision"]
    item["came_from"] = known["came_from"]
    # A link knows nothing of marks. Otherwise, what either copy shows is shown.
    is_link = source is Source.LINK
    item["hidden"] = [mark for mark in known["hidden"] if is_link or mark in incoming["hidden"]]
    if item["kind"] == "game" and known["kind"] == "game" and incoming["kind"] == "game":
        ours, theirs = deepcopy(known["by_message"]), incoming["by_message"]
        if ours and theirs:
            ours["yours"] = ours["yours"] or theirs["yours"]
            _hear_answers(ours, theirs, outcome == "newer" or (is_link and outcome == "same"))
        item["by_message"] = ours
        pairs = zip(incoming["players"], known["players"], strict=True)
        item["players"] = [heard | kept for heard, kept in pairs]
        _hear_seats(item, known, incoming)
    return item


def _hear_seats(item: SavedGame, known: SavedGame, incoming: SavedGame) -> None:
    """Of a live game. A device keeps its own holder, unless it has no seat and the other has."""
    copies = [game["live"] for game in (known, incoming) if "live" in game]
    if not copies:
        return
    seats = [max(each, key=_lateness) for each in zip(*(c["seats"] for c in copies), strict=True)]
    holders: list[str | None] = [copy["holder"] for copy in copies]
    if "live" not in known and known["by_message"]:
        holders += [seats[n]["holder"] for n in known["by_message"]["yours"] if n < len(seats)]
    seated = [each for each in holders if each and any(s["holder"] == each for s in seats)]
    live = {**copies[0], "holder": seated[0] if seated else copies[0]["holder"], "seats": seats}
    live["barred"] = max(copy["barred"] for copy in copies)
    make_live(item, deepcopy(cast(Live, live)))


def _lateness(seat: LiveSeat) -> tuple[object, ...]:
    return seat["claims"], seat["changes"], seat["holder"] or "", seat["stood_in"]


def _hear_answers(ours: ByMessage, theirs: ByMessage, is_news: bool) -> None:
    """The later answer stands. Where no count tells which that is, `is_news` does."""
    given, their_given = (dict(enumerate(each.get("answers_given", []))) for each in (ours, theirs))
    seats = range(min(len(ours["help_answers"]), len(theirs["help_answers"])))
    for seat in seats:
        lead = their_given.get(seat, 0) - given.get(seat, 0)
        if lead > 0 or (lead == 0 and is_news and seat not in ours["yours"]):
            ours["help_answers"][seat] = theirs["help_answers"][seat]
    if their_given:
        ours["answers_given"] = [max(given.get(n, 0), their_given.get(n, 0)) for n in seats]


def _forked(arrival: Arrival, others: Sequence[Item], source: Source) -> Arrival:
    item = arrival["item"]
    nearest = max(others, key=lambda other: _shared_moves(other, item))
    item["came_from"] = source
    for other in others:
        if other["came_from"] is None:
            arrival["changes"].append(labelled := deepcopy(other))
            labelled["came_from"] = Source.HERE
    if item["kind"] == "game" and nearest["kind"] == "game":
        ours, theirs = nearest["by_message"], item["by_message"]
        if ours and theirs and _opening(item) == _opening(nearest):
            theirs["yours"] = ours["yours"] or theirs["yours"]
        if any("live" in other for other in others):  # the relays carry only one way
            item.pop("live", None)
    arrival["outcome"], arrival["other"] = "fork", nearest["id"]
    arrival["known_moves"] = _shared_moves(nearest, item)
    return arrival


def _shared_moves(one: Item, other: Item) -> int:
    if one["kind"] == "game" and other["kind"] == "game":
        return sum(takewhile(bool, map(eq, one["moves"], other["moves"])))
    return 0
