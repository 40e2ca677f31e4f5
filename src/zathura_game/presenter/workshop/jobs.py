"""The jobs that need the validator. `open` is sent a file, and the rest JSON."""

from collections.abc import Callable

from zathura_game.editions import MAX_MEGABYTES, edition_from_dict, load_edition, parse_edition
from zathura_game.editions.limits import MAX_SOURCE
from zathura_game.editions.reading import source_of
from zathura_game.editions.translating import translated
from zathura_game.editions.writing import write_edition
from zathura_game.files import MEGABYTE, parse_json
from zathura_game.mistakes import Mistake, value_at
from zathura_game.presenter.presenter import edition_message
from zathura_game.presenter.workshop.answers import TRIAL_SECONDS, Job, Opened, TrialReport
from zathura_game.presenter.workshop.drafts import finished, verdict_on
from zathura_game.presenter.workshop.findings import report_on
from zathura_game.presenter.workshop.supplies import as_draft
from zathura_game.simulation.trial import try_out
from zathura_game.words.catalogue import tr


def _open(file: bytes) -> Opened:
    edition = parse_edition(file, tr("That file"))
    return {"edition": edition_message(edition), "source": source_of(file)}


def _as_draft(request: bytes) -> object:
    return as_draft(edition_from_dict(value_at(parse_json(request), "edition")))


def _draft_in(request: bytes) -> object:
    return value_at(parse_json(request), "draft")


def _write(request: bytes) -> str:
    """`source` is the file that the draft began as, if it did."""
    asked = parse_json(request)
    source = value_at(asked, "source")
    original = source if isinstance(source, str) and len(source) <= MAX_SOURCE else ""
    text = write_edition(finished(value_at(asked, "draft"), for_new_file=not original), original)
    if len(text.encode()) > MAX_MEGABYTES * MEGABYTE:
        raise Mistake(
            tr(
                "The edition is over the limit of {limit} MB. Shorten its texts.",
                limit=MAX_MEGABYTES,
            )
        )
    return text


def trial(request: bytes, seconds: float = TRIAL_SECONDS) -> TrialReport:
    """`origin` is the draft as it began. Without one, the standard edition stands beside it."""
    asked = parse_json(request)
    origin, standard = value_at(asked, "origin"), translated(load_edition())
    editions = finished(value_at(asked, "draft")), finished(origin) if origin else standard
    return report_on(*try_out(editions, seconds))


JOBS: dict[Job, Callable[[bytes], object]] = {
    Job.OPEN: _open,
    Job.DRAFT: _as_draft,
    Job.CHECK: lambda request: verdict_on(_draft_in(request)),
    Job.FINISH: lambda request: edition_message(finished(_draft_in(request))),
    Job.WRITE: _write,
    Job.TRY: trial,
}
