"""Bytes as letters and digits that survive a chat, and that show it if they are cut or changed.

Every eight bytes are eleven characters. The first eight bytes are a checksum of all the rest, the
length of the contents, and their version. That never changes, so any app can tell a link that is
too new from one that is damaged.
"""

import re
import string
import zlib

from zathura_game.errors import RecordError
from zathura_game.shelf.games import too_new
from zathura_game.words.catalogue import tr

# Chats take * _ ~ for styles, and leave punctuation off the end of a link.
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
_BYTES, _CHARACTERS = 8, 11
# Messages is said to split a link at about 300 characters with no break in them.
_LONGEST_RUN = 21 * _CHARACTERS
# Mail wraps a long line, and quotes it.
_WRAPPING = re.compile(r"[\s>\u00ad\u200b]|%(?:25){0,9}(?:20|0[AD]|3E)")
_HYPHEN_AS = {sign: re.compile(f"{sign}(?:25){{0,9}}2D", re.IGNORECASE) for sign in "%-"}
# Of the links in one text, this many are read from each end: mail has the newest first.
_MOST_LINKS = 5


def found_in(text: str, kind: str) -> list[str]:
    """What follows each `#kind=`, in a text that may be a whole chat or mail."""
    # Each mail filter that wraps a link escapes it again. One uses - for %, and one * for #.
    start = f"(?i)(?:[#*]|[%-](?:25){{0,9}}23){kind}(=|[%-](?:25){{0,9}}3D)"
    _, *parts = re.split(start, _WRAPPING.sub("", text))
    links = list(zip(parts[::2], parts[1::2], strict=True))
    del links[_MOST_LINKS:-_MOST_LINKS]
    return [_HYPHEN_AS.get(equals[0], _HYPHEN_AS["%"]).sub("-", link) for equals, link in links]


def damaged() -> str:
    return tr("This turn link is damaged. Ask for it to be sent again.")


def seal(version: int, contents: bytes) -> str:
    checked = len(contents).to_bytes(3) + bytes([version]) + contents
    checked += bytes(-len(contents) % _BYTES)
    data = zlib.crc32(checked).to_bytes(4) + checked
    text = "".join(_spell(data[start : start + _BYTES]) for start in range(0, len(data), _BYTES))
    return "-".join(text[at : at + _LONGEST_RUN] for at in range(0, len(text), _LONGEST_RUN))


def head_of(text: str) -> str:
    """As much as it has of the checksum's block, which tells one link from another."""
    return _letters(text[:_CHARACTERS])


def unseal(text: str, newest: int, if_damaged: str | None = None) -> tuple[int, bytes]:
    """The version and the contents. Whatever follows them in the text is ignored.

    Damage is worded as a turn link's, unless `if_damaged` has other words.
    """
    try:
        version, contents = _opened(text)
    except RecordError as error:
        raise RecordError(if_damaged or str(error)) from None
    if version > newest:
        raise too_new()
    return version, contents


def _opened(text: str) -> tuple[int, bytes]:
    letters = _letters(text)
    length = int.from_bytes(_read(letters, 0)[4:7])
    blocks = 1 + -(-length // _BYTES)
    data = b"".join(_read(letters, block) for block in range(blocks))
    if zlib.crc32(data[4:]) != int.from_bytes(data[:4]):
        raise RecordError(damaged())
    return data[7], data[_BYTES : _BYTES + length]


def _letters(text: str) -> str:
    return re.split("[^0-9A-Za-z]", text.replace("-", ""), maxsplit=1)[0]


def _spell(block: bytes) -> str:
    number, digits = int.from_bytes(block), ""
    for _ in range(_CHARACTERS):
        number, digit = divmod(number, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return digits


def _read(letters: str, block: int) -> bytes:
    digits, number = letters[block * _CHARACTERS : (block + 1) * _CHARACTERS], 0
    if len(digits) < _CHARACTERS:
        raise RecordError(
            tr("This turn link is cut short or damaged. Copy all of it, or ask for it again.")
        )
    for digit in digits:
        number = number * len(_DIGITS) + _VALUES[digit]
    if number >= 256**_BYTES:
        raise RecordError(damaged())
    return number.to_bytes(_BYTES)
