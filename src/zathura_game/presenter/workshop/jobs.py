"""The jobs that need the validator. Each but `open` is sent JSON with a `draft` in it."""

from collections.abc import Callable

from zathura_game.editions import MAX_MEGABYTES, load_edition, parse_edition
from zathura_game.editions.reading import text_of
from zathura_game.editions.translating import translated
from zathura_game.editions.writing import write_edition
from zathura_game.files import MEGABYTE, parse_json
from zathura_game.mistakes import Mistake, value_at
from zathura_game.presenter.presenter import edition_message
from zathura_game.presenter.workshop.answers import Job, Opened, TrialReport
from zathura_game.presenter.workshop.drafts import finished, verdict_on
from zathura_game.presenter.workshop.findings import report_on
from zathura_game.presenter.workshop.supplies import as_draft
from zathura_game.simulation.trial import try_out
from zathura_game.words.catalogue import tr

TRIAL_SECONDS = 4
# Amending a file is slow, and a browser has little room to keep one in.
_LONGEST_SOURCE = 100_000


def _open(file: bytes) -> Opened:
    edition = parse_edition(file, tr("That file"))
    source = text_of(file)
    return {"edition": as_draft(edition), "source": source * (len(source) <= _LONGEST_SOURCE)}


def _draft_in(request: bytes) -> object:
    return value_at(parse_json(request), "draft")


def _write(request: bytes) -> str:
    """`source` is the file that the draft began as, if it did."""
    asked = parse_json(request)
    source = value_at(asked, "source")
    original = source if isinstance(source, str) and len(source) <= _LONGEST_SOURCE else ""
    text = write_edition(finished(value_at(asked, "draft"), for_new_file=not original), original)
    if len(text.encode()) > MAX_MEGABYTES * MEGABYTE:
        raise Mistake(
            tr(
                "The edition is over the limit of {limit} MB. Shorten its texts.",
                limit=MAX_MEGABYTES,
            )
        )
    return text


def _try(request: bytes) -> TrialReport:
    """`origin` is the draft as it began. Without one, the standard edition stands beside it."""
    asked = parse_json(request)
    origin, standard = value_at(asked, "origin"), translated(load_edition())
    editions = finished(value_at(asked, "draft")), finished(origin) if origin else standard
    return report_on(*try_out(editions, TRIAL_SECONDS))


JOBS: dict[Job, Callable[[bytes], object]] = {
    Job.OPEN: _open,
    Job.CHECK: lambda request: verdict_on(_draft_in(request)),
    Job.FINISH: lambda request: edition_message(finished(_draft_in(request))),
    Job.WRITE: _write,
    Job.TRY: _try,
}
