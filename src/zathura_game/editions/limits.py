"""How much an edition may hold."""

from zathura_game.rules.edition import Effect, Feature

MIN_SPACES = 10
MAX_SPACES = 500
MIN_SPIRAL_START = 8
MAX_FACES = 100
# On the spinner, of the house's pieces, and of the robot's setback.
MAX_NUMBER = 99
MAX_CARDS = 1000
MAX_ID_LENGTH = 100
MAX_MOVE = 10_000
MAX_STEPS = 6
MIN_OPTIONS = 2
MAX_OPTIONS = 3
# The characters of a file that is kept for its comments. Amending a longer one is slow.
MAX_SOURCE = 100_000
# A drawing's characters, its marks, and those of them that are filled shapes or stamps.
MAX_DRAWING = 16_000
MAX_MARKS = 500
MAX_SHAPES = 100

ALWAYS_WHITE = (Feature.METEOR, Feature.ROCKET)
TAKE_WHO = (Effect.MOVE, Effect.JUMP, Effect.LOSE_TURN)
