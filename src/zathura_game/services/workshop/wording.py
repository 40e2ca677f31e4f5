"""A card's words: suggesting them, keeping them true to its steps, and saying when they are not.

A draft has not been validated, and may be anything. An owner is a card, or one of its options.
"""

import re
from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from typing import Any, cast

from zathura_game.editions.built_in_cards import built_in_cards
from zathura_game.editions.card_schema import CardSection
from zathura_game.editions.dictionaries import card_from_checked
from zathura_game.editions.limits import MAX_CARDS, MAX_OPTIONS, MAX_STEPS
from zathura_game.rules.edition import Card, Effect, Step
from zathura_game.services.workshop.answers import DraftCard, Wording
from zathura_game.validation.documents import validate
from zathura_game.validation.mistakes import Mistake, value_at
from zathura_game.words.catalogue import ENGLISH, current_language, find_language, speaking, tr
from zathura_game.words.phrases import MAX_SHOWN
from zathura_game.words.steps import describe_steps

Owner = dict[str, Any]

# For steps that have a mistake in them, so that the validator points at that and not at a text.
_NO_WORDS = "…"
_UP_TO_THE_LAST_SENTENCE = re.compile(r".*[.!?。！？؟][\"»”]?\s*(?=[^\s.!?。！？؟\"»”])")
_NUMBER = re.compile(r"\d{1,5}")


def fill_blank_texts(draft: object) -> list[Wording]:
    """It changes the draft."""
    wordings: list[Wording] = []
    languages = _languages(draft)
    for card in _tables(draft, "cards", MAX_CARDS):
        *options, (text, steps) = [_suggest(owner) for owner in _owners(card)]
        note = next(_doubts(card, steps, languages), "") if steps else ""
        if isinstance(card_id := card.get("id"), str) and card_id.isprintable():
            suggested = [each for each, _ in options]
            wordings.append({"id": card_id, "text": text, "options": suggested, "note": note})
    return wordings


def follow_steps(draft: object, request: object) -> list[DraftCard]:
    """Reword the cards whose steps have changed since `before`, and return those that were.

    Only words that the Workshop or the box gave are changed, and never a child's own.
    """
    before = {str(card.get("id")): card for card in _tables(request, "before", MAX_CARDS)}
    reworded = []
    for card in _tables(draft, "cards", MAX_CARDS):
        if old := before.get(str(card.get("id"))):
            was = deepcopy(card)
            _follow(card, old, _languages(draft))
            if card != was:
                reworded.append(cast(DraftCard, deepcopy(card)))
    return reworded


def _follow(card: Owner, old: Owner, languages: list[str]) -> None:
    # By their words, since steps and options may have been moved, added or removed.
    earlier = [(each.get("text"), each) for each in _owners(old)]
    for owner in _owners(card):
        text = owner.get("text")
        alike = [each for words, each in earlier if words == text]
        if not (isinstance(text, str) and text.strip() and alike):
            continue
        if any(each.get("steps") == owner.get("steps") for each in alike):
            continue
        for language in languages:
            with speaking(language):
                if (new := _reworded(text, _said(alike[0]), _said(owner))) != text:
                    owner["text"] = new
                    break


def _reworded(text: str, before: str, now: str) -> str:
    if now in text and now not in before:  # the child wrote the words first
        return text
    if before in text and _NO_WORDS not in (before, now):
        return text.replace(before, now)
    original = _built_in_by_text(current_language()).get(text)
    if original is None or now == _NO_WORDS or any(step.options for step in original.steps):
        return text
    # A built-in card is a joke, and then what to do.
    joke = _UP_TO_THE_LAST_SENTENCE.match(text)
    return joke[0] + now if joke else now


def _doubts(card: Owner, steps: tuple[Step, ...], languages: list[str]) -> Iterator[str]:
    options = [(option.text, option.steps) for step in steps for option in step.options]
    for text, does in [(card.get("text"), steps), *options]:
        if isinstance(text, str) and len(text) > MAX_SHOWN:
            yield tr("A screen shows only the first {limit} letters.", limit=MAX_SHOWN)
        elif isinstance(text, str) and not _fits(text, does, languages):
            yield tr("The words do not fit what happens: {does}", does=describe_steps(does))


def _fits(text: str, steps: tuple[Step, ...], languages: list[str]) -> bool:
    plain = text
    for language in languages:
        original = _built_in_by_text(language).get(text)
        if original and not any(step.options for step in original.steps):
            return original.steps == steps
        with speaking(language):
            plain = plain.replace(tr("Tsouris-3"), "")
    said, own = {int(number) for number in _NUMBER.findall(plain)}, _numbers(steps)
    meant = _numbers(tuple(Card("", "", steps).all_steps))
    # A card that does nothing may tell people to sing 2 songs.
    is_idle = all(step.effect is Effect.NONE for step in steps)
    says_it = _bare(describe_steps(steps)) in _bare(text)
    return said <= meant or bool(meant and own <= said) or is_idle or says_it


def _bare(words: str) -> str:
    return " ".join(["", *re.findall(r"\w+", words.casefold()), ""])


def _numbers(steps: tuple[Step, ...]) -> set[int]:
    return {abs(n) for step in steps for n in (step.spaces, step.to) if n and isinstance(n, int)}


@cache
def _built_in_by_text(language: str) -> dict[str, Card]:
    with speaking(language):
        return {tr(card.text): card for card in built_in_cards().values()}


def _languages(draft: object) -> list[str]:
    """Those that its words may have been suggested in."""
    own = find_language(str(value_at(draft, "language"))[:40]) or ENGLISH
    return list(dict.fromkeys([own, current_language(), ENGLISH]))


def _said(owner: Owner) -> str:
    return [_suggest(each) for each in _owners(deepcopy(owner))][-1][0]


def _suggest(owner: Owner) -> tuple[str, tuple[Step, ...]]:
    """The owner takes the suggestion if its own text is blank."""
    try:
        sample = {"id": "any", "text": _NO_WORDS, "steps": owner.get("steps")}
        card = validate(CardSection, sample).as_checked() if sample["steps"] else None
        steps = card_from_checked(card).steps if card else ()
        suggestion = describe_steps(steps)
    except Mistake:
        suggestion, steps = _NO_WORDS, ()
    text = owner.get("text")
    if isinstance(text, str) and not text.strip():
        owner["text"] = suggestion
    return suggestion, steps


def _owners(card: Owner) -> list[Owner]:
    """Its options come first, since its own words may quote theirs."""
    steps = _tables(card, "steps", MAX_STEPS)
    return [*(each for step in steps for each in _tables(step, "options", MAX_OPTIONS)), card]


def _tables(owner: object, key: str, most: int) -> list[Owner]:
    listed = value_at(owner, key)
    if not isinstance(listed, list) or len(listed) > most:
        return []
    return [each for each in listed if isinstance(each, dict)]
