"""What a trial found, in plain words. No difference is claimed that luck can explain."""

from collections import defaultdict
from collections.abc import Iterator

from zathura_game.editions.translating import name_of
from zathura_game.rules.edition import Card, Effect
from zathura_game.services.workshop.answers import CardFinding, Finding, TrialReport
from zathura_game.services.workshop.supplies import as_draft_card
from zathura_game.simulation.estimates import Estimate, beyond_noise, mean, share
from zathura_game.simulation.tally import Tally
from zathura_game.simulation.trial import PLAYERS, Side, Trial
from zathura_game.words.catalogue import marked, tr, trn
from zathura_game.words.phrases import one_line, together
from zathura_game.words.steps import repair_caution

_MOST_SWAYS = 2
_ENOUGH_DRAWS = 20
# With fewer games, even a large difference may be luck, so "about the same" would mislead.
_ENOUGH_GAMES = 100
_MOST_NEW = 3
_LEAST_SWAY = 0.02  # real or not, less would never be felt
# By the side, and whether it wins more often than usual.
_SWAYS = {
    (Side.DRAWER, True): marked("Lucky! Draw it, and you win {share} times in 100, not {usual}."),
    (Side.DRAWER, False): marked(
        "Unlucky! Draw it, and you win {share} times in 100, not {usual}."
    ),
    (Side.ZORGONS, True): marked(
        "Dangerous! After it, the Zorgons win {share} times in 100, not {usual}."
    ),
    (Side.ZORGONS, False): marked(
        "Good for the house! After it, the Zorgons win {share} times in 100, not {usual}."
    ),
}


def report_on(draft: Trial, origin: Trial) -> TrialReport:
    tallies = draft.tally, origin.tally
    turns = [mean(tally.turns, PLAYERS) for tally in tallies]
    zorgons = [share(tally.winners["zorgons"], tally.games) for tally in tallies]
    longer, grimmer = beyond_noise([(turns[0], turns[1]), (zorgons[0], zorgons[1])])
    findings: list[Finding] = [
        {
            "topic": "length",
            "title": tr("How long is a game?"),
            "answers": [
                trn(
                    "About {count} turn each.",
                    "About {count} turns each.",
                    max(1, round(each.value)),
                )
                for each in turns
            ],
            "comparison": _compare(turns, longer, tr("Yours is longer."), tr("Yours is shorter.")),
        },
        {
            "topic": "zorgons",
            "title": tr("How often do the Zorgons win?"),
            "answers": [
                trn(
                    "About {count} game in 100.", "About {count} games in 100.", _in_100(each.value)
                )
                for each in zorgons
            ],
            "comparison": _compare(
                zorgons,
                grimmer,
                tr("They win more often in yours."),
                tr("They win less often in yours."),
            ),
        },
        {
            "topic": "seats",
            "title": tr("Does it matter who goes first?"),
            "answers": [_seat_wins(tally) for tally in tallies],
            "comparison": _fairness(draft.tally),
        },
    ]
    return {
        "names": [one_line(name_of(trial.edition)) for trial in (draft, origin)],
        "basis": trn(
            "Three bots played {count} game of each edition.",
            "Three bots played {count} games of each edition.",
            draft.tally.games,
        ),
        "warnings": _warnings(draft),
        "findings": findings,
        "cards": [_cards_that_matter(draft, origin), _cards_that_matter(origin, origin)],
    }


def _in_100(part: float) -> int:
    return round(100 * part)


def _compare(pair: list[Estimate], is_real: bool, more: str, less: str) -> str:
    if is_real:
        return more if pair[0].value > pair[1].value else less
    if pair[0].games < _ENOUGH_GAMES:
        return tr("There were too few games to tell.")
    return tr("About the same. Any difference could be luck.")


def _seat_wins(tally: Tally) -> str:
    first, second, third = (_in_100(tally.winners[seat] / tally.games) for seat in range(PLAYERS))
    return tr(
        "In 100 games, the first player wins {first}, the second {second} and the third {third}.",
        first=first,
        second=second,
        third=third,
    )


