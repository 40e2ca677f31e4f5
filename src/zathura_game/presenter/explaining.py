"""The guide that a table's screens get."""

from collections.abc import Iterable
from functools import lru_cache

from zathura_game.editions import RACES
from zathura_game.editions.missions import is_together, mission_of
from zathura_game.editions.translating import name_of, title_of_ones_own
from zathura_game.presenter.how_to_play import how_to_play
from zathura_game.presenter.protocol import Briefing, Guide, Topic
from zathura_game.presenter.topics import explain
from zathura_game.rules.edition import EARTH, Edition
from zathura_game.rules.house_rules import HouseRule, parse_house_rules
from zathura_game.words.catalogue import current_language, speaking, tr


def guide(edition: Edition, house_rules: Iterable[str]) -> Guide:
    """Tables share it, so nothing may change it."""
    return _guide(edition, parse_house_rules(house_rules), current_language())


@lru_cache(maxsize=32)
def _guide(edition: Edition, house_rules: tuple[HouseRule, ...], language: str) -> Guide:
    with speaking(language):
        return {
            "topics": {topic: explain(topic, edition, house_rules) for topic in Topic},
            "spaces": [_topics_of(number, edition) for number in range(edition.final + 1)],
            "how_to_play": how_to_play(edition, house_rules),
            "mission": briefing_of(edition),
            "title": title_of_ones_own(edition),
        }


def briefing_of(edition: Edition) -> Briefing | None:
    if (mission := mission_of(edition)) is None:
        return None
    return {
        "number": mission.number,
        "key": mission.key if is_together(edition) else RACES[mission.number - 1],
        "title": name_of(edition),
        "together": is_together(edition),
        "before": tr(mission.before),
        "after": tr(mission.after),
        "aims": [tr("Get home"), *(aim.words() for aim in mission.aims)],
    }


def _topics_of(number: int, edition: Edition) -> list[Topic]:
    space = edition.spaces[number]
    topics = [Topic(space.feature)] if space.feature else []
    if number == EARTH:
        topics.append(Topic.EARTH)
    if number == edition.robot_start:
        topics.append(Topic.PAD)
    if number >= edition.spiral_start:
        topics.append(Topic.ZATHURA if number == edition.final else Topic.SPIRAL)
    return [*topics, Topic(space.color)]
