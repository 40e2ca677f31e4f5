"""Every screen and dialog, at three sizes: axe, sideways scrolling, and the size of targets."""

import json
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from scripts.pictures import CALL_FOR_HELP
from scripts.staging import RECORD
from tests.support import pages
from tests.support.access import audit
from tests.support.pages import button, catch_up
from tests.support.processes import Server
from tests.support.scripts import BO_WINS, ZORGONS_WIN
from zathura_game import load_edition
from zathura_game.editions import edition_to_dict
from zathura_game.rules.house_rules import HouseRule

QUICK = edition_to_dict(load_edition("quick"))
NAMES = ["Wilhelmina Wolfgangs", "Maximiliana Mowbrays", "Cy"]
SCREENS = {
    "upright": pages.PHONE,
    "sideways": pages.PHONE | {"viewport": {"width": 844, "height": 390}},
    "tv": {"viewport": {"width": 1920, "height": 1080}},
}


@pytest.fixture(params=SCREENS)
def screen(request, visit):
    return lambda url: visit(url, reduced_motion="reduce", **SCREENS[request.param])


def audit_dialog(page, name, ready=None):
    page.get_by_role("button", name=name).first.click()
    dialog = page.locator("dialog").last
    expect(dialog.locator(ready) if ready else dialog).to_be_visible()
    audit(page)
    page.keyboard.press("Escape")


def check_in_view(page, *selectors):
    assert page.evaluate("scrollY") == 0
    for selector in selectors:
        for each in page.locator(selector).all():
            expect(each).to_be_in_viewport(ratio=0.99)


def open_game(page, server, moves, **more):
    page.goto(server.url)
    pages.open_record(page, QUICK, moves, NAMES, **more)
    catch_up(page)


def test_the_start_page_and_the_lobby(screen, tmp_path):
    with Server(tmp_path, at_home=True) as server:
        page = screen(server.url)
        open_game(page, server, ["spin 1"])
        page.goto(server.url)
        expect(page.get_by_role("link", name="Continue")).to_be_visible()
        audit(page)
        audit_dialog(page, "How to play")
        audit_dialog(page, "Enter a code")
        button(page, "All games on this computer").click()
        expect(button(page, "Move")).to_be_visible()
        audit(page)
        audit_dialog(page, "Move")
        page.keyboard.press("Escape")

        button(page, "Pass and play").click()
        edition = files("zathura_game.editions") / "quick.toml"
        page.get_by_label("Use an edition file").set_input_files(edition)
        expect(page.get_by_text("is a valid edition")).to_be_visible()
        audit(page)
        page.keyboard.press("Escape")

        button(page, "Play with friends").click()
        button(page, "Let phones in").click()
        expect(page.get_by_role("img", name="QR code")).to_be_visible()
        audit(page)
        audit_dialog(page, "Change")
        audit_dialog(page, "Add a person here")
        guest = screen(page.url)
        expect(guest.get_by_label("Your name")).to_be_visible()
        audit(guest)


def test_continue_is_in_view_on_a_small_laptop(visit, server):
    page = visit(server.url, viewport={"width": 1366, "height": 650})
    open_game(page, server, ["spin 1"])
    page.goto(server.url)
    expect(page.get_by_role("link", name="Continue")).to_be_in_viewport(ratio=1)
    check_in_view(page, "#play-now")


def test_each_kind_of_question_with_its_step_the_card_and_the_house_in_view(screen, server):
    page = screen(server.url)
    # The first of each: spin, key, trade, roll, roller, defend, offer, accept, lever and orb.
    verbs = ["spin", "card", "pick", "roll", "keep", "offer", "decline", "lever", "orb"]
    firsts = [next(i for i, move in enumerate(BO_WINS) if move.startswith(v)) for v in verbs]
    for number in [*firsts, BO_WINS.index("roll hit") + 1]:
        open_game(page, server, BO_WINS[:number], house_rules=list(HouseRule))
        check_in_view(page, "#console button:enabled:visible", "#card", "#house")
        audit(page)


def test_three_long_answers_leave_the_question_the_card_and_the_house_in_view(screen, server):
    page = screen(server.url)
    record = json.loads(RECORD.read_bytes())
    names = [*NAMES[:2], "Bartholomew Winslows", "Christopher Wodehams"]
    pages.open_record(page, record["edition"], record["moves"][:CALL_FOR_HELP], names)
    expect(page.locator(".choice")).to_have_count(3)
    check_in_view(page, "#question", ".choice", "#card", "#house", "#call b", ".piece.current")
    audit(page)
    watcher = screen(page.url)
    expect(watcher.locator("#call b")).to_be_visible()
    check_in_view(watcher, "#call b", "#dial", "#card", "#house", "#board", "#settings")
    audit(watcher)


def test_the_dialogs_of_a_game(screen, server):
    page = screen(server.url)
    open_game(page, server, ZORGONS_WIN[:7])
    for name in ("Settings", "Used cards", "Used tokens"):
        audit_dialog(page, name)
    button(page, "Settings").click()
    audit_dialog(page, "How to play")
    button(page, "Settings").click()
    button(page, "Where everything stands").click()
    page.get_by_text("Every space").click()
    audit(page)
    page.keyboard.press("Escape")
    button(page, "Settings").click()
    button(page, "Players").click()
    expect(page.get_by_role("link", name="Invite link")).to_be_visible()
    audit(page)
    audit_dialog(page, "Hand over", ".code")
    page.keyboard.press("Escape")
    page.locator(".piece.current").click()
    expect(button(page, "OK")).to_be_visible()
    audit(page)


def test_the_endings_the_recap_and_the_replay(screen, server):
    page = screen(server.url)
    for moves, rules in [(ZORGONS_WIN, []), (BO_WINS, list(HouseRule))]:
        open_game(page, server, moves, house_rules=rules)
        check_in_view(page, "#ending h2", "#ending .row")
        audit(page)
    audit_dialog(page, "Recap", ".chances svg")
    page.get_by_role("link", name="Watch the replay").click()
    page.get_by_role("slider", name="Move number").fill("9")
    check_in_view(page, "#transport", "#card", "#house")
    audit(page)
    page.goto(f"{server.url}replays/file")
    expect(page.get_by_label("Choose a record")).to_be_visible()
    audit(page)
