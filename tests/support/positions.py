"""For each kind of question and each ending, the position that takes the most room to show."""

from functools import cache
from random import Random

from tests.support import items
from tests.support.boards import DRAWING, edition_data, move
from zathura_game import Game, load_edition
from zathura_game.bots import find_bot
from zathura_game.editions import edition_to_dict
from zathura_game.presenter import Presenter
from zathura_game.presenter.summary import Summarizer
from zathura_game.rules.game import MOVE_CAP
from zathura_game.rules.house_rules import HouseRule
from zathura_game.rules.playout import play_out
from zathura_game.rules.state import Ask
from zathura_game.services.workshop.gifts import wrap
from zathura_game.validation.players import Player, ShipColor

# As long as a name may be.
NAMES = ["Wilhelmina Wolfgangs", "Maximiliana Mowbrays", "Grandpa Joe", "Christopher Wodehams"]
_GAMES = 40


def record(edition, moves, players=NAMES):
    rules = list(HouseRule)
    return {
        "format": 1,
        "edition": edition,
        "players": players,
        "moves": moves,
        "house_rules": rules,
    }


@cache
def fullest(language):
    """Records by name, from seeded games. They have the built-in cards, longest words first."""
    best, rng = {}, Random(1)
    for number in range(_GAMES):
        edition = load_edition(("expedition", "standard")[number % 2])
        teller = Presenter(edition, list(map(Player, NAMES, ShipColor)), HouseRule, language)
        game, card = Game(edition, len(NAMES), HouseRule), ""
        while game.actor is not None:
            game.play(
                made := game.sample(rng) if game.is_chance else rng.choice(game.legal_moves())
            )
            frame = teller.tell(made)
            card = next((line["card_text"] for line in frame["lines"] if "card_text" in line), card)
            name, words = _asked(frame["view"]["prompt"], game)
            size = len(words + card + frame["lines"][-1]["text"]) + len(card)
            if size > best.get(name, (0,))[0]:
                best[name] = size, edition, game.moves
    best.pop(Ask.TOKEN)  # nobody is asked that
    assert {name.split(",")[0] for name in best} == {*Ask, "won", "lost"} - {Ask.TOKEN}
    return {name: record(edition_to_dict(best[name][1]), best[name][2]) for name in sorted(best)}


def _asked(prompt, game):
    if prompt is None:
        return "lost" if game.winner == "zorgons" else "won", ""
    options = prompt["options"]
    words = prompt["text"] + "".join(each["label"] + each.get("detail", "") for each in options)
    # These two are laid out in one way with two answers, and in another with three.
    by_count = prompt["kind"] in (Ask.OFFER, Ask.CHOOSE)
    return f"{prompt['kind']}, {len(options)}" if by_count else prompt["kind"], words


@cache
def stopped():
    """A game that went on until it had to be stopped."""
    turns = ["spin 1", "card home"] * (MOVE_CAP // 2)
    home = {"id": "home", "text": "Home!", "effect": "jump", "to": "earth"}
    return record(edition_data(cards=[home]), turns, NAMES[:2])


@cache
def mission_won(key="mission-1"):
    """By friendly bots, with all three stars."""
    edition = load_edition(key)
    for seed in range(200):
        game = Game(edition, len(NAMES), HouseRule)
        play_out(game, [find_bot("friendly")] * len(NAMES), Random(seed))
        if all(Summarizer.of(game).stars()):
            return record(edition_to_dict(edition), game.moves)
    raise AssertionError(key)


@cache
def gift():
    card = {"id": "dog", "text": "Woof!", "count": 1, "steps": [move(2)], "drawing": DRAWING}
    return wrap(items.edition(name="W" * 24, contents={"author": NAMES[0], "cards": [card]}))
