import subprocess
import sys

from PIL import Image

from tests.support.processes import ROOT


def test_one_command_draws_every_picture_of_the_readme(tmp_path):
    subprocess.run([sys.executable, "-m", "scripts.pictures", tmp_path], cwd=ROOT, check=True)
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    drawn = {picture.name for picture in tmp_path.iterdir()}
    assert drawn == {each.name for each in (ROOT / "docs/pictures").iterdir()} - {"game.json"}
    assert Image.open(tmp_path / "game.webp").n_frames > 10
    assert all(f"docs/pictures/{name}" in readme for name in drawn)
