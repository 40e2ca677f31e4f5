"""An edition on a real table: what is printed, and what a console with no game says."""

from collections.abc import Iterator
from random import Random
from typing import assert_never, cast

from zathura_game.editions.built_in_cards import is_built_in, picture_of
from zathura_game.editions.dictionaries import step_to_dict
from zathura_game.editions.translating import name_of, reads_as_built_in, translated
from zathura_game.presenter import protocol
from zathura_game.presenter.answers import Box, CardFace, Control, Instruction, Pressed
from zathura_game.presenter.explaining import guide
from zathura_game.presenter.presenter import edition_message
from zathura_game.presenter.protocol import Chapter, Topic
from zathura_game.presenter.topics import explain
from zathura_game.rules.edition import Card, Edition, Effect, Step
from zathura_game.rules.lone_console import LoneConsole
from zathura_game.services.dice import dice_for
from zathura_game.words.catalogue import current_language, tr
from zathura_game.words.phrases import in_lines, together
from zathura_game.words.steps import describe_steps


def box_of(edition: Edition) -> Box:
    shown = translated(edition)
    message = edition_message(shown)
    race, *chapters = guide(edition, ())["how_to_play"]
    return {
        "edition": message | {"name": name_of(edition)},
        "faces": [
            _face(card, original, written, edition)
            for original, card, written in zip(
                edition.cards, shown.cards, message["cards"], strict=True
            )
        ],
        "rules": [race, _getting_ready(edition), *chapters],
        "die": dice_for(edition.safe_chance, tr("SAFE!"), tr("Miss")),
        "planet": dice_for(edition.orb_chance, tr("Open!"), tr("Shut")),
    }


def press(edition: Edition, used: list[str], control: Control, rng: Random) -> Pressed:
    console = LoneConsole(edition, used, rng)
    match control:
        case Control.SPIN:
            number = console.spin()
            text = tr("You spin {number}.", number=number)
            return {"used": console.used, "text": text, "number": number}
        case Control.CARD:
            reloaded = console.is_empty
            console.take_order()
            text = tr("Do what the card says.")
            if reloaded:
                text = tr("The console is empty, so all the cards are mixed and loaded again.")
            return {"used": console.used, "text": text, "reloaded": reloaded}
        case Control.ROLL:
            safe = console.rolls_safe()
            text = tr("SAFE! The house is not hurt.") if safe else tr("You roll, and miss.")
            return {"used": console.used, "text": text, "good": safe}
        case Control.ORB:
            opened = console.orb_opens()
            text = tr("The orange face opens the way!") if opened else tr("The planet stays shut.")
            return {"used": console.used, "text": text, "good": opened}
        case _:
            assert_never(control)


def _face(card: Card, original: Card, written: protocol.Card, edition: Edition) -> CardFace:
    built_in = is_built_in(original)
    text, does = in_lines(card.text), describe_steps(card.steps, edition)
    instructions = list(_instructions(card, edition))
    if any(step.options for step in card.steps):
        # The suggested words only list the options, which follow anyway.
        text = text.replace(does, "").strip() or instructions.pop(0)["does"]
    elif built_in or does in text:
        instructions = []
    return {
        "card": written,
        "text": text,
        "picture": picture_of(card),
        "instructions": instructions,
        "language": edition.language if edition.language and not built_in else current_language(),
        "built_in": reads_as_built_in(original, edition),
    }


def _instructions(card: Card, edition: Edition) -> Iterator[Instruction]:
    """A designer's text need not say what the card does, and here no game will do it."""
    for step in _worth_saying(card.steps):
        yield {"does": tr("Choose one:") if step.options else describe_steps([step], edition)}
        for option in step.options:
            text, steps = in_lines(option.text), _worth_saying(option.steps)
            does = describe_steps(steps, edition)
            yield {
                "option": text,
                "does": "" if does in text or not steps else does,
                "steps": [cast(protocol.Step, step_to_dict(each)) for each in option.steps],
            }


def _worth_saying(steps: tuple[Step, ...]) -> list[Step]:
    """A card that a game cannot do may still tell people to do something."""
    return [step for step in steps if step.effect is not Effect.NONE]


def _getting_ready(edition: Edition) -> Chapter:
    """What a screen would have done, or would have said when it came up."""
    pieces = [
        tr(
            "Build the house. Stand the ships on Earth, and the robot on space {space}.",
            space=edition.robot_start,
        )
    ]
    if edition.tokens:
        pieces.append(tr("Mix the tokens, and lay one on each Z space with its Z up."))
    cards = [
        tr("Mix the cards face down. With no console, take the top one instead of pressing GO."),
        explain(Topic.RELOADING, edition, ()),
    ]
    if any(card.first for card in edition.cards):
        cards.insert(1, tr("Cards with a 1 in the corner go on top, each time that you mix."))
    if any(step.effect is Effect.LOSE_TURN for step in edition.all_steps()):
        cards.append(explain(Topic.NAP, edition, ()))
    return {
        "topic": Topic.EARTH,
        "title": tr("Getting ready"),
        "paragraphs": [{"text": together(*each), "source": "rulebook"} for each in (pieces, cards)],
    }
