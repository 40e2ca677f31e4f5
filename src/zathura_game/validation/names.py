"""What a player may be called."""

import re
import unicodedata
from collections.abc import Iterable

from zathura_game.validation.mistakes import Mistake
from zathura_game.words.catalogue import tr

MAX_NAME_LENGTH = 20
# Accents, vowel signs and joiners are not counted, but cannot be piled up without end.
_MAX_CODE_POINTS = 5 * MAX_NAME_LENGTH
# Normalizing can turn one code point into three, and a name is kept normalized.
_MAX_KEPT_CODE_POINTS = 3 * _MAX_CODE_POINTS
_UNCOUNTED = ("Mn", "Mc", "Me", "Cf")
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}

# Letters and symbols, as far as Unicode's categories go, that are drawn as a gap.
_GAPS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159]")
# Marks and reserved code points that are not drawn at all, and Arabic's stretching stroke.
_UNDRAWN = re.compile(
    "[\u034f\u0640\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
# The tags after a black flag are not drawn themselves, but they choose which flag is.
_FLAG_OR_LETTER = re.compile("\U0001f3f4[\U000e0020-\U000e007f]+|.")

# Each letter of a first string is drawn like the one under it.
_TWINS = {
    "cyrillic": ("АВЕЅІЈКМНОРСТУХҮԚԜӀаеѕіјорсухһԁԛԝӏ", "ABESIJKMHOPCTYXYQWIaesijopcyxhdqwl"),
    "greek": ("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧΓΠΦονρϳ", "ABEZHIKMNOPTYXГПФovpj"),
    "armenian": ("ՕՏՍօոսհց", "OSUonuhg"),
    "cherokee": ("ᎪᏴᏟᎠᎬᎻᎫᏦᏞᎷᏢᏚᎢᏙᎳᏃ", "ABCDEHJKLMPSTVWZ"),
    "latin": ("ɑɡǀĐƉ", "aglÐÐ"),
    "persian": ("\u06cc\u0649\u06a9", "\u064a\u064a\u0643"),
    "japanese": ("カエロニタトハーヘ", "力工口二夕卜八一へ"),
    "punctuation": ("‘’ʼ′‐–—−", "''''----"),
}
_ONE_SCRIPT = str.maketrans(*("".join(letters) for letters in zip(*_TWINS.values(), strict=True)))
_ONE_STROKE = str.maketrans("I1|0", "lllO")

# Latin, Greek, Cyrillic, Hebrew and Arabic marks. Other scripts' make another word.
_UNHEARD = re.compile(r"[\s'`´‘’ʼ′\-‐–\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]")
_ONE_SPELLING = str.maketrans(
    dict(zip("øłđı\u06cc\u0649\u06a9\u0629", "oldi\u064a\u064a\u0643\u0647", strict=True))
    | {"æ": "ae", "œ": "oe"}
)


class BadName(Mistake):
    def describe(self, source: str) -> str:
        """Someone who typed it into a form needs no place. In a file, they do."""
        return super().describe(source) if source else str(self)


def is_control(letter: str) -> bool:
    """Would it steer a terminal, or turn the text around it back to front?"""
    return (
        unicodedata.category(letter) in ("Cc", "Cs")
        or unicodedata.bidirectional(letter) in _DIRECTION_CONTROLS
    )


def kept_name(typed: str) -> str:
    """A name that a game already has. No record may be locked out by stricter rules than these."""
    name = " ".join(typed.split())
    if any(map(is_control, name[:_MAX_KEPT_CODE_POINTS])):
        raise BadName(tr("A name has a hidden control character in it. Type it again."))
    if len(name) > _MAX_KEPT_CODE_POINTS:
        raise _too_long(name)
    name = unicodedata.normalize("NFC", name)
    length = sum(map(_is_counted, name))
    if length == 0:
        raise _invisible() if name else BadName(tr("A name is empty. Give every player one."))
    if length > MAX_NAME_LENGTH or len(name) > _MAX_KEPT_CODE_POINTS:
        raise _too_long(name)
    return name


def clean_name(typed: str) -> str:
    """A new name."""
    name = kept_name(typed)
    if len(name) > _MAX_CODE_POINTS:
        raise _too_long(name)
    if not any(_is_counted(letter) and letter != " " for letter in _drawn(name)):
        raise _invisible()
    return name


def check_new_name(name: str, others: Iterable[str]) -> None:
    """Only this name is judged, since a stored game may hold two that look alike."""
    for other in others:
        if name.casefold() == other.casefold():
            raise BadName(
                tr("Two players are called {name}. Give each their own name.", name=other)
            )
        if look_alike(name, other):
            raise BadName(
                tr("That name looks just like {name}. Give each player their own.", name=other)
            )


def as_heard(typed: str) -> str:
    """What is left without capitals, spaces, accents, apostrophes and the forms of letters."""
    plain = unicodedata.normalize("NFKD", _drawn(typed)).casefold().translate(_ONE_SPELLING)
    return _UNHEARD.sub("", plain)


def look_alike(name: str, other: str) -> bool:
    return any(ours == theirs for ours, theirs in zip(_looks(name), _looks(other), strict=True))


def _looks(name: str) -> tuple[str, str, str]:
    """Strokes are compared with the case kept, or Ian could not play with Lan."""
    drawn = unicodedata.normalize("NFKD", _drawn(name))
    in_one_script = drawn.translate(_ONE_SCRIPT)
    return drawn.casefold(), in_one_script.casefold(), in_one_script.translate(_ONE_STROKE)


def _drawn(name: str) -> str:
    parts = _FLAG_OR_LETTER.findall(_GAPS.sub(" ", name))
    drawn = (p for p in parts if not _UNDRAWN.match(p) and unicodedata.category(p[0]) != "Cf")
    return " ".join("".join(drawn).split())


def _is_counted(letter: str) -> bool:
    return unicodedata.category(letter) not in _UNCOUNTED


def _invisible() -> BadName:
    return BadName(tr("A name is invisible. Type one that everyone can see."))


def _too_long(name: str) -> BadName:
    return BadName(
        tr(
            'The name "{start}..." is too long. Keep to {limit} characters.',
            start=name[:MAX_NAME_LENGTH],
            limit=MAX_NAME_LENGTH,
        )
    )
