import json
import sys

import pytest

from tests.support.boards import ENDLESS

# Neither library is made for later versions, so the test extra leaves them out there.
if sys.version_info >= (3, 15):
    collect_ignore = ["test_examples.py", "test_openspiel.py", "test_pettingzoo.py"]


@pytest.fixture
def endless(tmp_path):
    """The path of an edition in which every order is to go home."""
    path = tmp_path / "endless.toml"
    plain = {key: value for key, value in ENDLESS.items() if key not in ("tokens", "cards")}
    lines = [f"{key} = {json.dumps(value)}" for key, value in plain.items()]
    cards = 'cards = [{id = "home", text = "Go home.", effect = "jump", to = "earth"}]'
    path.write_text("\n".join([*lines, cards, "[tokens]"]))
    return str(path)
