"""The answers to choices. Each is whole for every token and for Earth, so that it can inflect."""

from typing import NamedTuple

from zathura_game.rules.edition import Token
from zathura_game.words.catalogue import marked, marked_plural
from zathura_game.words.phrases import Journey


class Harms(NamedTuple):
    """An answer that lets the trouble come, for each thing that the trouble may do."""

    chased: Journey
    piece: tuple[str, str]
    last_piece: str


PLAY = {
    Token.FIRE: marked("Play your FIRE, and stop the Zorgons"),
    Token.ASTRONAUT: marked("Play your ASTRONAUT, and stop the Zorgons"),
    Token.REPROGRAM: marked("Play your REPROGRAM, and stop the robot"),
}
KEEP = Harms(
    chased=Journey(
        between=marked("Keep your token: you go back from {start} to {end}"),
        to_earth=marked("Keep your token: you go back from {start} to Earth"),
    ),
    piece=marked_plural(
        "Keep your token: the house loses a piece ({count} piece left)",
        "Keep your token: the house loses a piece ({count} pieces left)",
    ),
    last_piece=marked("Keep your token: the house loses its last piece, and the Zorgons win"),
)

OFFER_AND_STAY = {
    Token.FIRE: marked("Play your FIRE for {name}: you stay where you are"),
    Token.ASTRONAUT: marked("Play your ASTRONAUT for {name}: you stay where you are"),
    Token.REPROGRAM: marked("Play your REPROGRAM for {name}: you stay where you are"),
}
OFFER_AND_TRADE = {
    Token.FIRE: Journey(
        between=marked("Play your FIRE for {name}, and trade places: you go from {start} to {end}"),
        from_earth=marked(
            "Play your FIRE for {name}, and trade places: you go from Earth to {end}"
        ),
        to_earth=marked(
            "Play your FIRE for {name}, and trade places: you go from {start} to Earth"
        ),
    ),
    Token.ASTRONAUT: Journey(
        between=marked(
            "Play your ASTRONAUT for {name}, and trade places: you go from {start} to {end}"
        ),
        from_earth=marked(
            "Play your ASTRONAUT for {name}, and trade places: you go from Earth to {end}"
        ),
        to_earth=marked(
            "Play your ASTRONAUT for {name}, and trade places: you go from {start} to Earth"
        ),
    ),
    Token.REPROGRAM: Journey(
        between=marked(
            "Play your REPROGRAM for {name}, and trade places: you go from {start} to {end}"
        ),
        from_earth=marked(
            "Play your REPROGRAM for {name}, and trade places: you go from Earth to {end}"
        ),
        to_earth=marked(
            "Play your REPROGRAM for {name}, and trade places: you go from {start} to Earth"
        ),
    ),
}
REFUSE_FIRST = Harms(
    chased=Journey(
        between=marked(
            "Don't help: unless someone else does, {name} goes back from {start} to {end}"
        ),
        to_earth=marked(
            "Don't help: unless someone else does, {name} goes back from {start} to Earth"
        ),
    ),
    piece=marked_plural(
        "Don't help: unless someone else does, the house loses a piece ({count} piece left)",
        "Don't help: unless someone else does, the house loses a piece ({count} pieces left)",
    ),
    last_piece=marked(
        "Don't help: unless someone else does, the house loses its last piece, and the Zorgons win"
    ),
)
REFUSE_LAST = Harms(
    chased=Journey(
        between=marked("Don't help: {name} goes back from {start} to {end}"),
        to_earth=marked("Don't help: {name} goes back from {start} to Earth"),
    ),
    piece=marked_plural(
        "Don't help: the house loses a piece ({count} piece left)",
        "Don't help: the house loses a piece ({count} pieces left)",
    ),
    last_piece=marked("Don't help: the house loses its last piece, and the Zorgons win"),
)

TAKE_AND_STAY = {
    Token.FIRE: marked("Take {name}'s FIRE: you stay where you are"),
    Token.ASTRONAUT: marked("Take {name}'s ASTRONAUT: you stay where you are"),
    Token.REPROGRAM: marked("Take {name}'s REPROGRAM: you stay where you are"),
}
TAKE_AND_TRADE = {
    Token.FIRE: Journey(
        between=marked("Take {name}'s FIRE, and trade places: you go from {start} to {end}"),
        from_earth=marked("Take {name}'s FIRE, and trade places: you go from Earth to {end}"),
        to_earth=marked("Take {name}'s FIRE, and trade places: you go from {start} to Earth"),
    ),
    Token.ASTRONAUT: Journey(
        between=marked("Take {name}'s ASTRONAUT, and trade places: you go from {start} to {end}"),
        from_earth=marked("Take {name}'s ASTRONAUT, and trade places: you go from Earth to {end}"),
        to_earth=marked("Take {name}'s ASTRONAUT, and trade places: you go from {start} to Earth"),
    ),
    Token.REPROGRAM: Journey(
        between=marked("Take {name}'s REPROGRAM, and trade places: you go from {start} to {end}"),
        from_earth=marked("Take {name}'s REPROGRAM, and trade places: you go from Earth to {end}"),
        to_earth=marked("Take {name}'s REPROGRAM, and trade places: you go from {start} to Earth"),
    ),
}
DECLINE = Harms(
    chased=Journey(
        between=marked("Say no, thank you: you go back from {start} to {end}"),
        to_earth=marked("Say no, thank you: you go back from {start} to Earth"),
    ),
    piece=marked_plural(
        "Say no, thank you: the house loses a piece ({count} piece left)",
        "Say no, thank you: the house loses a piece ({count} pieces left)",
    ),
    last_piece=marked("Say no, thank you: the house loses its last piece, and the Zorgons win"),
)

STEAL = {
    Token.FIRE: marked("Take {name}'s FIRE: it stops the Zorgons"),
    Token.ASTRONAUT: marked("Take {name}'s ASTRONAUT: it stops the Zorgons"),
    Token.REPROGRAM: marked("Take {name}'s REPROGRAM: it stops the robot"),
}
SEND = Journey(
    between=marked("Send {name} from {start} to {end}"),
    from_earth=marked("Send {name} from Earth to {end}"),
    to_earth=marked("Send {name} from {start} to Earth"),
)

TRADE = Journey(
    between=marked("Trade with {name}: you go from {start} to {end}"),
    from_earth=marked("Trade with {name}: you go from Earth to {end}"),
    to_earth=marked("Trade with {name}: you go from {start} to Earth"),
)
