import runpy

import pytest

from tests.support.processes import ROOT


@pytest.mark.parametrize("example", ["pettingzoo_random.py", "openspiel_mcts.py"])
def test_the_example_plays_a_whole_game(example, capsys):
    runpy.run_path(str(ROOT / "examples" / example))
    scores = sorted(int(line.split()[-1]) for line in capsys.readouterr().out.splitlines())
    assert scores in ([0, 0, 1], [-1, -1, -1])
