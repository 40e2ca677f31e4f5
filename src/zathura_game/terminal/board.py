"""A compact picture of where everything stands, in ASCII and legible without color."""

from collections.abc import Sequence
from functools import reduce

from rich.text import Text

from zathura_game.records import Record
from zathura_game.rules.edition import EARTH, Color, Feature, Token
from zathura_game.rules.position import Position
from zathura_game.terminal.screen import SHIP_STYLES, Screen, plain
from zathura_game.validation.players import Player
from zathura_game.words.catalogue import isolated, listing, marked, tr

LEGEND = marked(
    "On the track: r, b and w are red, blue and white spaces, Z a token, * a shooting star, "
    "T Tsouris-3, ( the start of the spiral and @ Zathura. "
    "Above it: 1 to 4 are the ships, and + is several. Below it: R is the robot."
)
_SPACE_STYLES = {Color.RED: "red", Color.BLUE: "dodger_blue1", Color.WHITE: ""}
_MARKS = {Feature.STAR: "*", Feature.TSOURIS: "T"}
_TOKENS = {
    Token.FIRE: marked("FIRE"),
    Token.ASTRONAUT: marked("ASTRONAUT"),
    Token.REPROGRAM: marked("REPROGRAM"),
}


def show_board(screen: Screen, record: Record) -> None:
    position = record.game.position()
    movers, track, robot = Text(), Text(), Text()
    for number in range(len(position.track)):
        if number == position.spiral_start:
            movers.append(" ")
            track.append("(")
            robot.append(" ")
        movers.append(*_mover(position, record.players, number))
        track.append(*_space(position, number))
        robot.append("R" if number == position.robot else " ", "bold")
    track.append("@", "bold dark_orange")

    width = max(10, screen.console.width - 2)
    for start in range(0, len(track), width):
        for line in (movers, track, robot):
            if line.plain[start : start + width].strip():
                screen.say(Text("  ") + line[start : start + width], wrap=False)
    screen.say(f"  {_house_and_robot(position)}")
    for seat, player in enumerate(record.players):
        name = plain(f"  {seat + 1} {isolated(player.name)} ", SHIP_STYLES[player.color])
        screen.say(name + plain(_standing(position, seat)))


def _space(position: Position, number: int) -> tuple[str, str]:
    if number == EARTH:
        return "E", "bold green"
    space = position.track[number]
    mark = "Z" if number in position.token_spaces else space.color[0]
    if space.feature in _MARKS:
        mark = _MARKS[space.feature]
    return mark, _SPACE_STYLES[space.color]


def _mover(position: Position, players: Sequence[Player], number: int) -> tuple[str, str]:
    seats = [seat for seat, space in enumerate(position.ships) if space == number]
    if len(seats) > 1:
        return "+", "bold"
    if seats:
        return str(seats[0] + 1), SHIP_STYLES[players[seats[0]].color]
    return " ", ""


def _house_and_robot(position: Position) -> str:
    left, whole = position.house, position.edition.house_pieces
    return tr(
        "House [{picture}] {left} of {whole}. Robot on {space}.",
        picture="#" * left + "." * (whole - left),
        left=left,
        whole=whole,
        space=position.robot,
    )


def _standing(position: Position, seat: int) -> str:
    space = position.ships[seat]
    # Translators: the first of the notes beside a player's name.
    notes = [tr("on Earth") if space == EARTH else tr("on {space}", space=space)]
    if position.held[seat]:
        notes.append(tr("stuck on Tsouris-3"))
    if position.owes_turn[seat]:
        notes.append(tr("will miss a turn"))
    if hand := position.tokens[seat]:
        notes.append(tr("with {tokens}", tokens=listing([tr(_TOKENS[token]) for token in hand])))
    return reduce(lambda start, note: tr("{start}, {next}", start=start, next=note), notes)
