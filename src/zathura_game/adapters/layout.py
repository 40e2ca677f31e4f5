"""Where each fact stands in an observation. setup.py compiles this with the rules.

Every number in an observation is a whole number over a fixed scale. The whole numbers are written
here, as plain bytes, which leaves NumPy one division for any number of games. For speed it reads
the rules' own state, where all else outside them takes a `Position`.
"""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from zathura_game.editions.limits import MAX_OPTIONS, MAX_STEPS
from zathura_game.rules.edition import Edition, Token
from zathura_game.rules.events import Threat
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.rules.question_view import QuestionView
from zathura_game.rules.state import Ask, State

_TOKENS: Final = {token: index for index, token in enumerate(Token)}
_THREATS: Final = {threat: index for index, threat in enumerate(Threat)}
# Each is listed, so that a new kind of question cannot move the columns of an older format.
_ASKS_OF_FORMAT_1: Final = [
    *(Ask.SPIN, Ask.CARD, Ask.TOKEN, Ask.ROLL, Ask.ORB, Ask.LEVER),
    *(Ask.DEFEND, Ask.OFFER, Ask.ACCEPT, Ask.ROLLER, Ask.TRADE),
]
_ASKS_OF_FORMAT_2: Final = [Ask.CHOOSE, Ask.SHIP, Ask.STEAL, Ask.TAKE]
# Only a spin and an order ever wait below a question, and always in that order.
_DUE: Final = {Ask.SPIN: 0, Ask.CARD: 1}


class Sheet:
    """Rows of whole numbers that begin as 0. Each takes two bytes, the low one first."""

    def __init__(self, rows: int, width: i64) -> None:
        self.cells: Final = bytearray(2 * rows * width)
        self._width = width
        self._row_start: i64 = 0

    def add(self, column: i64, number: i64) -> None:
        cells, low = self.cells, 2 * (self._row_start + column)
        total: i64 = cells[low] + number
        cells[low] = total & 255
        if total > 255:
            cells[low + 1] += total >> 8

    def flag(self, column: i64) -> None:
        self.cells[2 * (self._row_start + column)] = 1

    def next_row(self) -> None:
        self._row_start += self._width


