"""The one loop, with a list for its store. Every host runs this."""

from random import Random

import pytest

from tests.support.boards import board, play
from tests.support.scripts import CRAMPED, EVERYTHING_HAPPENS
from tests.support.tables import seating_of
from zathura_game import Game
from zathura_game.editions import edition_from_dict
from zathura_game.rules.house_rules import HouseRule
from zathura_game.table.luck import Luck
from zathura_game.table.pace import Pace
from zathura_game.table.refusals import Refusal
from zathura_game.table.table import Listener, Table

QUIET = [{"id": "quiet", "text": "Hush.", "effect": "none"}]


class Diary(Listener):
    def __init__(self):
        self.present, self.lines = frozenset(["ada"]), []

    async def show_moves(self, moves):
        self.lines.append(("told", moves))


class ListTable(Table):
    def __init__(self, game, bots=None):
        self.diary, self.stored, self.is_full = Diary(), list(game.moves), False
        super().__init__(seating_of(game, bots), Luck(Random(1)), self.diary, Pace())
        run(self.catch_up(self.seating, self.stored))

    async def save(self, batch):
        if self.is_full:
            raise OSError("The disk is full.")
        if len(self.stored) > self.move_count:
            await self.catch_up(self.seating, self.stored[self.move_count :])
            return False
        self.stored += batch.moves
        self.diary.lines.append(("saved", batch.moves))
        return True


def run(work):
    """With no event loop, as the app does."""
    with pytest.raises(StopIteration):
        work.send(None)


def quiet_table(bots=None):
    return ListTable(board(spinner=[1], cards=QUIET), bots)


def test_a_move_is_saved_before_it_is_told_and_the_bots_follow():
    table = quiet_table({1: "friendly"})
    run(table.act("ada", 0, "spin"))
    run(table.act("ada", 1, "card"))
    batch = ["card quiet", "spin 1", "card quiet"]
    assert table.diary.lines == [
        *[("saved", ["spin 1"]), ("told", ["spin 1"])],
        *[("saved", batch), ("told", batch)],
    ]


def test_a_move_that_cannot_be_saved_was_never_made():
    table = quiet_table()
    table.is_full = True
    with pytest.raises(OSError, match="full"):
        run(table.act("ada", 0, "spin"))
    assert (table.move_count, table.diary.lines) == (0, [])
    table.is_full = False
    run(table.act("ada", 0, "spin"))
    assert table.stored == ["spin 1"]


def test_a_move_that_was_made_elsewhere_first_stands_and_is_told():
    table = ListTable(board(spinner=[1, 1, 1, 1, 2], cards=QUIET))
    table.stored.append("spin 2")
    run(table.act("ada", 0, "spin"))
    assert (table.stored, table.diary.lines) == (["spin 2"], [("told", ["spin 2"])])


def test_a_refused_act_saves_and_tells_nothing():
    table = quiet_table()
    with pytest.raises(Refusal):
        run(table.act("bo", 0, "spin"))
    assert table.diary.lines == []


def test_bots_wait_until_somebody_is_there():
    table = quiet_table({0: "friendly"})
    table.diary.present = frozenset()
    run(table.play_owed())
    assert table.stored == []
    table.diary.present = frozenset(["bo"])
    run(table.play_owed())
    assert table.stored == ["spin 1", "card quiet"]


def test_a_thought_about_a_game_that_has_moved_on_is_dropped():
    game = Game(edition_from_dict(CRAMPED), 2, HouseRule)
    play(game, ", ".join(EVERYTHING_HAPPENS[:5]))
    table = ListTable(game, {1: "rival"})

    async def think(match):
        del table.think
        table.stored.append("keep")
        await table.catch_up(table.seating, ["keep"])
        return "play reprogram"

    table.think = think
    run(table.play_owed())
    assert table.stored[5] == "keep"
    assert "play reprogram" not in table.stored[5:]
