"""The merge loses nothing, in any order and any number of times."""

import json
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import items
from zathura_game.presenter.answers import Source
from zathura_game.shelf.items import family_of
from zathura_game.shelf.merging import changes_of, merge, merge_all


def marks(*names):
    return st.lists(st.sampled_from(names), unique=True).map(sorted)


def some_edition(item_id, visits, hidden):
    """Each visit makes some changes, and is named after all that came before it."""
    edits = {"v" + "".join(map(str, visits[:n])) + f"x{n}": count for n, count in enumerate(visits)}
    return items.edition(item_id, edits, json.dumps(edits), hidden=hidden)


IDS = st.sampled_from(["a1", "b2", "a1-0123456789abcdef"])
GAMES = st.builds(
    items.game,
    IDS,
    st.integers(0, 12),
    st.lists(st.integers(0, 1), min_size=3, max_size=3),
    hidden=marks("abandoned", "removed", "name 0"),
)
EDITIONS = st.builds(
    some_edition,
    st.sampled_from(["e1", "e2", "a1"]),
    st.lists(st.integers(1, 2), min_size=1, max_size=3),
    marks("thrown_away"),
)
SETTINGS = st.builds(
    items.setting, st.just("pace"), st.sampled_from(["young", "quick"]), changed=st.integers(1, 3)
)
SHELVES = st.lists(st.lists(GAMES | EDITIONS | SETTINGS, max_size=4), min_size=1, max_size=4)


def restore(shelf, backup):
    changes = changes_of(merge_all(backup, shelf, Source.BACKUP))
    return list({item["id"]: item for item in [*shelf, *changes]}.values())


def restore_all(backups):
    shelf = []
    for backup in backups:
        shelf = restore(shelf, backup)
    return shelf


def work_in(item):
    return family_of(item["id"]), json.dumps(
        item.get("moves", item.get("edition", item.get("value")))
    )


def holds(kept, item):
    """Worked out apart from the merge."""
    if (family_of(kept["id"]), kept["kind"]) != (family_of(item["id"]), item["kind"]):
        return False
    if item["kind"] == "game":
        return kept["moves"][: len(item["moves"])] == item["moves"]
    if item["kind"] == "edition":
        return all(kept["edits"].get(visit, 0) >= n for visit, n in item["edits"].items())
    return kept["changed"] >= item["changed"]


@settings(max_examples=150)
@given(SHELVES)
def test_nothing_is_lost_hidden_or_kept_twice(backups):
    shelf = restore_all(backups)
    for item in (item for backup in backups for item in backup):
        assert any(holds(k, item) and set(k["hidden"]) <= set(item["hidden"]) for k in shelf)
    assert not any(holds(one, other) for one in shelf for other in shelf if one is not other)


@settings(max_examples=150)
@given(SHELVES, st.randoms(use_true_random=False))
def test_the_order_makes_no_difference_to_what_is_kept(backups, rng):
    mixed = [rng.sample(backup, len(backup)) for backup in rng.sample(backups, len(backups))]
    assert Counter(map(work_in, restore_all(mixed))) == Counter(map(work_in, restore_all(backups)))


@settings(max_examples=150)
@given(SHELVES)
def test_merging_again_changes_nothing(backups):
    shelf = restore_all(backups)
    assert restore(shelf, backups[-1]) == restore(shelf, shelf) == shelf
    again = restore_all([*backups, *backups])
    assert list(map(work_in, again)) == list(map(work_in, shelf))


def test_a_game_that_was_abandoned_elsewhere_stays_on_the_list_and_gets_its_later_moves():
    further = items.game(moves=9, hidden=["abandoned"])
    [kept] = restore([items.game(moves=4)], [further])
    assert (kept["moves"], kept["hidden"]) == (further["moves"], [])


def test_a_backup_brings_back_what_was_abandoned_since_but_a_link_no_removed_name():
    here = items.game(moves=9, hidden=["abandoned", "name 1"])
    assert merge(items.game(moves=4), [here], Source.LINK)["changes"] == []
    arrival = merge(items.game(moves=4), [here], Source.BACKUP)
    assert (arrival["brings_back"], arrival["changes"]) == (True, [here | {"hidden": []}])


def test_an_older_edition_is_not_passed_off_as_the_newest():
    newer = items.edition(edits={"a": 1, "b": 3}, name="Changed", changed=1_800_000_000)
    assert restore([newer], [items.edition(edits={"a": 1})]) == [newer]


def test_two_ways_each_say_where_they_came_from_and_keep_their_dates():
    ours, theirs = items.game(seeds=(0, 1), changed=2), items.game(seeds=(0, 2), changed=1)
    shelf = restore([ours], [theirs])
    assert [(each["came_from"], each["changed"]) for each in shelf] == [("here", 2), ("backup", 1)]
    assert restore([], shelf) == shelf


def test_a_damaged_copy_does_not_keep_a_whole_one_out():
    whole = items.game(moves=4)
    for damaged in (whole | {"moves": [*whole["moves"], "spin 77"]}, {"id": whole["id"]}):
        assert [each.get("moves") for each in restore([damaged], [whole])] == [
            damaged.get("moves"),
            whole["moves"],
        ]
