"""Whole games, of the quick edition between Ada, Bo and Cy unless noted. A line is a turn."""

from tests.support.boards import cards, choose, edition_data, move, step

NAMES = ["Ada", "Bo", "Cy"]


def _moves(turns):
    return [each for turn in turns.strip().splitlines() for each in turn.strip().split(", ")]


# With all four house rules on, it asks every kind of question and uses each of those rules.
BO_WINS = _moves("""
    spin 3, token fire, card alien-wave
    spin 6, token astronaut, card mixed-up-keys, pick 0
    spin 1, card sofa-meteors, roll hit, pick 0, roll safe
    spin 3, token reprogram, card zorgon-pancakes, keep
    spin 1, card robot-tag, offer reprogram, pick 0
    spin 1, card zorgon-doorbell, offer fire, refuse, decline
    spin 1, card big-magnet
    spin 8, card red-button, spin 8
    spin 2, card bean-fuel
    lever, spin 1, card forgot-teddy
    spin 8, card fizzy-soda
    spin 1, card bathroom-stop
    spin 2, card moon-bounce
    orb shut
    spin 1, card alien-push
    orb open
""")

# With no house rules.
ZORGONS_WIN = _moves("""
    spin 3, token fire, card alien-wave
    spin 7, card zorgon-pancakes, offer fire
    spin 5, card zorgon-doorbell
    spin 1, card sofa-meteors, roll hit, pick 2, roll hit
    spin 2, card flying-fridge, roll hit
    spin 2, card space-cows, roll hit, roll hit, roll hit
""")


# Ada and Bo, with all four house rules, meet every kind of event except the Zorgons' win.
CRAMPED = edition_data(
    {1: "blue z", 2: "blue z", 3: "blue", 4: "blue tsouris", 5: "blue star"},
    spinner=[1, 2, 3, 30],
    tokens={"fire": 1, "reprogram": 1},
)
_DECK = ("quiet", "nap", "navigate", "zorgons", "robot", "to-tsouris")
CRAMPED["cards"] = [card | {"count": 1} for card in CRAMPED["cards"] if card["id"] in _DECK]
EVERYTHING_HAPPENS = _moves("""
    spin 3, card quiet
    spin 2, token reprogram, card robot, keep
    spin 3, card nap
    spin 1, token fire, card navigate, roll hit, roll hit
    spin 3, card to-tsouris
    spin 1, card zorgons, refuse
    spin 1, card to-tsouris
    spin 2
    lever, spin 2, card zorgons, offer fire, decline
    lever, spin 2, card quiet
    spin 1, card robot, offer reprogram, pick 1
    spin 30, card navigate, roll safe
    spin 30, card nap
    orb open
""")

# Between Ada, Bo and Cy, with every question and event that only format 2 has.
WITH_STEPS = edition_data(
    {2: "white z", 3: "white z", 4: "white z"},
    spinner=[1, 2, 3, 4],
    tokens={"fire": 2, "reprogram": 1},
    **cards(
        dare=[choose([step("damage"), move(2, "pick")], [move(-2, "everyone")], [])],
        swipe=[step("steal"), step("repair")],
    ),
)
EVERY_STEP = _moves("""
    spin 2, token fire, card quiet
    spin 3, token fire, card dare, choose 1, pick 0, token reprogram
    spin 1, card swipe, pick 0, take reprogram
""")
