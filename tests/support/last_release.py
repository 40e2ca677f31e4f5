"""The release 51079b8, from this project's history, and a family's use of it in a browser."""

import io
import os
import subprocess
import sys
import tarfile

from playwright.sync_api import expect

from scripts.site.parts import fetch_parts
from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button, catch_up
from tests.support.processes import ROOT

COMMIT = "51079b8"
_QUICK = (ROOT / "src/zathura_game/editions/quick.toml").read_text(encoding="utf-8")
GRANDPAS = _QUICK.replace('name = "Quick"', 'name = "From Grandpa"')
# Its own build, which is spared a second download of Pyodide.
_BUILD = """
import pathlib, runpy, sys, scripts.site.parts
scripts.site.parts.fetch_parts = lambda: pathlib.Path(sys.argv[2])
runpy.run_module("scripts.site")
"""


def build_its_app(folder):
    archive = subprocess.check_output(["git", "archive", COMMIT, "src", "scripts"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    command = [sys.executable, "-c", _BUILD, "site", fetch_parts()]
    subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": "src"}, check=True)
    return folder / "site"


def keep_one_of_everything(page):
    """From its start page, and back to it."""

    def press(*names):
        for name in names:
            button(page, name).click()

    def play(moves, players):
        pages.open_record(page, edition_data({30: "red"}), moves, players)
        catch_up(page)
        page.go_back()

    win = ["spin 30", "card navigate", "roll hit", "roll safe", "spin 2", "card quiet", "orb open"]
    play(win, ["Ada", "Bo"])
    play(win, ["Cy", "Di"])
    play(["spin 12", "card damage"], ["Eve", "Fay"])
    play(["spin 3"], ["Gus", "Hal"])
    page.get_by_role("group", name="Gus and Hal").get_by_role("button", name="Abandon").click()
    expect(button(page, "Undo")).to_be_visible()
    press("Logbook", "Remove Bo")
    page.get_by_role("group", name="Cy and Di").get_by_role("button", name="Remove").click()
    expect(page.get_by_text("That game is out of the Logbook.")).to_be_visible()
    press("Close", "Workshop")
    expect(page.get_by_role("slider", name="The board")).to_be_visible()
    page.get_by_role("textbox", name="Name").fill("Dog planet")
    press("Play it")
    catch_up(page)
    page.go_back()
    press("Spinner and odds", "Pieces of the house: one more", "New edition", "Quick")
    page.get_by_role("textbox", name="Name").fill("Never played")
    page.go_back()

    press("Pass and play")
    page.locator("#name-0").fill("Zoë")
    file = {"name": "grandpa.toml", "mimeType": "text/plain", "buffer": GRANDPAS.encode()}
    page.get_by_label("Use an edition file").set_input_files(file)
    expect(page.get_by_role("radio", name="From Grandpa")).to_be_checked()
    press("Close", "Console only", "Edition")
    page.get_by_role("radio", name="From Grandpa").check()
    press("Load its cards")
    expect(page.get_by_role("heading", name="From Grandpa")).to_be_visible()
    press("Turn the key", "GO")
    expect(page.locator("#card")).not_to_have_class("card empty")
    press("Print")
    page.get_by_label("Paper").select_option("A4")
    press("Close")
    page.go_back()
    page.get_by_role("checkbox", name="Young reader's pace").check()


def check_all_is_there(page):
    """From today's start page."""

    def press(*names):
        for name in names:
            button(page, name).click()

    expect(pages.pace(page, "Young reader")).to_be_checked()
    press("Close")
    expect(page.locator("#saved-games")).to_contain_text("Your turn, Fay! The house: 7 of 8")
    expect(page.locator("#abandoned-games b")).to_have_text(["Gus and Hal"])
    press("Logbook")
    expect(page.locator(".pilots .who b")).to_have_text(["Ada"])
    expect(page.locator(".put-away .who b")).to_have_text(["Bo", "Cy and Di"])
    press("Close", "Pass and play")
    expect(page.get_by_role("textbox", name="Name").first).to_have_value("Zoë")
    expect(page.get_by_role("radio", name="From Grandpa")).to_be_checked()
    for name in ("Dog planet Added", "Never played"):
        expect(page.get_by_role("radio", name=name)).to_have_count(1)
    page.get_by_role("radio", name="Dog planet Changed").check()
    press("Start")
    catch_up(page)
    assert pages.download(page).game.edition.house_pieces == 9
    page.go_back()
    press("Console only")
    expect(page.get_by_role("heading", name="From Grandpa")).to_be_visible()
    expect(page.locator("#card")).not_to_have_class("card empty")
    press("Print")
    expect(page.get_by_label("Paper")).to_have_value("A4")
    press("Close")
    page.go_back()
    press("Workshop")
    expect(page.get_by_role("textbox", name="Name")).to_have_value("Never played")
    press("My editions")
    expect(page.locator(".drafts li")).to_have_count(4)
