"""Faces, missions, and an ending for everyone."""

import pytest
from playwright.sync_api import expect

from tests.support import items, pages, positions
from tests.support.pages import PHONE, button, catch_up, press_enter
from tests.support.workshop import press
from zathura_game import load_edition

pytestmark = pytest.mark.still


def choose(page, *names):
    for name in names:
        page.get_by_role("radio", name=name, exact=True).tap()
        button(page, "Next").tap()


def test_a_child_taps_a_face_together_and_it_is_on_the_other_screens(visit, server):
    page = visit(server.url, **PHONE)
    button(page, "Who are you?").tap()
    choose(page, "Green", "Skin: 2", "Hair: 6", "Hair color: 8", "Glasses: 3")
    button(page, "Done").tap()
    expect(page.locator("#me .face.paint-green")).to_be_visible()
    button(page, "Play with friends").tap()
    expect(button(page, "Start")).to_be_visible()
    guest = visit(page.url)
    pages.join(guest, "Dad")
    button(page, "Start").tap()
    expect(guest.locator('#house [href="#house-glasses-2"]')).to_have_count(1)
    catch_up(page)
    hers = pages.download(page).players[0]
    assert (hers.color, hers.face.split(".")[1]) == ("green", "1572000")


@pytest.mark.both_hosts
def test_a_name_from_the_logbook_becomes_a_member_whose_games_follow_them(page):
    pages.unfold(page)
    press(page, "Backup")
    page.get_by_label("Restore a backup").set_input_files(items.as_file(items.backup(items.game())))
    press(page, "Restore")
    expect(page.get_by_text("Restored:")).to_be_visible()
    press(page, "Close", "Pass and play", "Ada")
    page.get_by_role("group", name="Player 1").get_by_label("Face and ship").click()
    page.get_by_role("dialog", name="Who are you?").get_by_label("Name").fill("Adelaide")
    press(page, "Done", "Close", "Logbook")
    expect(page.locator(".pilots > li")).to_have_count(2)
    expect(page.locator(".pilots")).to_contain_text("Adelaide")


@pytest.mark.in_the_app
def test_a_mission_ends_with_awards_stars_and_a_prize_and_opens_the_next(host, page):
    won = positions.mission_won()
    press(page, "Missions")
    second = page.get_by_role("button", name="Zorgons for Tea")
    expect(second).to_contain_text("Not open yet")
    page.go_back()
    host.script(won["moves"])
    pages.open_record(
        page, won["edition"], won["moves"][:-1], won["players"], house_rules=won["house_rules"]
    )
    press_enter(page, 1)
    expect(page.get_by_role("heading", name="We are home!")).to_be_focused()
    expect(page.get_by_role("button", name="Watch:")).to_have_count(4, timeout=30_000)
    page.keyboard.press("Enter")
    expect(page.get_by_text("New prize: A puppy")).to_be_visible()

    press(page, "Missions")
    expect(page.get_by_role("img", name="Stars: 3 of 3")).to_have_count(1)
    expect(second).to_be_focused()
    host.script([])
    page.keyboard.press("Enter")
    expect(button(page, "Start")).to_be_focused()
    page.keyboard.press("Enter")
    catch_up(page)
    record = pages.download(page)
    assert (record.game.edition, record.players[1].bot) == (load_edition("mission-2"), "friendly")
    expect(page.locator('#house [href="#house-thing-1"]')).to_have_count(1)


def test_grown_ups_can_open_every_mission_and_read_aloud_brings_the_young_pace(page):
    page.get_by_role("checkbox", name="Read aloud").check()
    press(page, "Grown-ups")
    page.get_by_role("checkbox", name="Open all missions").check()
    press(page, "Settings")
    expect(page.get_by_role("radio", name="Young reader")).to_be_checked()
    press(page, "Close", "Missions")
    page.get_by_role("button", name="The Zorgon Queen").click()
    page.get_by_role("checkbox", name="Race each other").check()
    press(page, "Start")
    expect(page.get_by_role("log")).not_to_be_empty()
    assert pages.download(page).game.edition == load_edition("race-8")
