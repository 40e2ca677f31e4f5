"""Printing. All text goes through here, so that none of it can act as markup or as an escape."""

import sys

from rich.console import Console
from rich.text import Text

from zathura_game.validation.names import is_control
from zathura_game.validation.players import ShipColor
from zathura_game.words.catalogue import runs_right_to_left, tr

SHIP_STYLES = {
    ShipColor.RED: "bold red",
    ShipColor.BLUE: "bold dodger_blue1",
    ShipColor.GREEN: "bold green",
    ShipColor.YELLOW: "bold yellow",
    ShipColor.PURPLE: "bold medium_purple1",
    ShipColor.PINK: "bold hot_pink",
}

# Few terminals know the isolates that go round a right-to-left name. A mark of the sentence's
# own direction on each side keeps the words round it in order just as well.
_ISOLATE, _END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_MARKS = {False: "\N{LEFT-TO-RIGHT MARK}", True: "\N{RIGHT-TO-LEFT MARK}"}


def _forget_typed_ahead() -> None:
    """An impatient Enter during a bot's turn must not answer a question that is not up yet."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def plain(text: str, style: str = "") -> Text:
    encoding = sys.stdout.encoding or "ascii"
    mark = _MARKS[runs_right_to_left()].encode(encoding, "ignore").decode(encoding)
    text = text.replace(_ISOLATE, mark).replace(_END_ISOLATE, mark)
    return Text("".join("?" if is_control(letter) else letter for letter in text), style)


class Screen:
    def __init__(self, *, stderr: bool = False) -> None:
        self.console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)

    def say(self, text: str | Text = "", style: str = "", *, wrap: bool = True) -> None:
        """`wrap=False` keeps a path or a command in one piece, for copying."""
        line = plain(text, style) if isinstance(text, str) else text
        self.console.print(line, soft_wrap=not (wrap and self.console.is_terminal))

    def ask(self, question: str, default: str = "") -> str:
        """Raises EOFError at the end of input."""
        # Translators: the key that answers a question in the terminal.
        hint = default or tr("Enter")
        line = plain(f"{question} [{hint}]", "bold")
        if sys.stdin.isatty() and sys.stdout.isatty():
            _forget_typed_ahead()
        self.console.print(line, end=" ", soft_wrap=not self.console.is_terminal)
        try:
            answer = input().strip()
        except OSError:  # such as a terminal that has gone
            raise EOFError from None
        if not sys.stdin.isatty():
            self.say(answer)  # nothing echoed it
        return answer or default
