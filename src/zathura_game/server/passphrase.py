"""A server's passphrase, and the pass that a browser keeps once it has given it."""

import hashlib
import unicodedata
from hmac import compare_digest

from zathura_game.errors import ServerError, ZathuraError
from zathura_game.validation.names import as_heard

_MAX_LETTERS = 200


class PassphraseNeeded(ZathuraError):
    """The same request will work once the passphrase has been given."""


class Passphrase:
    def __init__(self, text: str) -> None:
        self._plain = as_heard(text).encode()
        # Passes that browsers hold were made from this form of it.
        typed = "".join(unicodedata.normalize("NFKC", text).casefold().split()).encode()
        if not self._plain or len(text) > _MAX_LETTERS:
            raise ServerError(f"A passphrase has 1 to {_MAX_LETTERS} letters, besides spaces.")
        # Slow to work back from. It needs no stored secret, so every process makes the same one.
        self.browsers_pass = hashlib.scrypt(
            typed, salt=b"zathura-game", n=2**14, r=8, p=1, dklen=32
        ).hex()

    def matches(self, typed: str) -> bool:
        return compare_digest(as_heard(typed).encode(), self._plain)

    def accepts(self, browsers_pass: str) -> bool:
        return compare_digest(browsers_pass.encode(), self.browsers_pass.encode())
