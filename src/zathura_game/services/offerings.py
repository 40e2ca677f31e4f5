"""What a game can be set up with."""

from zathura_game import editions, records
from zathura_game.bots import DEFAULT_BOT
from zathura_game.editions.translating import name_of
from zathura_game.presenter.answers import Offering, Options, Setup
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS
from zathura_game.rules.house_rules import HouseRule
from zathura_game.validation.players import BOT_NAMES, COLOR_NAMES, DEFAULT_NAME, ShipColor
from zathura_game.words.catalogue import marked, tr
from zathura_game.words.house_rules import describe_house_rule

_EDITIONS = {
    "standard": marked("The whole game. It is mostly luck, so the youngest can win."),
    "quick": marked("Half as long, and just as exciting. Good before bed."),
    "expedition": marked("For children who like to think: most cards give you a choice."),
}


def options() -> Options:
    return {
        "editions": [_edition(key) for key in editions.BOXES],
        "house_rules": [_offering(rule, *describe_house_rule(rule)) for rule in HouseRule],
        "bots": [
            _offering(DEFAULT_BOT, tr("Bot"), tr("Likes to win, but helps to save the house.")),
            _offering("rival", tr("Clever bot"), tr("Thinks ahead, and only wants to win.")),
        ],
        "colors": {color: tr(name) for color, name in COLOR_NAMES.items()},
        "bot_names": [tr(name) for name in BOT_NAMES],
        "min_players": MIN_PLAYERS,
        "max_players": MAX_PLAYERS,
        "play_now": _you_and_two_bots(),
        "max_record_megabytes": records.MAX_MEGABYTES,
        "max_edition_megabytes": editions.MAX_MEGABYTES,
    }


def _offering(key: str, title: str, explanation: str) -> Offering:
    return {"key": key, "title": title, "explanation": explanation}


def _edition(key: str) -> Offering:
    return _offering(key, name_of(editions.load_edition(key)), tr(_EDITIONS[key]))


def _you_and_two_bots() -> Setup:
    return {
        "players": [
            {"name": tr(DEFAULT_NAME), "color": ShipColor.RED, "bot": None},
            {"name": tr(BOT_NAMES[0]), "color": ShipColor.BLUE, "bot": DEFAULT_BOT},
            {"name": tr(BOT_NAMES[1]), "color": ShipColor.GREEN, "bot": DEFAULT_BOT},
        ],
        "first": 0,
        "edition": editions.BOXES[0],
        "house_rules": [],
    }
