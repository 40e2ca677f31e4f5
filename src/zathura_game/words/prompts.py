"""The question that the game waits on, in words, with what each answer will cost."""

from collections.abc import Sequence
from typing import assert_never

from zathura_game.rules.edition import Token
from zathura_game.rules.events import ShipMoved, Threat, TurnLost
from zathura_game.rules.position import Position
from zathura_game.rules.question_view import QuestionView
from zathura_game.rules.state import Ask, number_in, token_in
from zathura_game.words import labels
from zathura_game.words.catalogue import marked, tr, trn
from zathura_game.words.phrases import one_line, together
from zathura_game.words.steps import describe_steps

_FOR_THE_CREW = {
    Ask.ROLL: marked("Roll the die. We need SAFE to save our house!"),
    Ask.ORB: marked("Spin the planet. If its orange face looks at you, we all win!"),
    Ask.CHOOSE: marked("What shall we do?"),
    Ask.ROLLER: marked("Who shall roll the die for us?"),
}


class Prompter:
    def __init__(
        self,
        position: Position,
        question: QuestionView,
        names: Sequence[str],
        together: bool = False,
    ) -> None:
        self._together = together
        self._position = position
        self._question = question
        self._names = names
        self._name = names[question.seat]
        self._here = position.ships[question.seat]
        self._zorgons = question.threat is Threat.ZORGONS

    def text(self) -> str:  # noqa: C901 - a flat table
        question, name = self._question, self._name
        kind = question.kind
        if self._together and kind in _FOR_THE_CREW:
            return tr(_FOR_THE_CREW[kind])
        match kind:
            case Ask.SPIN:
                if self._position.held[question.seat]:
                    return tr("Spin an even number to free the other ships!")
                return tr("Spin the spinner!")
            case Ask.CARD:
                return tr("Turn the key, then press GO for your card.")
            case Ask.TOKEN:
                return tr("Turn the token over.")
            case Ask.ROLL:
                roll = tr("Roll the die. You need SAFE to save the house!")
                if question.actor == question.seat:
                    return roll
                return together(tr("{name} needs your help.", name=name), roll)
            case Ask.ORB:
                return tr("Spin the planet. If its orange face looks at you, you win!")
            case Ask.LEVER:
                return tr("Press the lever to escape from Tsouris-3!")
            case Ask.DEFEND:
                if self._zorgons:
                    return tr("What will you do about the Zorgons?")
                return tr("What will you do about the robot?")
            case Ask.OFFER:
                if self._zorgons:
                    return tr("{name} needs a token to stop the Zorgons. Will you help?", name=name)
                return tr("{name} needs a token to stop the robot. Will you help?", name=name)
            case Ask.ACCEPT:
                if self._zorgons:
                    return tr("Whose help will you take against the Zorgons?")
                return tr("Whose help will you take against the robot?")
            case Ask.ROLLER:
                return tr("Who should roll the die for you?")
            case Ask.TRADE:
                return tr("Who will you trade places with?")
            case Ask.CHOOSE:
                return tr("Which will you choose?")
            case Ask.SHIP:
                assert question.step is not None
                return describe_steps([question.step], self._position.edition)
            case Ask.STEAL:
                return tr("Whose token will you take?")
            case Ask.TAKE:
                return tr("Which token will you take?")
            case _:
                assert_never(kind)

    def label(self, act: str) -> str:  # noqa: C901 - a flat table
        kind = self._question.kind
        match kind:
            case Ask.SPIN:
                return tr("Spin")
            case Ask.CARD:
                return tr("GO")
            case Ask.TOKEN:
                return tr("Turn it over")
            case Ask.ROLL:
                return tr("Roll the die")
            case Ask.ORB:
                return tr("Spin the planet")
            case Ask.LEVER:
                return tr("Press the lever")
            case Ask.DEFEND:
                return self._harm(labels.KEEP) if act == "keep" else tr(labels.PLAY[token_in(act)])
            case Ask.OFFER:
                return self._refuse() if act == "refuse" else self._offer(token_in(act))
            case Ask.ACCEPT:
                return self._harm(labels.DECLINE) if act == "decline" else self._take(act)
            case Ask.ROLLER:
                return tr("Ask {name} to roll: it costs nothing", name=self._names[number_in(act)])
            case Ask.TRADE:
                other = number_in(act)
                there = self._position.ships[other]
                return labels.TRADE.word(self._here, there, name=self._names[other])
            case Ask.CHOOSE:
                return one_line(self._question.options[number_in(act) - 1].text)
            case Ask.SHIP:
                return self._send(act)
            case Ask.STEAL:
                holder = number_in(act)
                return trn(
                    "Take from {name}, who has {count} token",
                    "Take from {name}, who has {count} tokens",
                    len(self._position.tokens[holder]),
                    name=self._names[holder],
                )
            case Ask.TAKE:
                assert self._question.holder is not None
                return tr(labels.STEAL[token_in(act)], name=self._names[self._question.holder])
            case _:
                assert_never(kind)

    def _send(self, pick: str) -> str:
        name = self._names[number_in(pick)]
        _picked, result, *_ = self._position.preview(pick)[0]
        if isinstance(result, ShipMoved):
            return labels.SEND.word(result.start, result.end, name=name)
        if isinstance(result, TurnLost):
            return tr("Make {name} miss a turn", name=name)
        return tr("Pick {name}: it changes nothing", name=name)

    def _offer(self, token: Token) -> str:
        helper = self._question.actor
        if not self._question.help_trades_places(helper):
            return tr(labels.OFFER_AND_STAY[token], name=self._name)
        start = self._position.ships[helper]
        return labels.OFFER_AND_TRADE[token].word(start, self._here, name=self._name)

    def _take(self, pick: str) -> str:
        helper = number_in(pick)
        token, name = self._question.offers[helper], self._names[helper]
        if not self._question.help_trades_places(helper):
            return tr(labels.TAKE_AND_STAY[token], name=name)
        end = self._position.ships[helper]
        return labels.TAKE_AND_TRADE[token].word(self._here, end, name=name)

    def _refuse(self) -> str:
        if self._question.offers:
            return tr("Don't help: someone else has offered already")
        return self._harm(labels.REFUSE_FIRST if self._question.in_line else labels.REFUSE_LAST)

    def _harm(self, label: labels.Harms) -> str:
        if not self._zorgons:
            return label.chased.word(self._here, self._question.chased_to, name=self._name)
        left = self._position.house - 1
        return trn(*label.piece, left) if left else tr(label.last_piece)
