"""All the tables of one server."""

from random import SystemRandom
from weakref import WeakValueDictionary

from zathura_game.bots import bots_of
from zathura_game.errors import SetupError
from zathura_game.records import Record
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.tables.store import Store
from zathura_game.tables.table import ChanceSource, Table

_SYSTEM_RANDOM = SystemRandom()


def fair_chance(game: Game) -> str:
    return game.sample(_SYSTEM_RANDOM)


class Hall:
    def __init__(self, store: Store, chance: ChanceSource = fair_chance) -> None:
        self.store = store
        self._chance = chance
        # A table leaves memory as soon as no connection holds it.
        self._live: WeakValueDictionary[str, Table] = WeakValueDictionary()

    async def open(self, record: Record, browser: str) -> str:
        """Seat `browser` at a new table that carries on from the record, and return its id."""
        if all(bots_of(record.players)):
            raise SetupError("Every player is a bot. Make at least one of them a person.")
        if record.game.move_count > MOVE_CAP:
            raise SetupError(
                f"That game is past the limit of {MOVE_CAP:,} moves. "
                "The replay command can still tell its story."
            )
        return await self.store.create(record, browser)

    async def play_again(self, table: Table, browser: str) -> str:
        """The same players and rules. The next seat goes first."""
        game, players = table.record.game, table.record.players
        fresh = Game(game.edition, game.players, game.house_rules)
        return await self.open(Record(fresh, (*players[1:], players[0])), browser)

    async def find(self, table_id: str) -> Table | None:
        if (table := self._live.get(table_id)) is not None:
            return table
        stored = await self.store.load(table_id)
        if stored is None:
            return None
        return self._live.setdefault(table_id, Table(table_id, stored, self.store, self._chance))
