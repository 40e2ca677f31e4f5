"""The balance report: one HTML page that needs no other file. It takes the `report` extra."""

import os
from collections.abc import Sequence
from pathlib import Path

from zathura_game.errors import SimulationError, needs_extra
from zathura_game.simulation.changes import changes_between
from zathura_game.simulation.checking import facts_of, warning_about
from zathura_game.simulation.figures import figures_of
from zathura_game.simulation.study import Study, compare, outcomes, runs_of
from zathura_game.simulation.topics import HARMS, RULES
from zathura_game.words.phrases import one_line

with needs_extra("report"):
    import jinja2

    from zathura_game.simulation.report import charts


def check_destination(path: Path) -> None:
    """Before the games are played, so that a slip wastes no time and overwrites no edition."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise SimulationError(f"{path}: a report is a web page. End its name with .html.")
    if not os.path.isdir(path.parent):
        raise SimulationError(f"{path}: there is no such folder. Check the path.")


def write_report(studies: Sequence[Study], labels: Sequence[str], path: Path) -> None:
    """Of one edition, or of one against another."""
    page = _render(studies, labels)
    try:
        path.write_text(page, encoding="utf-8", errors="replace")
    except OSError as error:
        raise SimulationError(
            f"{path} cannot be written ({error.strerror}). Choose another place."
        ) from None


def _render(studies: Sequence[Study], labels: Sequence[str]) -> str:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["one_line"] = one_line
    runs = runs_of(studies)
    differences = compare(*studies) if len(studies) == 2 else []
    return templates.get_template("page.html").render(
        studies=studies,
        labels=labels,
        changes=changes_between(studies[0].edition, studies[-1].edition),
        runs=runs,
        fewest_games=min(run.tally.games for run in runs),
        unfinished=sum(run.tally.winners[None] for run in runs),
        differences=differences,
        real={difference.title for difference in differences if difference.real},
        charts=charts,
        figures=figures_of,
        outcomes=outcomes,
        facts=[facts_of(study.edition) for study in studies],
        warning_about=warning_about,
        harms=HARMS,
        rules=_rules_in_play(studies),
    )


def _rules_in_play(studies: Sequence[Study]) -> list[str]:
    in_play = {
        "H": bool(studies[0].main.plan.house_rules),
        "K": any(study.edition.format > 1 for study in studies),
    }
    return [rule for rule in RULES if in_play.get(rule[0], True)]
