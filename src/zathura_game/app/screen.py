"""Telling a screen what has been stored, whether by this tab, another tab or a link."""

import json
from typing import Literal

from zathura_game.app.playing import ELSEWHERE, HERE, match_of, move_for_someone
from zathura_game.app.protocol import Shown
from zathura_game.bots import QUICK_BOTS
from zathura_game.match.match import Match
from zathura_game.presenter import Presenter, seating_message
from zathura_game.presenter.protocol import Message, SeatingMessage
from zathura_game.shelf.games import leads_to
from zathura_game.shelf.items import SavedGame
from zathura_game.words.catalogue import current_language


class Screen:
    def __init__(self) -> None:
        self._presenter: Presenter | None = None
        self._told: list[str] = []
        self._seating: SeatingMessage | None = None

    def show(self, saved: SavedGame) -> Shown:
        match = match_of(saved)
        bots = {player.bot for player in match.seating.players}
        return {
            "messages": self._news(match),
            "owed": _owed(match, saved),
            "may_think": not saved["finished"] and not bots <= {None, *QUICK_BOTS},
        }

    def _news(self, match: Match) -> list[Message]:
        game, messages = match.game, list[Message]()
        seating = seating_message(match.seating, HERE, {HERE, ELSEWHERE})
        if self._presenter is None or not leads_to(self._told, game.moves):
            players, language = match.seating.players, current_language()
            self._presenter = Presenter(game.edition, players, game.house_rules, language)
            for move in game.moves:
                self._presenter.tell(move)
            messages.append(json.loads(self._presenter.table_message(seating)))
        else:
            if seating != self._seating:
                messages.append(seating)
            if frames := [self._presenter.tell(move) for move in game.moves[len(self._told) :]]:
                messages.append({"type": "moves", "frames": frames})
        self._told, self._seating = game.moves, seating
        return messages


def _owed(match: Match, saved: SavedGame) -> Literal["moves", "thought"] | None:
    if match.thinker:
        return "thought"
    return "moves" if match.is_owed() or move_for_someone(match, saved) else None
