"""Each service takes a file, a record, a JSON request or nothing, and gives plain data.

A request is typed for the page, but nobody has checked it. What needs the validator or the
simulator imports it when it runs, so that a game starts without either.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import Any, TypeVar

from zathura_game import presenter
from zathura_game.editions import (
    MISSIONS,
    RACES,
    edition_from_dict,
    edition_named,
    load_edition,
    parse_edition,
)
from zathura_game.editions.limits import MAX_CARDS
from zathura_game.editions.translating import translated
from zathura_game.presenter import answers
from zathura_game.presenter.explaining import briefing_of
from zathura_game.presenter.presenter import Presenter, edition_message, player_message
from zathura_game.presenter.protocol import Briefing, Edition, Guide
from zathura_game.records import Record, parse_record
from zathura_game.rules.game import MOVE_CAP
from zathura_game.services import offerings, tabletop
from zathura_game.services.awards import honors_of
from zathura_game.services.recap import recap_of
from zathura_game.services.workshop import answers as workshop
from zathura_game.services.workshop import supplies as stock
from zathura_game.shelf.items import SavedEdition
from zathura_game.validation.files import parse_json
from zathura_game.validation.mistakes import at, known_word, sized_list, value_at, whole_number
from zathura_game.words.catalogue import current_language, tr

Function = TypeVar("Function", bound=Callable[..., object])

TRIAL_SECONDS, HURRIED_TRIAL_SECONDS = 4.0, 1.5


class Cost(Enum):
    """A few milliseconds for a usual request; up to a second or so; or trial games."""

    SLIGHT = auto()
    SHORT = auto()
    LONG = auto()


@dataclass(frozen=True)
class Service:
    function: Callable[..., object]
    cost: Cost
    # Whether someone needs only a seat for it, where a passphrase guards what is long.
    is_for_guests: bool


SERVICES: dict[str, Service] = {}


def _service(cost: Cost, *, is_for_guests: bool = True) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        SERVICES[function.__name__] = Service(function, cost, is_for_guests)
        return function

    return register


def call(name: str, request: bytes | Record, hurry: bool = False) -> object:
    """A host may give a record of its own as it is, and say `hurry` if others are waiting."""
    function = SERVICES[name].function
    given: dict[str, Any] = {"hurry": hurry, "file": request, "record": request}
    wanted = function.__annotations__.keys() - {"return"}
    if isinstance(request, bytes) and "record" in wanted:
        given["record"] = parse_record(request, tr("That file"), MOVE_CAP)
    if isinstance(request, bytes) and "request" in wanted:
        given["request"] = parse_json(request)
    return function(**{key: given[key] for key in wanted})


# Starting a game


@_service(Cost.SLIGHT)
def options() -> answers.Options:
    return offerings.options()


@_service(Cost.SLIGHT)
def guide() -> Guide:
    return presenter.guide(load_edition(), ())


@_service(Cost.SLIGHT)
def missions() -> list[Briefing]:
    return list(filter(None, (briefing_of(load_edition(key)) for key in (*MISSIONS, *RACES))))


@_service(Cost.LONG)
def check_edition(file: bytes) -> answers.CheckedEdition:
    from zathura_game.editions.reading import source_of
    from zathura_game.simulation.checking import facts_of, warning_for

    edition = parse_edition(file, tr("That file"))
    return {
        "edition": edition_message(edition),
        "source": source_of(file),
        "facts": facts_of(edition, in_words=True),
        "warning": warning_for(edition),
    }


# Looking back


@_service(Cost.SHORT)
def replay(record: Record) -> answers.Replay:
    game = record.game
    teller = Presenter(game.edition, record.players, game.house_rules, current_language())
    lines = [line for move in game.moves for line in teller.tell(move)["lines"]]
    return {
        "players": list(map(player_message, record.players)),
        "edition": edition_message(game.edition),
        "guide": presenter.guide(game.edition, game.house_rules),
        "story": [teller.opening, *lines],
    }


@_service(Cost.SHORT)
def recap(record: Record) -> answers.Recap:
    return recap_of(record)


@_service(Cost.SHORT)
def honors(record: Record) -> answers.Honors:
    return honors_of(record)


@_service(Cost.LONG)
def chances(record: Record) -> list[answers.Chances]:
    from zathura_game.simulation.chances import chances_over_time

    return [{"number": number, "sides": sides} for number, sides in chances_over_time(record.game)]


# On a real table


@_service(Cost.SHORT)
def box(request: answers.OneEdition) -> answers.Box:
    with at("edition"):
        return tabletop.box_of(edition_named(value_at(request, "edition")))


@_service(Cost.SLIGHT)
def press(request: answers.Press) -> answers.Pressed:
    with at("edition"):
        edition = edition_named(value_at(request, "edition"))
    with at("used"):
        used = sized_list(value_at(request, "used") or [], 0, MAX_CARDS)
    with at("control"):
        control = answers.Control(known_word(value_at(request, "control"), answers.Control))
    return tabletop.press(
        edition, [card for card in used if isinstance(card, str)], control, Random()
    )


# The Workshop


@_service(Cost.SHORT)
def supplies() -> workshop.Supplies:
    return stock.supplies()


@_service(Cost.SHORT)
def open_edition(file: bytes) -> answers.Opened:
    from zathura_game.editions.reading import source_of

    edition = parse_edition(file, tr("That file"))
    return {"edition": edition_message(edition), "source": source_of(file)}


@_service(Cost.SHORT)
def as_draft(request: answers.OneEdition) -> workshop.Design:
    return stock.as_draft(edition_from_dict(value_at(request, "edition")))


@_service(Cost.SHORT)
def check_draft(request: workshop.OneDraft) -> workshop.Verdict:
    from zathura_game.services.workshop.drafts import verdict_on

    return verdict_on(request)


@_service(Cost.SHORT)
def finish_draft(request: workshop.OneDraft) -> Edition:
    from zathura_game.services.workshop.drafts import finished

    return edition_message(finished(value_at(request, "draft")))


@_service(Cost.SHORT)
def write_draft(request: workshop.OneDraft) -> str:
    from zathura_game.services.workshop.drafts import as_file

    return as_file(value_at(request, "draft"), value_at(request, "source"))


@_service(Cost.SHORT)
def try_card(request: workshop.OneCard) -> answers.Replay:
    from zathura_game.services.workshop.drafts import finished
    from zathura_game.services.workshop.showing import showing_of

    edition = finished(value_at(request, "draft"))
    with at("card"):
        index = whole_number(value_at(request, "card"), 0, len(edition.cards) - 1)
    return showing_of(edition.cards[index], edition, Random())


@_service(Cost.SHORT)
def wrap_gift(request: workshop.Wrapping) -> str:
    from zathura_game.services.workshop.gifts import wrap

    return wrap(value_at(request, "saved"))


@_service(Cost.SHORT)
def open_gift(request: workshop.GiftText) -> SavedEdition:
    from zathura_game.services.workshop.gifts import unwrap

    return unwrap(value_at(request, "text"))


@_service(Cost.LONG, is_for_guests=False)
def try_draft(request: workshop.OneDraft, hurry: bool = False) -> workshop.TrialReport:
    from zathura_game.services.workshop.drafts import finished
    from zathura_game.services.workshop.findings import report_on
    from zathura_game.simulation.trial import try_out

    origin = value_at(request, "origin")
    beside = finished(origin) if origin else translated(load_edition())
    seconds = HURRIED_TRIAL_SECONDS if hurry else TRIAL_SECONDS
    return report_on(*try_out((finished(value_at(request, "draft")), beside), seconds))
