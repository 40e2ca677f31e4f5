"""The page's files, as either host sends them."""

import re

_COMMENTS = {
    "css": re.compile(rb"/\*.*?\*/\s*|^ +", re.DOTALL | re.MULTILINE),
    "js": re.compile(rb"^ *(?://[^\n]*|/\*\*.*?\*/)", re.DOTALL | re.MULTILINE),
}


def without_comments(name: str, contents: bytes) -> bytes:
    """Types and comments are a fifth of a script's weight."""
    pattern = _COMMENTS.get(name.rpartition(".")[2])
    return pattern.sub(b"", contents) if pattern else contents
