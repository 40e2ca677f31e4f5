"""Whatever a program gets wrong, one `except ZathuraError` catches it."""

import pytest

from zathura_game import ZathuraError, load_edition, load_record, simulate

QUICK = load_edition("quick")


@pytest.mark.parametrize(
    ("call", "also"),
    [
        (lambda: load_edition(None), TypeError),
        (lambda: load_record(3), TypeError),
        (lambda: load_record("a\0b"), ValueError),
        (lambda: simulate("quick"), TypeError),
        (lambda: simulate(QUICK, house_rules=None), TypeError),
        (lambda: simulate(QUICK, progress=True), TypeError),
        (lambda: simulate(QUICK, patience="long", jobs=2), TypeError),
    ],
    ids=range(7),
)
def test_a_wrong_argument_is_our_error_and_pythons_usual_one(call, also):
    with pytest.raises(ZathuraError) as caught:
        call()
    assert isinstance(caught.value, also)
