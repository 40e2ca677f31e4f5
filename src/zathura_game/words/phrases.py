"""Small phrases. Our own sentences are ASCII, so that any console can print them."""

from collections.abc import Sequence

from zathura_game.rules.edition import EARTH, Token

_MAX_SHOWN = 500


def place(space: int) -> str:
    return "Earth" if space == EARTH else str(space)


def journey(start: int, end: int) -> str:
    return f"from {place(start)} to {place(end)}"


def token_name(token: Token) -> str:
    return token.upper()


def a_token(token: Token) -> str:
    return f"{'an' if token is Token.ASTRONAUT else 'a'} {token_name(token)}"


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def listing(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)


def one_line(text: str) -> str:
    """A designer's text, cut to what a screen can hold."""
    line = " ".join(text[: 2 * _MAX_SHOWN].split())
    return line if len(line) <= _MAX_SHOWN else f"{line[:_MAX_SHOWN]}..."
