"""A draft's mistakes, in the words of the Workshop's own screen and not those of a file."""

from zathura_game.presenter.answers import Problem
from zathura_game.presenter.messages import problem
from zathura_game.validation.mistakes import Mistake
from zathura_game.words.catalogue import marked, tr

# Its controls allow no other kinds, but for limits whose sentences name no key.
_NOTES = {
    "empty": marked("Give your edition a name."),
    "final_not_plain": marked("The last space must be plain. Pick it, and press Plain."),
    "robot_on_spiral": marked(
        "The robot must start before the spiral. Pick an earlier space for it."
    ),
    "robot_on_tsouris": marked("The robot cannot start on Tsouris-3. Pick another space for it."),
    "tsouris_on_spiral": marked(
        "Tsouris-3 must come before the spiral. Pick an earlier space for it."
    ),
    "no_even_face": marked(
        "Only an even number frees a ship from Tsouris-3. Give one slice an even number."
    ),
    "no_tsouris": marked(
        "It flies to Tsouris-3, but the board has none. Put it on the board, or change the step."
    ),
    "past_the_end": marked("It flies past the last space. Pick an earlier space."),
}


def note_on(mistake: Mistake) -> Problem:
    note = problem(mistake)
    if mistake.kind in _NOTES:
        note["message"] = tr(_NOTES[mistake.kind])
    return note
