"""A compact picture of where everything stands, in ASCII and legible without color."""

from rich.text import Text

from zathura_game.records import Record
from zathura_game.rules.edition import EARTH, Color, Feature
from zathura_game.rules.state import State
from zathura_game.terminal.screen import SHIP_STYLES, Screen, plain
from zathura_game.words.phrases import place, token_name

LEGEND = (
    "On the track: r, b and w are red, blue and white spaces, Z a token, * a shooting star, "
    "T Tsouris-3, ( the start of the spiral and @ Zathura. "
    "Above it: 1 to 4 are the ships, and + is several. Below it: R is the robot."
)
_SPACE_STYLES = {Color.RED: "red", Color.BLUE: "dodger_blue1", Color.WHITE: ""}
_MARKS = {Feature.STAR: "*", Feature.TSOURIS: "T"}


def show_board(screen: Screen, record: Record) -> None:
    state = record.game.state
    movers, track, robot = Text(), Text(), Text()
    for position in range(EARTH, state.edition.final + 1):
        if position == state.edition.spiral_start:
            movers.append(" ")
            track.append("(")
            robot.append(" ")
        movers.append(*_mover(record, position))
        track.append(*_space(state, position))
        robot.append("R" if position == state.robot else " ", "bold")
    track.append("@", "bold dark_orange")

    width = max(10, screen.console.width - 2)
    for start in range(0, len(track), width):
        for line in (movers, track, robot):
            if line.plain[start : start + width].strip():
                screen.say(Text("  ") + line[start : start + width], wrap=False)
    pieces = state.edition.house_pieces
    house = "#" * state.house + "." * (pieces - state.house)
    screen.say(f"  House [{house}] {state.house} of {pieces}. Robot on {state.robot}.")
    for seat, player in enumerate(record.players):
        name = plain(f"  {seat + 1} {player.name}", SHIP_STYLES[player.color])
        screen.say(name + plain(_standing(state, seat)))


def _space(state: State, position: int) -> tuple[str, str]:
    if position == EARTH:
        return "E", "bold green"
    space = state.edition.spaces[position]
    mark = "Z" if position in state.token_spaces else space.color[0]
    if space.feature in _MARKS:
        mark = _MARKS[space.feature]
    return mark, _SPACE_STYLES[space.color]


def _mover(record: Record, position: int) -> tuple[str, str]:
    state = record.game.state
    seats = [seat for seat, space in enumerate(state.ships) if space == position]
    if len(seats) > 1:
        return "+", "bold"
    if seats:
        return str(seats[0] + 1), SHIP_STYLES[record.players[seats[0]].color]
    return " ", ""


def _standing(state: State, seat: int) -> str:
    notes = [f" on {place(state.ships[seat])}"]
    if state.held[seat]:
        notes.append("stuck on Tsouris-3")
    if state.owes_turn[seat]:
        notes.append("will miss a turn")
    if state.tokens[seat]:
        notes.append("with " + " ".join(token_name(token) for token in sorted(state.tokens[seat])))
    return ", ".join(notes)