@mypyc_attr(serializable=True)
class Layout:
    """All that bears on a game's future, in named parts whose sizes the edition and players fix."""

    def __init__(self, edition: Edition, players: int) -> None:
        self.parts: dict[str, slice] = {}
        self.scales: list[int] = []
        part, kinds, tokens = self._part, len(_TOKENS), max(1, len(edition.tokens))
        flag_a_seat = [1] * players
        self._observer = part("observer", flag_a_seat)
        self._turn = part("turn", flag_a_seat)
        self._ships = part("ships", [edition.final] * players)
        self._held = part("held", flag_a_seat)
        self._owes_turn = part("owes_turn", flag_a_seat)
        self._tokens = part("tokens", [tokens] * kinds * players)
        self._robot = part("robot", [edition.final])
        self._house = part("house", [edition.house_pieces])
        self._console = part("console", [card.count for card in edition.cards])
        self._face_down = part("face_down", [tokens] * kinds)
        self._token_spaces = self._flags("token_spaces", list(edition.z_spaces))
        self._star_spent = part("star_spent", [1])
        self._winner = part("winner", flag_a_seat)
        self._moves = part("moves", [MOVE_CAP])
        self._actor = part("actor", flag_a_seat)
        self._kinds = self._flags("question", list(_ASKS_OF_FORMAT_1))
        self._still_due = part("still_due", [1] * len(_DUE))
        self._threat = part("threat", [1] * len(_THREATS))
        self._robot_came_from = part("robot_came_from", [edition.final])
        self._offers = part("offers", flag_a_seat * kinds)
        self._in_line = part("in_line", flag_a_seat)
        if edition.format > 1:
            self._kinds.update(self._flags("card_question", list(_ASKS_OF_FORMAT_2)))
            self._cards = self._flags("card", [card.id for card in edition.cards])
            self._places = [
                part("step", [1] * MAX_STEPS),
                part("option", [1] * MAX_OPTIONS),
                part("step_of_option", [1] * MAX_STEPS),
            ]
            self._obeying = part("obeying", flag_a_seat)
            self._still_to_obey = part("still_to_obey", flag_a_seat)
            self._holder = part("holder", flag_a_seat)
        self._numberings = [
            [(seat - first) % players for seat in range(players)] for first in range(players)
        ]

    def _part(self, name: str, scales: list[int]) -> i64:
        """Returns its first column."""
        start = len(self.scales)
        self.scales += scales
        self.parts[name] = slice(start, len(self.scales))
        return start

    def _flags(self, name: str, possible: list[object]) -> dict[object, int]:
        """Returns the column of each."""
        start = self._part(name, [1] * len(possible))
        return {each: start + index for index, each in enumerate(possible)}

    def new_sheet(self, rows: int) -> Sheet:
        return Sheet(rows, len(self.scales))

    def write(self, sheet: Sheet, game: Game, observer: int, first: int = 0) -> None:
        """Fills the next row. The seat `first` is shown as seat 0, and the rest follow it."""
        state, shown = game.state, self._numberings[first]
        sheet.flag(self._observer + shown[observer])
        sheet.add(self._moves, min(game.move_count, MOVE_CAP))
        self._write_seats(sheet, state, shown)
        self._write_board(sheet, state)
        if game.question is not None:
            question = QuestionView(state, game.question)
            self._write_question(sheet, question, shown)
            if state.edition.format > 1:
                self._write_card(sheet, question, shown)
        sheet.next_row()

    def _write_seats(self, sheet: Sheet, state: State, shown: list[int]) -> None:
        for ship in state.ships:
            seat: i64 = shown[ship.seat]
            sheet.add(self._ships + seat, ship.space)
            if ship.held:
                sheet.flag(self._held + seat)
            if ship.owes_turn:
                sheet.flag(self._owes_turn + seat)
            for token in ship.tokens:
                sheet.add(self._tokens + seat * len(_TOKENS) + _TOKENS[token], 1)
        sheet.flag(self._turn + shown[state.turn])
        winner = state.winner
        if isinstance(winner, int):
            sheet.flag(self._winner + shown[winner])

    def _write_board(self, sheet: Sheet, state: State) -> None:
        sheet.add(self._robot, state.robot)
        sheet.add(self._house, state.house)
        if state.star_spent:
            sheet.flag(self._star_spent)
        for order in state.console:
            sheet.add(self._console + order.number, 1)
        for token in state.face_down:
            sheet.add(self._face_down + _TOKENS[token], 1)
        for space in state.token_spaces:
            sheet.flag(self._token_spaces[space])

    def _write_question(self, sheet: Sheet, question: QuestionView, shown: list[int]) -> None:
        sheet.flag(self._actor + shown[question.actor])
        sheet.flag(self._kinds[question.kind])
        for due in question.still_due:
            if due in _DUE:
                sheet.flag(self._still_due + _DUE[due])
        threat = question.threat
        if threat is not None:
            sheet.flag(self._threat + _THREATS[threat])
        sheet.add(self._robot_came_from, question.robot_came_from or 0)
        for seat, token in question.offers.items():
            sheet.flag(self._offers + shown[seat] * len(_TOKENS) + _TOKENS[token])
        for seat in question.in_line:
            sheet.flag(self._in_line + shown[seat])

    def _write_card(self, sheet: Sheet, question: QuestionView, shown: list[int]) -> None:
        """How far the card that is being obeyed has got."""
        card, holder = question.card, question.holder
        if card is not None:
            sheet.flag(self._cards[card.id])
        for depth, number in enumerate(question.place):
            sheet.flag(self._places[depth] + number - 1)
        sheet.flag(self._obeying + shown[question.seat])
        for seat in question.still_to_obey:
            sheet.flag(self._still_to_obey + shown[seat])
        if holder is not None:
            sheet.flag(self._holder + shown[holder])
