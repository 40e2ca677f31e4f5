"""The missions: built-in editions that are played together, each with a story and two aims."""

from enum import Enum, auto
from typing import NamedTuple

from zathura_game.editions import MISSIONS, RACE_SUFFIX, load_edition
from zathura_game.rules.edition import Edition
from zathura_game.words.catalogue import marked, tr, trn


class Goal(Enum):
    PIECES_LEFT = auto()
    TOKENS_FOUND = auto()
    NOBODY_CAUGHT = auto()
    NOBODY_CHASED = auto()
    NOTHING_TO_ZORGONS = auto()
    NOTHING_TO_THE_DIE = auto()


class Aim(NamedTuple):
    goal: Goal
    number: int = 0

    def words(self) -> str:
        match self.goal:
            case Goal.PIECES_LEFT:
                return trn(
                    "Keep {count} piece of our house",
                    "Keep {count} pieces of our house",
                    self.number,
                )
            case Goal.TOKENS_FOUND:
                return trn("Find {count} token", "Find {count} tokens", self.number)
            case Goal.NOBODY_CAUGHT:
                return tr("Let Tsouris-3 catch nobody")
            case Goal.NOBODY_CHASED:
                return tr("Let the robot send nobody back")
            case Goal.NOTHING_TO_ZORGONS:
                return tr("Lose no piece to the Zorgons")
            case Goal.NOTHING_TO_THE_DIE:
                return tr("Lose no piece to the die")


class Mission(NamedTuple):
    number: int
    name: str
    before: str
    after: str
    aims: tuple[Aim, Aim]

    @property
    def key(self) -> str:
        return MISSIONS[self.number - 1]


ALL = (
    Mission(
        1,
        marked("Lift-off!"),
        marked(
            "Rumble, rumble! Our house has floated off into space. If just one of us reaches "
            "Zathura, we all get home. Be daring on red, where everyone can help to roll the die."
        ),
        marked("We land with a bump. But what is that green thing, peeking in at the window?"),
        (Aim(Goal.PIECES_LEFT, 4), Aim(Goal.NOTHING_TO_THE_DIE)),
    ),
    Mission(
        2,
        marked("Zorgons for Tea"),
        marked(
            "The Zorgons have invited themselves to tea, and they eat houses. Land on Z to find "
            "tokens. One FIRE or ASTRONAUT sends them away, even from a friend."
        ),
        marked("The Zorgons leave without a thank you. They have left the floor very sticky."),
        (Aim(Goal.NOTHING_TO_ZORGONS), Aim(Goal.TOKENS_FOUND, 6)),
    ),
    Mission(
        3,
        marked("The Sticky Planet"),
        marked(
            "The sticky trail leads to Tsouris-3, a planet that never lets go. If one of us gets "
            "stuck, a friend must spin an even number."
        ),
        marked("Pop! We are free, and home. Something in the closet has started to tick."),
        (Aim(Goal.PIECES_LEFT, 5), Aim(Goal.NOBODY_CAUGHT)),
    ),
    Mission(
        4,
        marked("Robot on the Loose"),
        marked(
            "A robot bursts out of the closet! It only wants to help, and it is terrible at it. "
            "Keep out of its way, or stop it with REPROGRAM."
        ),
        marked("The robot says sorry, and mends the fridge. Now it will not stop making ice."),
        (Aim(Goal.PIECES_LEFT, 3), Aim(Goal.NOBODY_CHASED)),
    ),
    Mission(
        5,
        marked("The Ice Comet"),
        marked(
            "The ice has grown into a comet, and penguins have moved in. On white ice nobody can "
            "help us roll. Look out for shooting stars!"
        ),
        marked("The penguins wave goodbye, and give us a map. It smells of strawberries."),
        (Aim(Goal.PIECES_LEFT, 5), Aim(Goal.NOTHING_TO_THE_DIE)),
    ),
    Mission(
        6,
        marked("The Candy Nebula"),
        marked(
            "The map leads to a cloud of candy. Everything here is delicious, and so is our house. "
            "Is a short cut worth a bite out of the roof?"
        ),
        marked("We are home, and only a little nibbled. Far away, the sky begins to growl."),
        (Aim(Goal.PIECES_LEFT, 4), Aim(Goal.NOTHING_TO_ZORGONS)),
    ),
    Mission(
        7,
        marked("The Great Storm"),
        marked(
            "Here comes the biggest storm in space. It has cows in it! We must know when to dash "
            "and when to hide. Somebody has sent it on purpose."
        ),
        marked("The last cow floats by. Behind the clouds there is a huge, green crown."),
        (Aim(Goal.PIECES_LEFT, 3), Aim(Goal.PIECES_LEFT, 4)),
    ),
    Mission(
        8,
        marked("The Zorgon Queen"),
        marked(
            "The Zorgon Queen wants our house for her collection, and she has brought her fleet. "
            "We need every token, every trick and every one of us."
        ),
        marked(
            "The Queen sighs. She only wanted a home of her own! We ask her to tea, and this "
            "time the Zorgons say thank you."
        ),
        (Aim(Goal.PIECES_LEFT, 3), Aim(Goal.NOTHING_TO_ZORGONS)),
    ),
)
BY_NAME = {mission.name: mission for mission in ALL}


def mission_of(edition: Edition) -> Mission | None:
    """The one whose board and deck it has, in any language, and whether or not it is raced."""
    if mission := BY_NAME.get(edition.name.removesuffix(RACE_SUFFIX)):
        model = load_edition(mission.key)
        if (edition.track, edition.card_moves) == (model.track, model.card_moves):
            return mission
    return None


def is_together(edition: Edition) -> bool:
    """Whoever enters Zathura then brings everyone home."""
    return edition.name in BY_NAME and mission_of(edition) is not None
