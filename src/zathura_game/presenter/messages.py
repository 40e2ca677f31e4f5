"""The messages that are not about the game itself."""

from collections.abc import Collection

from zathura_game.editions import built_in_key
from zathura_game.presenter.answers import Problem
from zathura_game.presenter.presenter import player_message
from zathura_game.presenter.protocol import VERSION, RefusedMessage, SeatingMessage
from zathura_game.table.refusals import Refusal
from zathura_game.table.seating import ADDRESS, Seating
from zathura_game.validation.mistakes import Mistake
from zathura_game.words.phrases import one_line


def seating_message(
    seating: Seating, holder: str, present: Collection[str], tv: int | None = None
) -> SeatingMessage:
    """No holder is named in it: only who is away, and which seats are yours."""
    return {
        "type": "seating",
        "protocol": VERSION,
        "version": seating.version,
        "started": seating.started,
        "code": seating.code,
        "edition": one_line(seating.edition.name),
        "edition_key": built_in_key(seating.edition),
        "house_rules": list(seating.house_rules),
        "players": [
            {
                **player_message(seat.player),
                "stand_in": seat.stand_in,
                "away": seat.holder is not None and seat.holder not in present,
                "host": seat.holder is not None and seat.holder == seating.host,
                "replaceable": seating.is_replaceable(number),
            }
            for number, seat in enumerate(seating.seats)
        ],
        "yours": seating.seats_of(holder),
        "hosting": seating.host == holder,
        "may_start": seating.may_start(holder),
        "tv": tv,
        "removed": sum(not each.startswith(ADDRESS) for each in seating.barred),
        "next_table": seating.next_table,
    }


def refused_message(refusal: Refusal) -> RefusedMessage:
    return {"type": "refused", "why": refusal.why, "message": str(refusal)}


def problem(error: Exception) -> Problem:
    """For a `ZathuraError` or a `Mistake`, whose messages are fit to show."""
    if isinstance(error, Mistake):
        return {"detail": error.describe(""), "message": str(error), "place": list(error.place)}
    return {"detail": str(error)}
