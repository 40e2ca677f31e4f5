"""A record's keys and limits, and the way to a Record."""

import difflib
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from zathura_game.documents import Name, Section, one_of, sized, validate
from zathura_game.editions.schema import EditionSection
from zathura_game.errors import IllegalMove
from zathura_game.mistakes import Mistake, keyword
from zathura_game.players import Player, ShipColor
from zathura_game.records import FORMAT, Record
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS, Game
from zathura_game.rules.house_rules import HouseRule
from zathura_game.words.catalogue import tr


def record_from_dict(data: object, max_moves: int | None) -> Record:
    if max_moves is not None and _length(data) > max_moves:
        raise Mistake(
            tr(
                "This game has over {limit} moves, which is too many to show here. "
                "To read its story, use: zathura-game replay FILE",
                limit=max_moves,
            )
        )
    return validate(_RecordSection, data).to_record()


def _length(data: object) -> int:
    """How many moves a record that has not been validated claims."""
    entries = data.items() if isinstance(data, dict) else ()
    moves = next((value for key, value in entries if keyword(key) == "moves"), None)
    return len(moves) if isinstance(moves, list) else 0


def _tidy_move(typed: str) -> str:
    verb, *rest = typed.split() or [""]
    verb = verb.lower()
    return " ".join([verb, *(rest if verb == "card" else map(str.lower, rest))])


_ONE_A_SEAT = sized(MIN_PLAYERS, MAX_PLAYERS, "players")


class _RecordSection(Section):
    newest_format = FORMAT

    format: int
    edition: EditionSection
    house_rules: Annotated[list[Annotated[str, one_of(HouseRule)]], Field(fail_fast=True)] = []
    players: Annotated[list[Name], _ONE_A_SEAT]
    colors: Annotated[list[Annotated[ShipColor, one_of(ShipColor)]], _ONE_A_SEAT] = []
    bots: Annotated[list[str | None], _ONE_A_SEAT] = []
    moves: Annotated[list[Annotated[str, AfterValidator(_tidy_move)]], Field(fail_fast=True)]

    @model_validator(mode="after")
    def _one_entry_a_player(self) -> Self:
        for key, entries in {"colors": len(self.colors), "bots": len(self.bots)}.items():
            if entries not in (0, len(self.players)):
                raise Mistake(f"has {entries} entries. Give it one for each player.", key)
        return self

    def to_record(self) -> Record:
        game = Game(self.edition.to_edition(), len(self.players), self.house_rules)
        for index, move in enumerate(self.moves):
            try:
                game.play(move)
            except IllegalMove as error:
                cure = "Correct this move, or remove it and all after it."
                if close := difflib.get_close_matches(move[:200], game.legal_moves(), 1, 0.8):
                    cure = f"Did you mean '{close[0]}'?"
                raise Mistake(f"{error} {cure}", f"move {index + 1}") from None
        colors = self.colors or list(ShipColor)
        bots = [bot.strip().lower() if bot else None for bot in self.bots] or [None] * game.players
        return Record(game, tuple(map(Player, self.players, colors, bots)))
