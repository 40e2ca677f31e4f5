import json
import re
import shutil
from zipfile import ZipFile

import pytest
from PIL import Image

from scripts.site import parts
from scripts.site.folder import check_folder, write_folder
from tests.support.processes import ROOT


def test_a_folder_with_other_peoples_files_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("My blog")
    for folder in (tmp_path, tmp_path / "index.html"):
        with pytest.raises(SystemExit, match="new or empty folder"):
            check_folder(folder)


def test_building_again_removes_only_what_a_build_wrote(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / "CNAME").write_text("example.org")
    check_folder(tmp_path)
    write_folder(tmp_path, {"app-1/main.js": b"1", "index.html": b"1"})
    (tmp_path / "photo.png").write_text("added later")
    check_folder(tmp_path)
    write_folder(tmp_path, {"app-2/main.js": b"2", "index.html": b"2"})
    names = {path.name for path in tmp_path.iterdir()} - {".zathura-site"}
    assert names == {".git", "CNAME", "photo.png", "app-2", "index.html"}


def test_the_app_ships_the_versions_that_are_tested():
    shipped = re.findall(r"^\S+==\S+", (parts.HERE / "wheels.txt").read_text(), re.MULTILINE)
    assert shipped
    assert set(shipped) <= set((ROOT / "constraints.txt").read_text().splitlines())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("package-lock.json", r'("node_modules/pyodide"[^}]*?sha512-)....', "EINTEGRITY"),
        ("wheels.txt", r"(pydantic_core.*sha256:)....", "Expected sha256"),
    ],
)
def test_a_part_with_another_hash_is_refused(tmp_path, monkeypatch, file, right, wrong):
    pins = shutil.copytree(parts.HERE, tmp_path / "pins")
    (pins / file).write_text(re.sub(right, r"\g<1>0000", (pins / file).read_text()))
    monkeypatch.setattr(parts, "HERE", pins)
    monkeypatch.setattr(parts, "ROOT", tmp_path)
    with pytest.raises(SystemExit, match=wrong):
        parts.fetch_parts()
    assert list(tmp_path.glob(".venv/site-parts/*")) == []


@pytest.mark.slow
def test_the_site_has_its_icons_and_notices_and_none_of_the_server(site):
    for icon in json.loads((site.folder / "manifest.webmanifest").read_bytes())["icons"]:
        with Image.open(site.folder / icon["src"]) as picture:
            assert f"{picture.width}x{picture.height}" == icon["sizes"]
            assert len(picture.getcolors(10**6)) > 3
    notices = (site.folder / "notices.txt").read_text(encoding="utf-8-sig")
    for part in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "pydantic", "Open Font"):
        assert part in notices
    assert not list(site.folder.glob("app-*/js/server"))


@pytest.mark.slow
def test_the_notices_name_each_holder_that_the_standard_library_tags(site):
    """The tags are in its comments, which are lost when it is compiled."""
    folder = parts.fetch_parts()
    shipped = {
        name.removesuffix("c")
        for archive in ("stdlib.zip", "validator.zip")
        for name in ZipFile(folder / archive).namelist()
    }
    with ZipFile(folder / "node_modules/pyodide/python_stdlib.zip") as whole:
        sources = b"".join(whole.read(name) for name in whole.namelist() if name in shipped)
    holders = re.findall(rb"SPDX-FileCopyrightText: \D*[\d-]+ (\w+ \w+)", sources)
    notices = (site.folder / "notices.txt").read_bytes()
    assert holders
    assert [holder for holder in holders if holder not in notices] == []
