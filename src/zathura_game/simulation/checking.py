"""What `check` says about a valid edition, in the terminal and in the page."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

from zathura_game.rules.edition import Card, Color, Edition, Effect, Feature, Token
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS, MOVE_CAP
from zathura_game.simulation.plan import make_plan
from zathura_game.simulation.running import play_runs
from zathura_game.simulation.runs import Run
from zathura_game.simulation.tally import Tally
from zathura_game.words.catalogue import listing, marked, tr, trn
from zathura_game.words.phrases import together
from zathura_game.words.steps import repair_caution, title_of

_TRIAL_GAMES = 20
_LONGEST_SHOWN = 10**15
# The Workshop's labels.
_LABELS: dict[str, str] = {
    Color.RED: marked("Red"),
    Color.BLUE: marked("Blue"),
    Color.WHITE: marked("White"),
    Feature.Z: marked("Token"),
    Feature.STAR: marked("Star"),
    Feature.TSOURIS: marked("Tsouris-3"),
    Feature.METEOR: marked("Meteor"),
    Feature.ROCKET: marked("Rocket"),
    Token.FIRE: marked("Fire"),
    Token.ASTRONAUT: marked("Astronaut"),
    Token.REPROGRAM: marked("Reprogram"),
}


class _InKeywords:
    """Colors, spaces, tokens and effects as a file spells them, for whoever is writing one."""

    def name(self, keyword: str) -> str:
        return keyword

    def counts(self, counts: Iterable[tuple[str, int]]) -> str:
        return ", ".join(f"{count} {keyword}" for keyword, count in counts)

    def deck(self, cards: list[Card]) -> str:
        kinds = Counter(" + ".join(step.effect for step in card.steps) for card in cards)
        return f"{len(cards)} ({self.counts(kinds.most_common())})"

    def repairs(self) -> str:
        return tr(
            "This edition uses repair, which goes against the rulebook: there, no piece of the "
            "house comes back."
        )


class _InWords:
    """The same, in a player's language."""

    def name(self, keyword: str) -> str:
        return tr(_LABELS[keyword])

    def counts(self, counts: Iterable[tuple[str, int]]) -> str:
        return listing([_times(count, self.name(keyword)) for keyword, count in counts])

    def deck(self, cards: list[Card]) -> str:
        kinds = Counter(together(*map(title_of, card.steps)) for card in cards)
        total = trn("There is {count} card.", "There are {count} cards.", len(cards))
        return together(total, *[_times(count, kind) for kind, count in kinds.most_common()])

    def repairs(self) -> str:
        return repair_caution()


def _times(count: int, thing: str) -> str:
    # Translators: how many there are of a thing, whose label does not change.
    return tr("{number} × {thing}", number=count, thing=thing)


def facts_of(edition: Edition, *, in_words: bool = False) -> dict[str, str]:
    """By their titles."""
    wording = _InWords() if in_words else _InKeywords()
    colors = Counter(space.color for space in edition.track)
    specials = [
        tr("{kind} on {spaces}", kind=wording.name(feature), spaces=listing(spaces))
        for feature in Feature
        if (spaces := edition.spaces_with(feature))
    ]
    facts = {
        tr("Track"): tr(
            "There are {spaces} spaces ({colors}), and the spiral starts at {spiral}.",
            spaces=edition.final,
            colors=wording.counts((color, colors[color]) for color in Color),
            spiral=edition.spiral_start,
        ),
        tr("Special"): "; ".join(specials) or tr("There are no special spaces."),
        tr("Robot"): tr(
            "It starts on {space}, and sends a ship back {setback}.",
            space=edition.robot_start,
            setback=edition.robot_setback,
        ),
        tr("House"): trn("It has {count} piece.", "It has {count} pieces.", edition.house_pieces),
        tr("Spinner"): " ".join(map(str, edition.spinner)),
        tr("Odds"): tr(
            "SAFE {safe}, the orb opens {orb}",
            safe=_odds(edition.safe_chance),
            orb=_odds(edition.orb_chance),
        ),
        tr("Tokens"): wording.counts((token, edition.tokens.count(token)) for token in Token),
        tr("Cards"): wording.deck([order.card for order in edition.orders]),
    }
    if first := sum(card.count for card in edition.cards if card.first):
        facts[tr("First")] = trn(
            "{count} card comes before all the others.",
            "{count} cards come before all the others.",
            first,
        )
    if edition.author:
        facts[tr("Made by")] = edition.author
    if _repairs(edition):
        facts[tr("Repairs")] = wording.repairs()
    return facts


def _repairs(edition: Edition) -> bool:
    return any(step.effect is Effect.REPAIR for step in edition.all_steps())


def warning_for(edition: Edition) -> str | None:
    """Plays a few games, to find an edition that may never end."""
    trials = [
        Run(make_plan(edition, players, _TRIAL_GAMES, "random", (), seed=0))
        for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)
    ]
    play_runs(trials, jobs=1)
    return warning_about(trials)


def warning_about(runs: Sequence[Run]) -> str | None:
    """If games of this one edition did not end: how many, and the likely cure."""
    tally = sum((run.tally for run in runs), Tally())
    unfinished = tally.winners[None]
    if not unfinished:
        return None
    cure = tr("Shorten the track, or send ships back less often.")
    if _repairs(runs[0].plan.edition):
        cure = tr("Use repair less often, shorten the track, or send ships back less often.")
    if 2 * tally.stuck_at_orb >= unfinished:
        cure = tr(
            "Ships reach the orb, but it stays shut. Raise orb_chance, which is {chance}.",
            chance=_odds(runs[0].plan.edition.orb_chance),
        )
    return trn(
        "Warning: {count} of {games} games was stopped as unfinished at {limit} moves. {cure}",
        "Warning: {count} of {games} games were stopped as unfinished at {limit} moves. {cure}",
        unfinished,
        games=tally.games,
        limit=MOVE_CAP,
        cure=cure,
    )


def _odds(chance: Fraction) -> str:
    """As a fraction where a percentage would round it to never or always."""
    if not 0 < min(chance, 1 - chance) < Fraction(1, 100):
        return f"{float(chance):.0%}"
    if chance.denominator <= _LONGEST_SHOWN:
        return str(chance)
    return tr("under 1%") if 2 * chance < 1 else tr("over 99%")
