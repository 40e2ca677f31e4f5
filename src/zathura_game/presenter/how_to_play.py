"""How to play, for one table: only what is in its box, with its numbers and its house rules."""

from collections.abc import Collection, Iterator

from zathura_game.editions.missions import is_together, mission_of
from zathura_game.editions.translating import name_of
from zathura_game.presenter.protocol import Chapter, Paragraph, Topic
from zathura_game.presenter.topics import explain, zorgons
from zathura_game.rules.edition import Color, Edition, Effect, Feature, Token, Who
from zathura_game.rules.house_rules import HouseRule
from zathura_game.words.catalogue import marked, tr
from zathura_game.words.phrases import together


def how_to_play(edition: Edition, house_rules: Collection[HouseRule]) -> list[Chapter]:
    book = _Book(edition, house_rules)
    title = name_of(edition) if is_together(edition) else tr("The race")
    chapters = [
        _chapter(Topic.RACE, title, book.race()),
        _chapter(Topic.CONSOLE, tr("Your turn"), book.turn()),
        _chapter(Topic.CHOOSE, tr("Cards that do more"), book.steps()),
        _chapter(Topic.Z, tr("Z spaces"), book.tokens()),
        _chapter(Topic.DIE, tr("Navigate cards"), book.navigating()),
        _chapter(Topic.ZORGONS, tr("Zorgon cards"), book.zorgons()),
        _chapter(Topic.ROBOT, tr("The robot"), book.robot()),
        _chapter(Topic.TSOURIS, tr("Tsouris-3"), book.tsouris()),
        _chapter(Topic.STAR, tr("Shooting stars"), book.stars()),
        _chapter(Topic.ZATHURA, tr("Reaching Zathura"), book.planet()),
    ]
    return [chapter for chapter in chapters if chapter["paragraphs"]]


def _chapter(topic: Topic, title: str, paragraphs: Iterator[Paragraph]) -> Chapter:
    return {"topic": topic, "title": title, "paragraphs": list(paragraphs)}


def _rulebook(*sentences: str) -> Paragraph:
    return {"text": together(*sentences), "source": "rulebook"}


def _ruling(*sentences: str) -> Paragraph:
    return {"text": together(*sentences), "source": "ruling"}


def _house_rule(*sentences: str) -> Paragraph:
    return {"text": together(*sentences), "source": "house_rule"}


_AFTER_A_MISS = {
    Color.WHITE: marked("On white (six sides) nobody can help."),
    Color.BLUE: marked("On blue (square) you pick one friend to try."),
    Color.RED: marked("On red (round) everyone gets a try."),
}


