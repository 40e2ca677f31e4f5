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
    ways = _SIDES**_MOST_ROLLS
    fair = chance
    if chance.denominator > ways:
        fair = Fraction(min(max(round(chance * ways), 1), ways - 1), ways)
    rolls = next(n for n in range(1, _MOST_ROLLS + 1) if _SIDES**n >= fair.denominator)
    dice["how"] = together(_honestly(chance, fair, rolls), _how_to_roll(rolls))
    dice["rows"] = _rows(fair, rolls, good, bad)
    return dice


def _honestly(chance: Fraction, fair: Fraction, rolls: int) -> str:
    odds = trn(
        "This gives {count} time in {tries}.",
        "This gives {count} times in {tries}.",
        fair.numerator,
        tries=fair.denominator,
    )
    if fair != chance:
        return together(
            tr("A few rolls of an ordinary die cannot give this edition's odds."),
            odds,
            tr("That is only the nearest: Console only has the exact odds."),
        )
    exact = together(odds, tr("Those are the exact odds."))
    if rolls == 1:
        return exact
    return together(tr("One roll of an ordinary die is not enough."), exact)


def _how_to_roll(rolls: int) -> str:
    return [
        tr("Roll an ordinary die."),
        tr("Roll it twice, and read the rolls as one number: 2 and then 5 make 25."),
        tr("Roll it three times, and read the rolls as one number: 2, 5 and then 1 make 251."),
    ][rolls - 1]


def _rows(chance: Fraction, rolls: int, good: str, bad: str) -> list[tuple[str, str]]:
    """What is left over after an even share is rolled again, which keeps the odds exact."""
    ways = _SIDES**rolls
    share = ways // chance.denominator
    lucky, counted = share * chance.numerator, share * chance.denominator
    spans = [(0, lucky, good), (lucky, counted, bad), (counted, ways, tr("Start again"))]
    return [(_span(start, end - 1, rolls), means) for start, end, means in spans if start < end]


def _span(first: int, last: int, rolls: int) -> str:
    if first == last:
        return _reading(first, rolls)
    return tr("{first} to {last}", first=_reading(first, rolls), last=_reading(last, rolls))


def _reading(way: int, rolls: int) -> str:
    """The ways that the rolls can fall, from 0 and in rising order."""
    return "".join(str(way // _SIDES**place % _SIDES + 1) for place in reversed(range(rolls)))
