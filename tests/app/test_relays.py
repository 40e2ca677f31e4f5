import pytest

from scripts.site.contents import _document
from scripts.site.relays import DEFAULT, checked_relays


@pytest.mark.parametrize(
    "typed",
    [
        "ws://relay.example",
        "https://relay.example",
        "wss://a.example; script-src *",
        "wss://a:99999",
    ],
)
def test_a_relay_that_is_unencrypted_or_no_address_is_refused(typed):
    with pytest.raises(ValueError, match=r"encrypted|address|range"):
        checked_relays([typed])


def test_the_pages_policy_names_its_relays_and_nothing_else():
    relays = checked_relays([" WSS://A.example/inbox/ ", "ws://127.0.0.1:7", "ws://127.0.0.1:7"])
    assert relays == ["wss://a.example/inbox", "ws://127.0.0.1:7"]
    assert "connect-src 'self' wss://a.example ws://127.0.0.1:7\"" in _document(relays)
    assert "connect-src 'self'\"" in _document([])
    assert checked_relays(DEFAULT) == list(DEFAULT)
