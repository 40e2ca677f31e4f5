"""Codes that people read aloud. They are digits, since B, D, P and T sound alike."""

import hashlib
import secrets

TABLE_CODE_DIGITS = 6
# From the opening of its table. It stops sooner if the game ends.
TABLE_CODE_SECONDS = 24 * 60 * 60
TICKET_DIGITS = 12
TICKET_SECONDS = 60 * 60


def _digits(count: int) -> str:
    return f"{secrets.randbelow(10**count):0{count}}"


def new_table_id() -> str:
    return secrets.token_hex(8)


def could_be_table_id(text: str) -> bool:
    """Anything else is kept from the database, which may not even be able to hold it."""
    return text.isascii() and text.isalnum()


def new_table_code() -> str:
    """It leads to a table, as its address does."""
    return _digits(TABLE_CODE_DIGITS)


def new_ticket() -> str:
    """It can be traded, once, for a seat."""
    return _digits(TICKET_DIGITS)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
