"""What a player is told when the browser, the address or the server is not as it should be."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.client import Client
from tests.support.pages import button, catch_up

pytestmark = pytest.mark.still


def test_a_wrong_address_says_so_and_a_pasted_one_opens_the_table(visit, server):
    page = visit(f"{server.url}games/nothing")
    expect(page.get_by_role("alert")).to_have_text("There is no game at this address.")
    with Client(server) as client:
        page.goto(f"{server.url}games/{client.new_table('Ada', 'Bo')}/")
    expect(page.get_by_role("log")).to_contain_text("Ada goes first")
    page.goto(f"{server.url}game/somewhere/else")
    page.get_by_role("link").click()
    expect(button(page, "Play now")).to_be_visible()


def test_blocked_cookies_are_named_and_no_seat_is_lost_to_them(visit, server):
    page = visit("about:blank")

    def without_cookies(route):
        # Not route.fetch, which would send a cookie that another request has just been given.
        answer = httpx.request(route.request.method, route.request.url, timeout=60)
        route.fulfill(status=answer.status_code, json=answer.json())

    page.route("**/api/**", without_cookies)
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("cookies")
    button(page, "Play now").click()
    expect(page.get_by_role("alert")).to_contain_text("cookies")
    assert page.url == server.url
    page.unroute_all(behavior="wait")


def test_a_browser_that_is_too_old_is_told_so(visit, host):
    page = visit("about:blank")
    page.add_init_script("delete Array.prototype.findLast")
    page.goto(host.url)
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(button(page, "Play now")).to_have_count(0)


@pytest.mark.parametrize("lost", ["**/api/services/guide?*", "**/setup.js"])
def test_a_failed_request_is_explained_in_a_players_words(visit, server, lost):
    page = visit(server.url)
    page.route(lost, lambda request: request.abort())
    button(page, "How to play" if "guide" in lost else "Pass and play").click()
    expect(page.get_by_role("alert")).to_contain_text("try again")
    expect(page.get_by_role("alert")).not_to_contain_text("fetch")


def test_a_lost_line_is_in_sight_over_a_dialog(visit, own_server):
    page = visit(own_server.url, **pages.PHONE)
    pages.open_record(page, edition_data(), ["spin 1"])
    catch_up(page)
    button(page, "Settings").tap()
    own_server.kill()
    trouble = page.get_by_role("dialog").get_by_text("Trying to reconnect")
    expect(trouble).to_be_in_viewport()
    own_server.start()
    expect(trouble).to_have_count(0)


def test_a_server_of_another_protocol_causes_one_reload_and_then_a_sentence(visit, server):
    page, loads = visit("about:blank"), []
    page.route_web_socket("**/socket*", lambda line: line.send('{"type":"seating","protocol":2}'))
    page.on("request", lambda request: request.is_navigation_request() and loads.append(1))
    page.goto(f"{server.url}games/any")
    page.wait_for_function("() => performance.getEntriesByType('navigation')[0].type === 'reload'")
    expect(page.get_by_role("alert")).to_contain_text("Zathura has been updated")
    page.wait_for_timeout(500)
    assert len(loads) == 2