class _Book:
    def __init__(self, edition: Edition, house_rules: Collection[HouseRule]) -> None:
        self._edition = edition
        self._house_rules = house_rules
        self._steps = edition.all_steps()
        self._effects = {step.effect for step in self._steps}
        self._can_reprogram = Token.REPROGRAM in edition.tokens

    def _topic(self, topic: Topic) -> str:
        return explain(topic, self._edition, self._house_rules)

    def race(self) -> Iterator[Paragraph]:
        if (mission := mission_of(self._edition)) and is_together(self._edition):
            yield _rulebook(tr(mission.before))
            yield _ruling(self._topic(Topic.RACE))
            yield _rulebook(self._topic(Topic.HOUSE))
            return
        yield _rulebook(tr("Be the first to fly from Earth to the planet Zathura."))
        yield _rulebook(
            tr("You all share one house."),
            tr("If its last piece is blasted off, the Zorgons win and everybody loses."),
            tr("So race each other, but help each other too!"),
        )

    def turn(self) -> Iterator[Paragraph]:
        yield _rulebook(tr("1. Spin. Your ship flies that many spaces."))
        yield _rulebook(tr("2. Turn the key and press GO. A card pops out. Do what it says."))
        yield _ruling(
            tr("Ships may share a space."),
            tr("A space works whenever you land on it, even going backwards."),
            tr("It does not work when you get there by trading places."),
        )
        scenery = [f for f in (Feature.METEOR, Feature.ROCKET) if self._edition.spaces_with(f)]
        if scenery:
            yield _rulebook(*[self._topic(Topic(feature)) for feature in scenery])

    def steps(self) -> Iterator[Paragraph]:
        if Effect.CHOOSE in self._effects:
            yield _ruling(self._topic(Topic.CHOOSE), tr("You may take any of the options."))
        several = any(len(option.steps) > 1 for step in self._steps for option in step.options)
        if several or any(len(card.steps) > 1 for card in self._edition.cards):
            yield _ruling(tr("When a card says several things, finish each before the next."))
        if any(step.who is not Who.YOU for step in self._steps):
            yield _ruling(
                tr("When a card moves several ships, they go one by one, in turn order from you."),
                tr("Each ship lands as if the card were its own."),
                tr("Ships that tie for first or last place all count."),
                tr("Nobody ever has more than one turn to miss."),
            )
        if Effect.STEAL in self._effects:
            yield _ruling(self._topic(Topic.STEAL))
        if Effect.REPAIR in self._effects:
            yield _house_rule(self._topic(Topic.REPAIR))

    def tokens(self) -> Iterator[Paragraph]:
        kinds = [token for token in Token if token in self._edition.tokens]
        if not kinds:
            return
        yield _rulebook(
            tr("Land on a token and it is yours."), *[self._topic(Topic(kind)) for kind in kinds]
        )
        if HouseRule.MAY_KEEP_TOKENS in self._house_rules:
            yield _house_rule(
                tr("You can save a token instead of playing it."),
                tr("Then the trouble comes, and nobody helps."),
            )
        else:
            yield _ruling(tr("If you have the right token when trouble comes, you must play it."))

    def navigating(self) -> Iterator[Paragraph]:
        if Effect.NAVIGATE not in self._effects:
            return
        yield _rulebook(
            tr("Roll the die."),
            self._topic(Topic.DIE),
            tr("If nobody rolls SAFE, the house loses a piece."),
        )
        colors = {space.color for space in self._edition.spaces}
        yield _rulebook(
            tr("If you miss, look at your space."),
            *[tr(sentence) for color, sentence in _AFTER_A_MISS.items() if color in colors],
        )
        yield _ruling(tr("Earth counts as white."))

    def zorgons(self) -> Iterator[Paragraph]:
        if Effect.ZORGONS not in self._effects:
            return
        yield _rulebook(zorgons(self._edition.tokens))
        if {Token.FIRE, Token.ASTRONAUT} & set(self._edition.tokens):
            yield _rulebook(
                tr(
                    "If you have no token that stops them, a friend can play one for you, "
                    "and then you two trade places."
                )
            )
            yield self._offers()

    def _offers(self) -> Paragraph:
        if HouseRule.MAY_DECLINE_HELP in self._house_rules:
            return _house_rule(tr("Everyone who could help is asked, and you may say no to all."))
        return _ruling(tr("Everyone who could help is asked, and you must take one of the offers."))

    def robot(self) -> Iterator[Paragraph]:
        setback = self._edition.robot_setback
        landing = tr(
            "If you land on the robot, you go back {setback}, and any token under it stays there.",
            setback=setback,
        )
        if self._can_reprogram:
            instead = tr(
                "With REPROGRAM, the robot goes back {setback} instead, and the token is yours.",
                setback=setback,
            )
            yield _rulebook(landing, instead)
            yield _ruling(tr("Nobody can help when you land on the robot."))
        else:
            yield _rulebook(landing)
        if Effect.ROBOT in self._effects:
            yield from self._robot_cards()

    def _robot_cards(self) -> Iterator[Paragraph]:
        attack = tr(
            "A robot card brings the robot to your space, and you go back {setback}.",
            setback=self._edition.robot_setback,
        )
        if self._can_reprogram:
            cure = tr("But REPROGRAM, yours or a friend's, sends it back where it came from.")
            yield _rulebook(attack, cure)
            if HouseRule.ROBOT_HELP_TRADES_PLACES in self._house_rules:
                yield _house_rule(tr("Whoever stops a robot card for you trades places with you."))
            else:
                yield _ruling(tr("Help against a robot card costs no trade of places."))
            yield self._offers()
        else:
            yield _rulebook(attack)
        if self._edition.tsouris is None:
            yield _ruling(tr("The robot cannot get you on Earth."))
        else:
            yield _ruling(tr("The robot cannot get you on Earth or on Tsouris-3."))

    def tsouris(self) -> Iterator[Paragraph]:
        if self._edition.tsouris is None:
            return
        yield _rulebook(
            tr("Land here and you are stuck until someone else spins an even number."),
            tr("When your go comes round, the lever pops you out and you fly on."),
        )
        yield _ruling(
            tr("You still take your card when you are caught."),
            tr("No card or trade can move you off."),
            tr("If everyone is stuck, you take turns spinning to free each other."),
        )

    def stars(self) -> Iterator[Paragraph]:
        if not self._edition.spaces_with(Feature.STAR):
            return
        yield _rulebook(
            tr("Make a wish, and zoom to the space just ahead of the leader."),
            tr("A leader at the very end just gets company."),
        )
        yield _ruling(
            tr("If you are the leader, you stay."),
            tr("A spin or a card gives you one wish at most."),
        )

    def planet(self) -> Iterator[Paragraph]:
        yield _rulebook(
            tr("The spiral begins at space {space}.", space=self._edition.spiral_start),
            tr("The robot cannot follow you onto the spiral."),
            tr("Get to the final space, and wait for your next turn."),
            self._topic(Topic.ZATHURA),
            tr("Then the house is whole again!"),
        )
        yield _ruling(
            tr("You need no exact spin to reach the final space."),
            tr("You take a card when you get there."),
        )
        if HouseRule.NO_ORDER_AT_ORB in self._house_rules:
            yield _house_rule(tr("If the planet stays shut, your turn ends without a card."))
        else:
            yield _ruling(tr("You take a card each time the planet stays shut."))
