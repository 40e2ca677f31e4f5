"""What a player can do with their hands, and while they wait."""

import math

import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button, catch_up, join, story

ORB = ["spin 30", "card quiet", "spin 1", "card quiet"]


@pytest.mark.parametrize(
    ("moves", "control", "path"),
    [
        ([], "Spin", [(0.6, 0), (0, 0.6), (-3, 0)]),
        (["spin 1", "card navigate"], "Roll the die", [(0, 0), (-1, -3)]),
        (ORB, "Spin the planet", [(0, 0), (0.5, 0.5)]),
    ],
    ids=["flick", "throw", "spin"],
)
def test_a_gesture_is_one_act_wherever_it_ends(visit, server, moves, control, path):
    page = visit(server.url, reduced_motion="reduce")
    pages.open_record(page, edition_data(), moves)
    catch_up(page)
    drag(page, control, path)
    catch_up(page)
    assert pages.download(page).game.move_count == len(moves) + 1


def test_the_key_is_wound_right_round_and_go_is_left_for_a_press(visit, server):
    page = visit(server.url, reduced_motion="reduce")
    pages.open_record(page, edition_data(), ["spin 1"])
    catch_up(page)
    drag(page, "Turn the key", [(0.6 * math.cos(a), 0.6 * math.sin(a)) for a in range(9)])
    expect(button(page, "GO")).to_be_focused()
    assert pages.download(page).game.move_count == 1


def drag(page, control, path):
    """The path is in half-widths of the control, from its middle."""
    box = button(page, control).bounding_box()
    x, y, half = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["height"] / 2
    for step, (dx, dy) in enumerate(path):
        page.mouse.move(x + dx * half, y + dy * half, steps=2)
        if step == 0:
            page.mouse.down()
    page.mouse.up()


def test_rolls_for_others_can_be_made_by_themselves_but_never_ones_own(host, page):
    host.script(["spin 1", "card navigate", "roll hit", "roll safe"])
    pages.set_settings(page, rollForMe=True)
    pages.open_record(page, edition_data({1: "red"}), ["spin 1", "card navigate"])
    button(page, "Roll the die").click()
    expect(button(page, "Spin")).to_be_focused()
    assert "Bo rolls SAFE! The house is not hurt." in story(page)


def test_a_reaction_reaches_the_table_unless_muted_and_the_title_says_whose_turn(visit, server):
    host = visit(server.url)
    button(host, "Play with friends").click()
    expect(button(host, "Start")).to_be_visible()
    guest = visit(host.url)
    join(guest, "Bo")
    button(host, "Start").click()
    expect(host).to_have_title("Your turn! Zathura")
    expect(guest).to_have_title("Zathura")

    def react(page, name):
        button(page, "React").click()
        button(page, name).click()

    react(guest, "Ha ha")
    expect(host.locator("#reactions")).to_contain_text("Bo laughs.")
    pages.set_settings(guest, reactions=False)
    expect(guest.get_by_role("log")).to_contain_text("goes first")
    react(host, "Hooray")
    button(host, "Spin").click()
    expect(guest.get_by_role("log")).to_contain_text("spins")
    expect(guest.locator("#reactions")).not_to_contain_text("cheers")
