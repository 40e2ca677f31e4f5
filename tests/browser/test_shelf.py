"""All that a family keeps, on either host."""

import json
import re
import shutil
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support import items, last_release, pages
from tests.support.access import audit
from tests.support.pages import button, catch_up, unfold
from tests.support.processes import ROOT, Server

pytestmark = pytest.mark.still

OLD = ROOT / "tests/fixtures/browsers/51079b8"
STORE_OLD_GAMES = """(games) => new Promise((resolve) => {
  const opening = indexedDB.open("zathura", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("games", { keyPath: "id" });
    for (const game of games) store.put(game);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""
SPOIL = """async (changes) => {
  const result = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
  const database = await result(indexedDB.open("zathura"));
  const shelf = database.transaction("shelf", "readwrite").objectStore("shelf");
  for (const [id, change] of Object.entries(changes)) {
    const { filed, item } = await result(shelf.get(id));
    await result(shelf.put({ id, filed, item: { ...item, ...change, revision: 99 } }));
  }
  // So that nothing which is still being worked out from the sound games is kept.
  await result(shelf.put({ id: "#logbook", stamp: 2 }));
  database.close();
}"""


def press(page, *names):
    for name in names:
        button(page, name).click()


def in_row(page, names, name):
    return page.get_by_role("group", name=names).get_by_role("button", name=name)


def choose_backup(page, file):
    unfold(page)
    press(page, "Backup")
    page.get_by_label("Restore a backup").set_input_files(file)


def restore(page, file, will_add):
    choose_backup(page, file)
    expect(page.locator(".restoring li")).to_have_text(will_add)
    press(page, "Restore")
    expect(page.get_by_text("Restored:")).to_be_visible()
    press(page, "Close")


def back_up(page):
    unfold(page)
    press(page, "Backup")
    with page.expect_download() as started:
        page.get_by_role("dialog").get_by_role("button", name="Back up all games").click()
    press(page, "Close")
    return started.value


def test_a_family_moves_from_the_app_to_a_server_and_back_with_everything(visit, app, server):
    page = visit(app.url, timezone_id="America/Los_Angeles")
    games = [items.game("won"), items.game("going", 5, names=["Cy", "Di"])]
    restore(page, items.as_file(items.backup(*games)), ["2 games"])
    press(page, "Logbook", "Remove Bo")
    expect(button(page, "Undo")).to_be_focused()
    press(page, "Close", "Pass and play")
    file = {"name": "g.toml", "mimeType": "text/plain", "buffer": last_release.GRANDPAS.encode()}
    page.get_by_label("Use an edition file").set_input_files(file)
    expect(page.get_by_role("radio", name="From Grandpa")).to_be_checked()
    press(page, "Close")
    pages.pace(page, "Young reader").check()
    press(page, "Close")
    page.clock.set_system_time(datetime(2036, 12, 25, 3, tzinfo=UTC))
    saved = back_up(page)
    assert saved.suggested_filename == "zathura-backup-2036-12-24.json"

    there = visit(server.url, **pages.PHONE)
    choose_backup(there, saved.path())
    expect(button(there, "Restore")).to_be_focused()
    audit(there)
    press(there, "Close")
    restore(there, saved.path(), ["2 games", "1 edition", "1 crew member", "2 settings"])
    there.evaluate("() => { localStorage.clear(); sessionStorage.clear(); }")
    there.reload()
    expect(pages.pace(there, "Young reader")).to_be_checked()
    press(there, "Close", "Logbook")
    expect(there.locator(".pilots .who b")).to_have_text(["Ada"])
    press(there, "Close", "Pass and play")
    expect(there.get_by_role("radio", name="From Grandpa")).to_be_checked()
    press(there, "Close")
    pages.pace(there, "Usual").check()
    press(there, "Close")
    there.get_by_role("link", name="Continue").click()
    pages.press_enter(there, 3)
    there.go_back()
    in_row(there, "Cy and Di", "Abandon").click()
    expect(button(there, "Undo")).to_be_visible()

    choose_backup(page, back_up(there).path())
    expect(page.locator(".restoring li").first).to_have_text("Later moves in 1 game")
    press(page, "Restore")
    expect(page.get_by_text("Restored:")).to_be_visible()
    expect(page.locator("#saved-games .who > b")).to_have_text(["Cy and Di"])


@pytest.mark.both_hosts
def test_a_restore_brings_back_what_was_put_away_and_tells_two_ways_apart(host, page):
    ours = items.backup(items.game(moves=9, seeds=(0, 1)), items.edition())
    restore(page, items.as_file(ours), ["1 game", "1 edition"])
    press(page, "Abandon")
    expect(button(page, "Undo")).to_be_visible()
    press(page, "Workshop")
    expect(page.get_by_role("textbox", name="Name")).to_have_value("Socks")
    page.get_by_role("textbox", name="Name").fill("Newer socks")
    press(page, "My editions", "Throw away")
    expect(button(page, "Bring back")).to_be_visible()
    page.goto(host.url)
    expect(page.locator("#abandoned-games li")).to_have_count(1)
    restore(page, items.as_file(ours), ["2 things that were abandoned, removed or thrown away"])
    choose_backup(page, items.as_file(ours))
    expect(page.get_by_text("This backup has nothing to add.")).to_be_visible()
    press(page, "Close")
    theirs = items.backup(items.game(moves=9, seeds=(0, 2)))
    restore(page, items.as_file(theirs), [
        "1 game or edition that went another way here. Both ways are kept."
    ])  # fmt: skip
    for way in ("was here first", "came from a backup"):
        expect(page.locator("#saved-games li", has_text=way)).to_have_count(1)
    press(page, "Pass and play")
    expect(page.get_by_role("radio", name="socks")).to_have_accessible_name(
        re.compile("^Newer socks")
    )


def test_a_lobby_and_the_console_play_an_edition_as_it_is_now(visit, server):
    page = visit(server.url)
    pages.keep(page, items.edition(), items.edition("bad", None, "Broken", {"robot_start": 10}))
    press(page, "Play with friends")
    page.get_by_role("radio", name="Broken").click()
    expect(page.get_by_role("alert")).to_contain_text("Broken has a mistake in it.")
    with page.expect_request_finished(lambda request: "/rules" in request.url):
        page.get_by_role("radio", name="Socks").check()
    page.reload()
    expect(page.get_by_role("radio", name="Socks")).to_be_checked()
    console = page.context.new_page()
    console.goto(f"{server.url}console")
    press(console, "Edition")
    console.get_by_role("radio", name="Socks").check()
    press(console, "Load its cards")
    expect(console.locator("#cards-left")).to_have_text("3 cards")

    pages.keep(page, items.edition(edits={"a": 2}, name="Boots"))
    press(page, "Start")
    catch_up(page)
    assert pages.download(page).game.edition.name == "Boots"
    console.reload()
    expect(console.get_by_role("heading", name="Boots")).to_be_visible()


def test_one_bad_item_in_the_app_spoils_nothing_else(visit, app):
    page = visit(app.url)
    games = [items.game(f"g{n}", 5000 if n < 2 else 5, [n], [f"P{n}", "Bo"]) for n in range(4)]
    kept = items.backup(*games, items.edition(), items.edition("e2", name="Huge"))
    restore(page, items.as_file(kept), ["4 games", "2 editions"])
    huge = items.edition(name="Huge", contents={"house_pieces": 10**9})["edition"]
    page.evaluate(
        SPOIL, {"g0": {"moves": ["spin 77"]}, "g2": {"moves": None}, "e2": {"edition": huge}}
    )
    pages.set_settings(page, setup={"players": [7] * 9, "edition": []}, pace="warp", seenTips=3)

    expect(page.locator("#saved-games li", has_text="P2")).to_contain_text("cannot be read")
    expect(page.locator("#saved-games li", has_text="P3")).to_contain_text("Your turn")
    press(page, "Logbook")
    expect(page.locator(".pilots .who b")).to_have_text(["Bo", "P1"])
    in_row(page, "P0 and Bo", "Remove").click()
    expect(page.get_by_role("dialog")).not_to_contain_text("cannot be read")
    press(page, "Close", "Pass and play")
    expect(page.get_by_role("radio", name="Socks")).to_be_visible()
    press(page, "Close", "Workshop", "My editions")
    expect(page.get_by_text("Huge cannot be opened")).to_be_visible()
    page.goto(app.url)

    nested = json.dumps(items.backup("deep")).replace('"deep"', "[" * 5000 + "]" * 5000)
    for text, why in {nested: "1 thing in it cannot be read", "[" * 10**6: "not a Zathura"}.items():
        choose_backup(page, items.as_file(text.encode()))
        expect(page.get_by_role("dialog")).to_contain_text(why)
        press(page, "Close")
    unfold(page)
    page.get_by_label("Continue from a record").set_input_files(items.as_file(b"[" * 10**6))
    expect(page.get_by_role("alert")).to_contain_text("nested far too deeply")


@pytest.mark.both_hosts
def test_what_the_last_release_kept_is_all_there_after_an_interrupted_start(visit, host, tmp_path):
    is_app = not isinstance(host, Server)
    kept = json.loads((OLD / ("app.json" if is_app else "server.json")).read_bytes())
    with Server(tmp_path, shutil.copy(OLD / "games.sqlite3", tmp_path)) as server:
        url = host.url if is_app else server.url
        page = visit(url + ("notices.txt" if is_app else "healthz"))
        page.evaluate("all => Object.assign(localStorage, all)", kept["localStorage"])
        if is_app:
            page.evaluate(STORE_OLD_GAMES, kept["games"])
        else:
            page.context.add_cookies(
                [{"name": "zathura_browser", "value": kept["cookie"], "url": url}]
            )
        stop = "**/game.bin" if is_app else "**/api/shelf/**"
        page.context.route(stop, lambda request: request.abort())
        page.goto(url)
        expect(button(page, "Jugar ya")).to_be_visible()
        page.context.unroute(stop)
        page.reload()
        page.get_by_label("Idioma").select_option("en")
        press(page, "Play by message" if is_app else "Play with friends")
        if is_app:
            expect(page.get_by_role("textbox", name="Name").first).to_have_value("Ivy")
        else:
            expect(page.locator("#seat-list")).to_contain_text("Mum")
        page.goto(url)
        last_release.check_all_is_there(page)
        left = {key.removeprefix("zathura.") for key in page.evaluate("Object.keys(localStorage)")}
        of_this_device = {"bookmarks", "opened", "roles", "made", "known"}
        assert {key for key in left if "unsent" not in key} <= of_this_device


def test_a_browser_that_has_lost_its_cookie_is_told_once(visit, server):
    page = visit(server.url)
    pages.set_settings(page, pace="young")
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => /unsent/.test(key))")
    page.reload()
    expect(pages.button(page, "Play now")).to_be_visible()
    page.context.clear_cookies()
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("no longer knows this browser")
    page.reload()
    unfold(page)
    expect(pages.button(page, "Backup")).to_be_visible()
    expect(page.locator("#notice")).to_be_empty()
