"""Little boards for telling short stories on."""

from zathura_game import Game
from zathura_game.editions import edition_from_dict
from zathura_game.rules.edition import Token

CARDS = {
    "quiet": {"effect": "none"},
    "ahead-3": {"effect": "move", "spaces": 3},
    "back-3": {"effect": "move", "spaces": -3},
    "home": {"effect": "jump", "to": "earth"},
    "to-token": {"effect": "jump", "to": "next_token"},
    "again": {"effect": "spin_again"},
    "nap": {"effect": "lose_turn"},
    "trade": {"effect": "trade", "with": "any"},
    "trade-leader": {"effect": "trade", "with": "leader"},
    "trade-last": {"effect": "trade", "with": "last"},
    "damage": {"effect": "damage"},
    "navigate": {"effect": "navigate"},
    "zorgons": {"effect": "zorgons"},
    "robot": {"effect": "robot"},
    "guard": {"effect": "robot_guard"},
}
# A ground, a filled triangle with its outline, a stamp and a face.
DRAWING = "G5 F4cxeczIv0Y L00cxeczIv0Ycxe S51mAa P21mzM0100000"


def edition_data(spaces=None, **changes):
    """30 white spaces, the robot on 20 and the spiral from 25, with the given differences."""
    track = [(spaces or {}).get(number, "white") for number in range(1, 31)]
    cards = dict(CARDS)
    if any("tsouris" in space for space in track):
        cards["to-tsouris"] = {"effect": "jump", "to": "tsouris"}
    z_spaces = sum(space.endswith(" z") for space in track)
    return {
        "format": 1,
        "name": "Little",
        "spinner": list(range(1, 41)),
        "safe_chance": "1/3",
        "orb_chance": "1/4",
        "house_pieces": 8,
        "robot_setback": 5,
        "robot_start": 20,
        "spiral_start": 25,
        "track": track,
        "tokens": {"fire": z_spaces},
        "cards": [{"id": i, "text": f"The {i} card.", "count": 20, **c} for i, c in cards.items()],
    } | changes


def board(spaces=None, players=2, house_rules=(), **changes):
    return Game(edition_from_dict(edition_data(spaces, **changes)), players, house_rules)


def cards(**steps):
    """The changes that give a board these cards of format 2, and the usual ones too."""
    own = [{"id": i, "text": f"The {i} card.", "count": 20, "steps": s} for i, s in steps.items()]
    return {"format": 2, "cards": edition_data()["cards"] + own}


def step(effect, **keys):
    return {"effect": effect, **keys}


def move(spaces, who="you"):
    return step("move", spaces=spaces, who=who)


def choose(*options):
    """Each option is a list of steps."""
    texts = ["First", "Second", "Third", "Fourth"]
    pairs = zip(texts, options, strict=False)
    return step("choose", options=[{"text": text, "steps": steps} for text, steps in pairs])


def armed(*hands, spaces=None, **changes):
    """A game in which each seat has been handed these tokens, as "fire astronaut"."""
    game = board(spaces, players=len(hands), **changes)
    for ship, hand in zip(game.state.ships, hands, strict=True):
        ship.tokens.extend(map(Token, hand.split()))
    return game


def play(game, moves):
    """Play "spin 3, card quiet", and return the summary."""
    for each in moves.split(", "):
        game.play(each)
    return game.summary()


def fly(game, *spins):
    """Uneventful turns, one for each spin."""
    return play(game, ", ".join(f"spin {spin}, card quiet" for spin in spins))


def asks(game):
    return game.actor, game.legal_moves()


def due(game):
    """Who is asked, and the verb of the first answer."""
    return game.actor, game.legal_moves()[0].split()[0]


# Whoever lands anywhere is sent home, so nobody can ever win or lose.
ENDLESS = edition_data(
    spinner=[1], cards=[{"id": "home", "text": "Go home.", "effect": "jump", "to": "earth"}]
)


def outsize_data():
    """As much of everything as an edition may have, and words that look like markup."""
    colors = ("red", "blue", "white")
    track = [colors[n % 3] + " z" * (n % 10 == 3 and n < 400) for n in range(500)]
    track[49] = "blue tsouris"
    steps = [{"effect": "move", "spaces": -10_000, "who": "others"}] * 3
    options = [{"text": "<i>Or</i> " + "wait " * 200, "steps": steps}] * 3
    cards = [
        {"id": "long", "text": "<b>Long</b> " + "W" * 5000, "effect": "damage", "count": 2},
        {"id": "many", "text": "Think hard.", "effect": "choose", "options": options},
        {"id": "wordy", "text": "On and on it goes. " * 40, "effect": "steal"},
        {"id": "plain", "text": "Quiet.", "effect": "none", "count": 996},
    ]
    return edition_data(
        format=2,
        name="<u>Outsize</u> " * 30,
        track=track,
        tokens={"fire": 14, "astronaut": 13, "reprogram": 13},
        spiral_start=450,
        spinner=[*range(1, 100), 2],
        house_pieces=99,
        safe_chance="0.123456",
        orb_chance="1/7",
        cards=cards,
    )
