"""One game, told in one language."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, cast

from zathura_game.editions import edition_to_dict
from zathura_game.editions.built_in_cards import is_built_in, picture_of
from zathura_game.editions.missions import is_together
from zathura_game.editions.translating import reads_as_built_in, translated
from zathura_game.presenter import protocol
from zathura_game.presenter.explaining import guide
from zathura_game.presenter.protocol import (
    Board,
    Frame,
    Line,
    SeatingMessage,
    TableMessage,
    Topic,
    View,
)
from zathura_game.presenter.tips import tip_for
from zathura_game.presenter.views import board_of, spelled, view_of
from zathura_game.rules.edition import Edition
from zathura_game.rules.events import CardDrawn, Event
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.rules.position import Position
from zathura_game.validation.players import Player
from zathura_game.words.catalogue import ENGLISH, speaking
from zathura_game.words.phrases import on_a_card
from zathura_game.words.story import Storyteller, stopped


def as_it_is(value: Any) -> Any:
    return value


def edition_message(edition: Edition) -> protocol.Edition:
    return cast(protocol.Edition, edition_to_dict(edition))


def player_message(player: Player) -> protocol.Player:
    message: protocol.Player = {"name": player.name, "color": player.color, "bot": player.bot}
    if player.face:
        message["face"] = player.face
    return message


class Presenter:
    """It follows the game move by move and keeps the story, so a new screen costs no replay."""

    def __init__(
        self,
        edition: Edition,
        players: Sequence[Player],
        house_rules: Iterable[str],
        language: str = ENGLISH,
        pack: Callable[[Any], Any] = as_it_is,
    ) -> None:
        """A host may `pack` each line of the story into whatever its encoder takes."""
        self.language = language
        self._pack = pack
        self._edition = edition
        self._names = [player.name for player in players]
        self._view: View | None = None
        with speaking(language):
            self._game = Game(translated(edition), len(players), house_rules)
            self._teller = Storyteller(self._game.edition, self._names, is_together(edition))
            self._board = board_of(self._game.live_position())
            self.opening: Line = {
                "kind": "opening",
                "text": self._teller.opening(),
                "at": 0,
                "after": dict(board_of(self._game.live_position())),
                "tip": Topic.RACE,
            }
        self._story: list[Any] = [pack(self.opening)]

    @property
    def number(self) -> int:
        """How many moves it has told."""
        return self._game.move_count

    @property
    def view(self) -> View:
        if self._view is None:
            with speaking(self.language):
                self._view = self._look()
        return self._view

    def tell(self, move: str) -> Frame:
        """The game's next move. An illegal one raises `IllegalMove`, and changes nothing."""
        actor = self._game.actor or 0
        with speaking(self.language):
            lines = [self._line(event, after) for event, after in self._game.play_slowly(move)]
            if self.number == MOVE_CAP and self._game.winner is None:
                lines.append({"kind": "stopped", "text": stopped(), "at": MOVE_CAP, "after": {}})
            self._view = view = self._look()
        self._story += [self._pack(line) for line in lines]
        return {"move": move, "actor": actor, "lines": lines, "view": view}

    def table_message(self, seating: SeatingMessage) -> TableMessage:
        with speaking(self.language):
            return {
                "type": "table",
                "seating": seating,
                "edition": edition_message(self._edition),
                "guide": guide(self._edition, self._game.house_rules),
                "story": self._story.copy(),
                "view": self.view,
            }

    def _look(self) -> View:
        """The board is as the last line left it, since the rules tell of every change."""
        return view_of(self._game.live_position(), self.number, self._names, self._board)

    def _line(self, event: Event, position: Position) -> Line:
        before, self._board = self._board, board_of(position)
        line = cast(Line, event.as_dict())
        line["text"] = self._teller.tell(event)
        line["at"] = self.number
        line["after"] = _changes(before, self._board)
        if tip := tip_for(event, position.edition):
            line["tip"] = spelled(tip)
        if isinstance(event, CardDrawn):
            shown = self._game.edition.card_by_move[f"card {event.card}"]
            line["card_text"] = on_a_card(shown.text)
            card = self._edition.card_by_move[f"card {event.card}"]
            if picture := picture_of(card):
                line["picture"] = picture
            if reads_as_built_in(card, self._edition):
                line["built_in"] = True
            if self._edition.language and not is_built_in(card):
                line["card_language"] = self._edition.language
        return line


def _changes(before: Board, after: Board) -> dict[str, object]:
    return {key: value for key, value in after.items() if value != before.get(key)}
