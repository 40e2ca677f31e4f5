"""A lobby's mishaps, and the sentence that each of them gets."""

import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.pages import button, catch_up, join
from tests.support.processes import Server

pytestmark = pytest.mark.still


@pytest.fixture
def host(visit, server):
    page = visit(server.url)
    button(page, "Play with friends").click()
    expect(button(page, "Start")).to_be_focused()
    return page


def guest_of(host, visit, name):
    guest = visit(host.url, **pages.PHONE)
    join(guest, name)
    return guest


def told(page):
    return expect(page.get_by_role("alert").last)


def test_a_double_tap_removes_one_guest_who_is_told(host, visit):
    bo, cy = (guest_of(host, visit, name) for name in ("Bo", "Cy"))
    remove = host.get_by_role("group", name="Bo").get_by_role("button", name="Remove")
    expect(remove).to_be_enabled()
    tap = pages.tap_at(host, remove)
    tap()
    expect(host.locator("#seat-list")).not_to_contain_text("Bo")
    tap()
    expect(bo.get_by_role("alert")).to_contain_text("The host has taken you off this table")
    expect(button(bo, "Join")).to_be_hidden()
    button(host, "Let removed people back in").click()
    expect(button(host, "Let removed people back in")).to_be_hidden()
    bo.reload()
    expect(button(bo, "Join")).to_be_visible()
    button(host, "Start").click()
    catch_up(host)
    assert pages.download(cy).names == ["Captain", "Cy"]


def test_a_guest_who_is_still_typing_is_told_that_the_game_has_started(host, visit):
    guest = visit(host.url)
    guest.get_by_label("Your name").fill("B")
    button(host, "Start").click()
    told(guest).to_contain_text("The game started before you had joined")


def test_the_rules_form_shows_the_game_that_will_start(host):
    quick = host.get_by_role("radio", name="Quick")
    host.route("**/rules?*", lambda request: request.abort(), times=1)
    quick.click()
    told(host).to_contain_text("Zathura is not answering")
    expect(quick).not_to_be_checked()

    tab = host.context.new_page()
    tab.goto(host.url)
    tab.get_by_role("radio", name="Quick").check()
    expect(quick).to_be_checked()
    host.get_by_text("House rules").click()
    host.get_by_role("checkbox", name="You may say no to help").check()
    expect(tab.get_by_role("checkbox", name="You may say no to help")).to_be_checked()
    button(tab, "Start").click()
    catch_up(host)
    game = pages.download(host).game
    assert (game.edition.name, game.house_rules) == ("Quick", ["may_decline_help"])


def test_a_ticked_rule_stays_ticked_while_the_tables_news_is_slow(host):
    held = None

    def slow(line):
        table = line.connect_to_server()
        table.on_message(lambda news: line.send(news) if held is None else held.append(news))

    host.route_web_socket("**/socket*", slow)
    host.reload()
    host.get_by_text("House rules").click()
    rules = host.locator("#rules").get_by_role("checkbox")
    expect(rules.first).to_be_visible()
    held = []
    for rule in (rules.first, rules.last):
        with host.expect_request_finished(lambda request: "/rules" in request.url):
            rule.click()
    tab = host.context.new_page()
    tab.goto(host.url)
    for page in (tab, host):
        expect(page.locator("#rules").get_by_role("checkbox", checked=True)).to_have_count(2)


def test_a_host_who_was_away_from_a_game_is_told_and_can_be_made_host_again(visit, tmp_path):
    with Server(tmp_path, host_grace=1) as server:
        host = visit(server.url)
        button(host, "Play with friends").click()
        expect(button(host, "Start")).to_be_visible()
        link, guest = host.url, guest_of(host, visit, "Bo")
        button(host, "Start").click()
        catch_up(host)
        host.goto("about:blank")
        told(guest).to_contain_text("You are the host now.")
        host.goto(link)
        told(host).to_contain_text("Bo is the host now")
        pages.open_from_settings(guest, "Players")
        button(guest, "Make host").click()
        told(host).to_contain_text("You are the host now.")


def test_a_guest_brings_a_seat_from_a_chats_browser_and_the_code_works_once(host, visit):
    chat = guest_of(host, visit, "Bo")
    button(chat, "Move my seat to another browser").tap()
    link = chat.get_by_role("link", name="Hand-over link").get_attribute("href")
    for curious in (chat.context.new_page(), host.context.new_page()):
        curious.goto(link)
        expect(curious.get_by_role("dialog")).to_contain_text("it has not been used")
        button(curious, "Back to my game").click()
    real = visit(f"{link}).")
    expect(real.locator("#seat-list")).to_contain_text("Boyou")
    told(chat).to_contain_text("Your seat has moved to another browser")
    told(visit(link)).to_contain_text("used")
