"""What a command's parameter of each name may be, whichever host it came through."""

from collections.abc import Callable

from zathura_game.bots import BOTS
from zathura_game.editions import edition_named
from zathura_game.rules.game import MAX_PLAYERS
from zathura_game.rules.house_rules import HouseRule
from zathura_game.validation.mistakes import at, known_word, plain_text, sized_list, whole_number
from zathura_game.validation.names import kept_name
from zathura_game.validation.players import ShipColor, checked_face


def house_rules_in(value: object) -> list[str]:
    rules = []
    for index, rule in enumerate(sized_list(value, 0, len(HouseRule))):
        with at(index):
            rules.append(known_word(rule, HouseRule))
    return rules


ARGUMENTS: dict[str, Callable[[object], object]] = {
    "name": lambda value: kept_name(plain_text(value)),
    "bot": lambda value: known_word(value, BOTS),
    "seat": lambda value: whole_number(value, 0, MAX_PLAYERS - 1),
    "color": lambda value: ShipColor(known_word(value, ShipColor)),
    "face": checked_face,
    "version": lambda value: whole_number(value, 0, 2**31),
    "edition": lambda value: None if value is None else edition_named(value),
    "house_rules": house_rules_in,
}
