"""Looking at a record or an edition, away from any table."""

from zathura_game.editions import parse_edition
from zathura_game.presenter.answers import Chances, CheckedEdition, Replay
from zathura_game.presenter.explaining import guide
from zathura_game.presenter.presenter import Presenter, edition_message
from zathura_game.records import Record
from zathura_game.words.catalogue import current_language, tr


def replay_of(record: Record) -> Replay:
    game = record.game
    presenter = Presenter(game.edition, record.players, game.house_rules, current_language())
    lines = [line for move in game.moves for line in presenter.tell(move)["lines"]]
    return {
        "players": [{"name": p.name, "color": p.color, "bot": p.bot} for p in record.players],
        "edition": edition_message(game.edition),
        "guide": guide(game.edition, game.house_rules),
        "story": [presenter.opening, *lines],
    }


def chances_of(record: Record) -> list[Chances]:
    from zathura_game.simulation.chances import chances_over_time  # a game starts without it

    return [{"number": number, "sides": sides} for number, sides in chances_over_time(record.game)]


def checked_edition(file: bytes) -> CheckedEdition:
    from zathura_game.editions.reading import source_of
    from zathura_game.simulation.checking import facts_of, warning_for

    edition = parse_edition(file, tr("That file"))
    return {
        "edition": edition_message(edition),
        "source": source_of(file),
        "facts": facts_of(edition, in_words=True),
        "warning": warning_for(edition),
    }