def _fairness(tally: Tally) -> str:
    wins = [tally.winners[seat] for seat in range(PLAYERS)]
    if won := sum(wins):
        even = Estimate(1 / PLAYERS, 0, 1 / PLAYERS, 1 / PLAYERS, won, is_share=True)
        if any(beyond_noise([(share(each, won), even) for each in wins])):
            _, second, best = (share(each, won) for each in sorted(wins))
            if not all(beyond_noise([(best, second)])):
                return tr("In yours, it matters who goes first.")
            return [
                tr("In yours, it is best to go first."),
                tr("In yours, it is best to go second."),
                tr("In yours, it is best to go last."),
            ][wins.index(max(wins))]
    if won < _ENOUGH_GAMES:
        return tr("The players won too few games to tell.")
    return tr("Yours looks fair. Any difference could be luck.")


def _warnings(trial: Trial) -> list[str]:
    tally, unfinished = trial.tally, trial.tally.winners[None]
    mends = any(step.effect is Effect.REPAIR for step in trial.edition.all_steps())
    warnings = [repair_caution()] if mends else []
    if not unfinished:
        return warnings
    cure = tr("Shorten the track, or send ships back less often.")
    if 2 * tally.stuck_at_orb >= unfinished:
        cure = tr("Ships reach the planet, but it stays shut. Make it open more often.")
    endless = trn(
        "{count} of {games} games went on and on, and had to be stopped.",
        "{count} of {games} games went on and on, and had to be stopped.",
        unfinished,
        games=tally.games,
    )
    return [together(endless, cure), *warnings]


def _cards_that_matter(trial: Trial, origin: Trial) -> list[CardFinding]:
    """The newest, those that do the most, and then those that are seen to change who wins."""
    said: dict[tuple[Card, ...], list[str]] = defaultdict(list)
    for cards, sentence in _tolls_to_tell(trial, origin):
        said[tuple(cards)].append(sentence)
    for sway in trial.sways()[:_MOST_SWAYS]:
        if abs(sway.share - sway.usual) < _LEAST_SWAY:
            break
        sentence = _SWAYS[sway.side, sway.share > sway.usual]
        shares = {"share": _in_100(sway.share), "usual": _in_100(sway.usual)}
        said[tuple(sway.cards)].append(tr(sentence, **shares))
    for alike, sentences in said.items():
        if others := len(alike) - 1:
            sentences.append(
                trn("{count} other card does the same.", "{count} other cards do the same.", others)
            )
    own = _own_cards(trial, origin)
    return [
        {
            "card": as_draft_card(next((card for card in own if card in alike), alike[0])),
            "text": together(*sentences),
        }
        for alike, sentences in said.items()
    ]


def _own_cards(trial: Trial, origin: Trial) -> list[Card]:
    """Those with new words or new steps, the newest first."""
    old = {(card.text, card.steps) for card in origin.edition.cards}
    return [card for card in reversed(trial.edition.cards) if (card.text, card.steps) not in old]


def _tolls_to_tell(trial: Trial, origin: Trial) -> Iterator[tuple[list[Card], str]]:
    tolls = [toll for toll in trial.tolls() if toll.spaces_gained.games >= _ENOUGH_DRAWS]
    if not tolls:
        return
    own = set(_own_cards(trial, origin))
    tolls.sort(key=lambda toll: trial.edition.cards.index(toll.cards[-1]), reverse=True)
    new = [toll for toll in tolls if own.intersection(toll.cards)][:_MOST_NEW]
    best = max(tolls, key=lambda toll: toll.spaces_gained.value)
    worst = min(tolls, key=lambda toll: toll.spaces_gained.value)
    hardest = max(tolls, key=lambda toll: toll.pieces_lost.value * toll.pieces_lost.games)
    for toll in tolls:
        spaces, pieces = round(toll.spaces_gained.value), round(10 * toll.pieces_lost.value)
        if not spaces and not pieces and toll in new:
            yield toll.cards, tr("It hardly moves you, and hardly hurts the house.")
        if spaces > 0 and toll in (best, *new):
            yield (
                toll.cards,
                trn(
                    "It takes you about {count} space ahead.",
                    "It takes you about {count} spaces ahead.",
                    spaces,
                ),
            )
        if spaces < 0 and toll in (worst, *new):
            yield (
                toll.cards,
                trn(
                    "It sets you back about {count} space.",
                    "It sets you back about {count} spaces.",
                    -spaces,
                ),
            )
        if pieces and toll in (hardest, *new):
            yield (
                toll.cards,
                trn(
                    "In 10 draws, it costs the house about {count} piece.",
                    "In 10 draws, it costs the house about {count} pieces.",
                    pieces,
                ),
            )
