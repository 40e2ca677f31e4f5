"""A record's keys and limits, and the way to a Record."""

import difflib
from typing import Annotated, Self

from pydantic import AfterValidator, Field, PlainValidator, model_validator

from zathura_game.editions.schema import EditionSection
from zathura_game.errors import IllegalMove
from zathura_game.records import FORMAT, Record
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS, Game
from zathura_game.rules.house_rules import HouseRule
from zathura_game.validation.documents import KeptName, Section, one_of, sized, validate
from zathura_game.validation.mistakes import Mistake, show, value_at
from zathura_game.validation.players import Player, ShipColor, checked_face
from zathura_game.words.catalogue import tr


def record_from_dict(data: object, max_moves: int | None) -> Record:
    moves = value_at(data, "moves")
    if max_moves is not None and isinstance(moves, list) and len(moves) > max_moves:
        raise Mistake(
            tr(
                "This game has over {limit} moves, which is too many to show here. "
                "To read its story, use: zathura-game replay FILE",
                limit=max_moves,
            )
        )
    return validate(_RecordSection, data).to_record()


def _tidy_move(typed: str) -> str:
    verb, *rest = typed.split() or [""]
    verb = verb.lower()
    return " ".join([verb, *(rest if verb == "card" else map(str.lower, rest))])


def _tidy_bot(typed: str | None) -> str | None:
    """Any name is kept, for a bot that may be known elsewhere. Half a character cannot be."""
    return (typed or "").strip().lower().encode(errors="replace").decode() or None


def _why_not(move: str, game: Game) -> str:
    legal = game.legal_moves()
    if not legal:
        return tr("The game was over before {move}. Remove it and all after it.", move=show(move))
    if close := difflib.get_close_matches(move[:200], legal, 1, 0.8):
        return tr(
            "{move} cannot be played now. Did you mean '{legal}'?", move=show(move), legal=close[0]
        )
    return tr(
        "{move} cannot be played now. Write a move like one of these, "
        "or remove it and all after it: {legal}.",
        move=show(move),
        legal=", ".join(legal[:8]),
    )


_ONE_A_SEAT = sized(MIN_PLAYERS, MAX_PLAYERS)


class _RecordSection(Section):
    newest_format = FORMAT

    format: int
    edition: EditionSection
    house_rules: Annotated[list[Annotated[str, one_of(HouseRule)]], Field(fail_fast=True)] = []
    players: Annotated[list[KeptName], _ONE_A_SEAT]
    colors: Annotated[list[Annotated[ShipColor, one_of(ShipColor)]], _ONE_A_SEAT] = []
    bots: Annotated[list[str | None], _ONE_A_SEAT] = []
    faces: Annotated[list[Annotated[str | None, PlainValidator(checked_face)]], _ONE_A_SEAT] = []
    moves: Annotated[list[Annotated[str, AfterValidator(_tidy_move)]], Field(fail_fast=True)]

    @model_validator(mode="after")
    def _one_entry_a_player(self) -> Self:
        for key in ("colors", "bots", "faces"):
            if len(getattr(self, key)) not in (0, len(self.players)):
                raise Mistake(tr("This list must have one entry for each player."), key)
        return self

    def to_record(self) -> Record:
        game = Game(self.edition.to_edition(), len(self.players), self.house_rules)
        for index, move in enumerate(self.moves):
            try:
                game.play(move)
            except IllegalMove:
                raise Mistake(_why_not(move, game), "moves", index) from None
        colors = self.colors or list(ShipColor)
        bots = list(map(_tidy_bot, self.bots)) or [None] * game.players
        faces = self.faces or [None] * game.players
        return Record(game, tuple(map(Player, self.players, colors, bots, faces)))
