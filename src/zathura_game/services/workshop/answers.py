"""What the Workshop is told. Only our own page relies on these types."""

from typing import NotRequired, TypedDict

from zathura_game.presenter.answers import Problem
from zathura_game.presenter.protocol import AllButCards, Step
from zathura_game.rules.edition import Who
from zathura_game.shelf.items import SavedEdition


class DraftCard(TypedDict):
    """It always has `steps`, and names any picture. A blank text stands for the suggested one."""

    id: str
    text: str
    count: int
    picture: NotRequired[str]
    # False once its maker has turned it off, so that a change does not turn it on again.
    first: NotRequired[bool]
    drawing: NotRequired[str]
    steps: list[Step]


class Design(AllButCards):
    """An edition that is being made, and may have mistakes."""

    cards: list[DraftCard]


class OneDraft(TypedDict):
    draft: Design
    # The draft that it began as, and the text of the file. Without the first, a trial has Standard.
    origin: NotRequired[Design | None]
    source: NotRequired[str]
    # The cards whose steps have changed, as they were when their words last fitted.
    before: NotRequired[list[DraftCard]]


class OneCard(TypedDict):
    draft: Design
    # Its index.
    card: int


class Wrapping(TypedDict):
    saved: SavedEdition


class GiftText(TypedDict):
    """Any text that has a gift's link in it."""

    text: str


class StepKind(TypedDict):
    step: Step
    title: str
    takes_who: bool
    caution: str | None


class Limits(TypedDict):
    min_spaces: int
    max_spaces: int
    min_spiral_start: int
    max_faces: int
    max_number: int
    max_cards: int
    max_steps: int
    min_options: int
    max_options: int
    max_drawing: int
    max_marks: int
    max_shapes: int


class Supplies(TypedDict):
    built_in: dict[str, Design]
    blank: Design
    limits: Limits
    always_white: list[str]
    steps: list[StepKind]
    who: dict[Who, str]
    # The text of each picture's own card, by its id.
    pictures: dict[str, str]


class Wording(TypedDict):
    """What a card might say, and then each of its options, in order."""

    id: str
    text: str
    options: list[str]
    # What is amiss with its own words, if anything.
    note: str


class Verdict(TypedDict):
    mistake: Problem | None
    wordings: list[Wording]
    # The cards whose words have followed their steps.
    reworded: list[DraftCard]


class Finding(TypedDict):
    """A question, its answer for each of the two editions, and how they compare."""

    topic: str
    title: str
    answers: list[str]
    comparison: str


class CardFinding(TypedDict):
    card: DraftCard
    text: str


class TrialReport(TypedDict):
    """Each pair is the draft's, and then that of the edition that it began from."""

    names: list[str]
    basis: str
    warnings: list[str]
    findings: list[Finding]
    cards: list[list[CardFinding]]
