import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button, catch_up, join, play_in_turn, story, unfold
from tests.support.processes import Server
from tests.support.relay import Relay

pytestmark = pytest.mark.still


def test_a_laptop_and_a_phone_finish_a_game_through_a_killed_server_and_a_dead_line(
    visit, tmp_path
):
    with Relay() as wifi, Server(tmp_path, public_url=f"http://phone.test:{wifi.port}/") as server:
        wifi.to_port = server.port
        laptop = visit(server.url)
        button(laptop, "Play with friends").click()
        link = laptop.get_by_role("link", name="Invite link").get_attribute("href")
        assert re.fullmatch(rf"http://phone.test:{wifi.port}/games/\w+", link)
        expect(laptop.get_by_role("img", name="QR code")).to_be_visible()

        phone = visit(link, **pages.PHONE)
        assert phone.evaluate("isSecureContext") is False
        join(phone, "Bo")
        button(phone, "Copy").tap()
        expect(button(phone, "Copied")).to_be_visible()
        laptop.get_by_role("radio", name="Quick").check()
        expect(phone.locator("#rules")).to_contain_text("Quick")
        button(laptop, "Start").click()
        play_in_turn([laptop, phone], 7)

        server.kill()
        for page in (laptop, phone):
            expect(page.get_by_role("alert")).to_contain_text("reconnect")
        server.start()
        play_in_turn([laptop, phone], 7)

        wifi.cut()
        play_in_turn([laptop, phone], 3)

        wifi.go_silent()
        phone.evaluate("dispatchEvent(new Event('online'))")
        phone.evaluate("""new Promise((said) => new MutationObserver(said)
            .observe(document.getElementById("line"), { childList: true }))""")
        play_in_turn([laptop, phone], 1000)
        assert story(phone) == story(laptop)
        pages.check_board(phone, pages.download(laptop).game.summary())

        wifi.cut()
        button(laptop, "Play again").click()
        for page in (laptop, phone):
            expect(page.get_by_role("log")).to_contain_text("Bo goes first")


def two_players(visit, server):
    host = visit(server.url)
    button(host, "Play with friends").click()
    code = host.locator(".code").inner_text()
    guest = visit(server.url, **pages.PHONE)
    button(guest, "Enter a code").tap()
    guest.get_by_role("textbox", name="Code").fill(code)
    guest.keyboard.press("Enter")
    join(guest, "Bo")
    button(host, "Start").click()
    catch_up(host)
    return host, guest


def test_a_bot_stands_in_for_a_closed_tab_and_its_player_comes_back(visit, server):
    server.script(["spin 1", "card alien-wave", "spin 1", "card bean-fuel"])
    host, guest = two_players(visit, server)
    guest.goto("about:blank")
    for step in ("Spin", "Turn the key", "GO"):
        button(host, step).click()
    expect(host.locator("#question")).to_have_text(
        "Waiting for their move. They are not connected."
    )
    button(host, "Let a bot play for Bo").click()
    catch_up(host)
    assert "Bo spins 1." in story(host)

    guest.goto(host.url)
    expect(guest.get_by_text("A bot is playing for you.")).to_be_in_viewport()
    assert guest.locator("#crew").get_by_text("bot playing").bounding_box()["width"] > 30
    button(guest, "I'm back").tap()
    expect(host.locator("#crew")).not_to_contain_text("bot")


def test_play_again_waits_for_a_reader_and_an_old_table_leads_to_the_latest(visit, server):
    server.script(["spin 1", "card damage"])
    first = visit(server.url)
    pages.open_record(first, edition_data(house_pieces=1), ["spin 1", "card damage"])
    catch_up(first)
    oldest, reader = first.url, visit(first.url)
    reader.clock.install()
    reader.reload()
    button(reader, "Recap").click()
    expect(reader.get_by_role("dialog")).to_be_visible()
    button(first, "Play again").click()
    expect(reader.locator("#ending")).to_contain_text("The next game is ready")
    reader.clock.run_for(60_000)
    button(reader, "Close").click()
    assert reader.url == oldest
    expect(reader.get_by_role("log")).to_contain_text("Bo goes first")

    pages.press_enter(first, 3)
    button(first, "Play again").click()
    expect(first.get_by_role("log")).to_contain_text("Ada goes first")
    latest = first.url
    for page, way in [(first, "Play again"), (reader, "Go to the latest game")]:
        page.goto(oldest)
        button(page, way).click()
        page.wait_for_url(latest)


def test_the_host_hands_a_seat_to_a_new_device(visit, server):
    host, old = two_players(visit, server)
    pages.open_from_settings(host, "Players")
    host.get_by_role("group", name="Bo").get_by_role("button", name="Hand over").click()
    new = visit(host.get_by_role("link", name="Hand-over link").get_attribute("href"))
    expect(new.get_by_role("log")).to_contain_text("goes first")
    pages.open_from_settings(new, "Players")
    expect(new.get_by_role("dialog").get_by_role("listitem").last).to_contain_text("Boyou")
    expect(old.get_by_role("alert")).to_contain_text("Your seat has moved")


def test_at_home_a_button_lets_phones_in_and_a_game_moves_to_a_tablet(visit, tmp_path):
    with Server(tmp_path, at_home=True) as server:
        home = f"http://127.0.0.2:{server.port}/"
        with pytest.raises(httpx.ConnectError):
            httpx.get(home, trust_env=False)
        laptop = visit(server.url)
        button(laptop, "Play with friends").click()
        button(laptop, "Let phones in").click()
        expect(laptop.get_by_role("link", name="Invite link")).to_have_attribute(
            "href", re.compile(home)
        )
        expect(laptop.locator("#invite")).to_contain_text("guest Wi-Fi")
        assert httpx.get(f"{home}api/home/tables", trust_env=False).status_code == 403

        laptop.goto(server.url)
        button(laptop, "Pass and play").click()
        button(laptop, "Start").click()
        pages.press_enter(laptop, 3)
        told = story(laptop)
        laptop.goto(server.url)
        unfold(laptop)
        button(laptop, "All games on this computer").click()
        laptop.get_by_role("dialog").get_by_role("group", name="Red and Blue").get_by_text(
            "Move"
        ).click()
        button(laptop, "To another device").click()
        tablet = visit(laptop.get_by_role("link", name="Hand-over link").get_attribute("href"))
        catch_up(tablet)
        assert (tablet.url.startswith(home), story(tablet)) == (True, told)

        server.kill()
        expect(tablet.get_by_role("alert")).to_contain_text("reconnect")
        server.start()
        pages.press_enter(tablet, 3)
        button(laptop, "Shut phones out").click()
        expect(button(laptop, "Let phones in")).to_be_visible()
        expect(tablet.get_by_role("alert")).to_contain_text("reconnect")
