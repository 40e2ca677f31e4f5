"""Getting an edition's odds from an ordinary die."""

from fractions import Fraction

from zathura_game.presenter.answers import Dice
from zathura_game.words.catalogue import tr, trn
from zathura_game.words.phrases import together

_SIDES = 6
# Nobody would roll more often than this for one answer.
_MOST_ROLLS = 3


def dice_for(chance: Fraction, good: str, bad: str) -> Dice:
    dice: Dice = {"chance": float(chance), "good": good, "bad": bad, "how": "", "rows": []}
    if chance in (0, 1):
        dice["how"] = tr("No die is needed. It is always: {result}", result=good if chance else bad)
        return dice
    # What can happen must stay possible, however seldom.
    least = Fraction(1, _SIDES**_MOST_ROLLS)
    fair = min(max(chance.limit_denominator(least.denominator), least), 1 - least)
    rolls = next(n for n in range(1, _MOST_ROLLS + 1) if _SIDES**n >= fair.denominator)
    dice["how"] = _how(chance, fair, rolls)
    dice["rows"] = _rows(fair, rolls, good, bad)
    return dice


def _how(chance: Fraction, fair: Fraction, rolls: int) -> str:
    odds = trn(
        "This gives {count} time in {tries}.",
        "This gives {count} times in {tries}.",
        fair.numerator,
        tries=fair.denominator,
    )
    verdict = tr("Those are the exact odds.")
    if fair != chance:
        verdict = tr(
            "That is only the nearest that a few rolls can give. Console only has the exact odds."
        )
    return together(_how_to_roll(rolls), odds, verdict)


def _how_to_roll(rolls: int) -> str:
    return [
        tr("Roll an ordinary die."),
        tr("Roll an ordinary die twice, and read the rolls as one number: 2 and then 5 make 25."),
        tr(
            "Roll an ordinary die three times, and read the rolls as one number: "
            "2, 5 and then 1 make 251."
        ),
    ][rolls - 1]


def _rows(chance: Fraction, rolls: int, good: str, bad: str) -> list[tuple[str, str]]:
    """What is left over after an even share is rolled again, which keeps the odds exact."""
    ways = _SIDES**rolls
    share = ways // chance.denominator
    lucky, counted = share * chance.numerator, share * chance.denominator
    spans = [(0, lucky, good), (lucky, counted, bad), (counted, ways, tr("Roll again"))]
    return [(_span(start, end - 1, rolls), means) for start, end, means in spans if start < end]


def _span(first: int, last: int, rolls: int) -> str:
    if first == last:
        return _reading(first, rolls)
    return tr("{first} to {last}", first=_reading(first, rolls), last=_reading(last, rolls))


def _reading(way: int, rolls: int) -> str:
    """The ways that the rolls can fall, from 0 and in rising order."""
    return "".join(str(way // _SIDES**place % _SIDES + 1) for place in reversed(range(rolls)))
