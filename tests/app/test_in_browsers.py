"""The built app, on a plain file server under a sub-path."""

import json
import re
import time
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect

from tests.support import last_release
from tests.support.app_screens import (
    OFFLINE,
    catch_up,
    continue_short_game,
    play_on,
    stored_games,
    story,
    turn_link,
)
from tests.support.boards import edition_data
from tests.support.devices import Device, Tab, call, first_link
from tests.support.faults import faults
from tests.support.pages import unfold
from tests.support.positions import NAMES
from tests.support.pseudo import PSEUDO, english_in
from tests.support.scripts import CRAMPED
from tests.support.site import PATH

ADA_WINS = ["spin 30", "card quiet", "spin 2", "card quiet", "orb open"]
PHONE = (360, 640)
FILL_THE_DISK = """async () => {
  const opening = indexedDB.open("filler");
  opening.onupgradeneeded = () => opening.result.createObjectStore("bytes", {autoIncrement: true});
  await new Promise((go) => (opening.onsuccess = go));
  for (let size = 65536, count = 16, tries = 0; size > 8; tries++) {
    if (tries > 200) throw new Error("The disk never filled.");
    const writing = opening.result.transaction("bytes", "readwrite");
    for (let n = 0; n < count; n++) {
      writing.objectStore("bytes").add(crypto.getRandomValues(new Uint8Array(size)));
    }
    await new Promise((go) => (writing.oncomplete = writing.onabort = go));
    if (writing.error) count > 1 ? (count = 1) : (size /= 4);
  }
}"""


def another_tab(screen, url):
    tab = type(screen)(screen.page.context.new_page())
    tab.open(url)
    return tab


def version(screen):
    return screen.evaluate("() => document.querySelector('script[type=module]').src").split("/")[-4]


def version_in(folder):
    [page] = folder.glob("app-*")
    return page.name


def go_offline(screen, site):
    site.kill()
    screen.page.context.new_cdp_session(screen.page).send("Network.clearBrowserCache")


def told(game):
    return [line["text"] for line in Tab(game).messages[0]["story"]]


def test_a_whole_game_and_its_recap(browse, engine, site, tmp_path):
    screen = browse(engine, site.url, offline=True)
    screen.wait_for_text(OFFLINE)
    assert screen.evaluate("() => Boolean(navigator.serviceWorker.controller)")
    screen.click("Play now")
    assert catch_up(screen) == "asked"
    screen.evaluate("() => history.back()")
    screen.find("Continue")
    continue_short_game(screen, tmp_path, bot="rival")
    assert play_on(screen) == "over"
    [game] = [game for game in stored_games(screen) if game["finished"]]
    assert story(screen) == told(game)
    screen.click("Recap")
    screen.wait_for_text("The spinner, used")
    assert all(
        path.startswith(PATH) for path in site.requests if path not in ("/favicon.ico", PATH[:-1])
    )


def test_one_visit_is_enough_for_a_whole_game_with_no_network(browse, site, tmp_path):
    screen = browse("chromium", site.url, offline=True)
    screen.wait_for_text(OFFLINE)
    large = [path for path in site.requests if path.endswith(".bin")]
    assert len(large) == len(set(large))
    devtools = screen.page.context.new_cdp_session(screen.page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], site.url)

    go_offline(screen, site)
    screen.open(site.url + "index.html?from=chat")
    continue_short_game(screen, tmp_path)
    assert play_on(screen) == "over"
    screen.click("Play again")
    screen.wait_for("() => document.querySelector('#ending[hidden]')")
    assert catch_up(screen) == "asked"


def test_an_update_comes_whole_and_never_in_mid_game(browse, site, scripted_build, tmp_path):
    screen = browse("chromium", site.url, offline=True)
    screen.wait_for_text(OFFLINE)
    continue_short_game(screen, tmp_path)
    catch_up(screen)
    screen.press("Enter")
    old, game_address = version(screen), screen.url
    look_for_update = """async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (registration.installing) await new Promise((go) => setTimeout(go, 20));
      return registration.waiting !== null;
    }"""

    site.folder = scripted_build
    for spoiled in ("game.bin", "index.html"):
        site.spoiled = {spoiled: b"half of it"}
        assert not screen.evaluate(look_for_update)
        screen.evaluate(
            "(name) => caches.delete(name)", f"zathura {site.url}{version_in(site.folder)}/"
        )
    site.spoiled = {}
    assert screen.evaluate(look_for_update)
    screen.reload()
    assert (catch_up(screen), version(screen)) == ("asked", old)

    other = another_tab(screen, site.url)
    other.click("Update")
    other.wait_for_text("open in another tab")
    screen.page.close()
    with other.page.expect_navigation():
        other.click("Update")
    assert version(other) == version_in(scripted_build) != old
    other.wait_for_text(OFFLINE)
    assert len(other.evaluate("() => caches.keys()")) == 1
    assert sum(path.endswith("wasm.bin") for path in site.requests) == 1
    other.open(game_address)
    assert play_on(other) == "over"


def test_a_whole_game_by_message_between_two_profiles(browse, site, tmp_path):
    ada = browse("chromium", site.url, PHONE)
    ada.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    ada.click("Play by message")
    ada.wait_for_text("This trusts the players.")
    ada.page.get_by_role("radio", name="Quick").check()
    ada.click("Start")
    assert play_on(ada) == "waiting"
    first = turn_link(ada)
    ada.click("More")
    ada.find("If Red is asked for help").select_option("offer")
    ada.click("Close")
    ada.wait_for("(old) => document.querySelector('.app-turn a').href !== old", first)
    ada.click("Turn link")
    ada.wait_for_text("Copied.")
    link = ada.evaluate("() => navigator.clipboard.readText()")
    assert call("read_link", link)["by_message"]["help_answers"] == ["offer", "ask"]

    bo = browse("chromium", link[:-5], PHONE)
    bo.wait_for_text("cut short")
    bo.click("Close")
    unfold(bo)
    bo.click("Open a turn link")
    bo.fill("Paste the turn link", f"Your turn! {link} Love, Ada")
    bo.click("Open")
    bo.wait_for("() => document.querySelector('[role=log] p')")
    assert len(story(bo)) < len(story(ada)), "Ada's turn is played out, and not only shown"

    mover, waiter = bo, ada
    while True:
        stop = play_on(mover)
        waiter.open(turn_link(mover))
        waiter.wait_for("() => location.hash.startsWith('#/games/')")
        mover, waiter = waiter, mover
        if stop == "over":
            break
    assert catch_up(mover) == "over"
    assert story(ada) == story(bo) == told(*stored_games(ada))
    assert not any("turn=" in path for path in site.requests)

    (tmp_path / "turn.txt").write_text(first, encoding="utf-16")  # as Notepad may save it again
    bo.click("Zathura: the start page")
    bo.click("Open a turn link")
    bo.upload("Open a turn from a file", tmp_path / "turn.txt")
    bo.click("Open the newest")
    assert catch_up(bo) == "over"


def test_in_a_group_a_device_asks_who_you_are_and_keeps_both_ways_of_a_fork(browse, site):
    game = Device(0).take_turn(first_link("Ada", "Bo", "Cy", edition=CRAMPED)).game
    screen = browse("chromium", site.url + call("fragment_for", game), PHONE)
    screen.click("Cy")
    assert catch_up(screen) == "waiting"
    screen.wait_for_text("Send this link to Bo.")
    screen.click("More")
    with screen.page.expect_download() as saved:
        screen.click("Save as a file")
    assert call("read_link", Path(saved.value.path()).read_text())["moves"] == game["moves"]
    screen.click("Bo")
    screen.click("Close")
    screen.find("Spin")

    other_way = ["spin 1" if game["moves"][0] != "spin 1" else "spin 2"]
    screen.open(site.url + call("fragment_for", game | {"moves": other_way}))
    screen.wait_for_text("this game has gone two ways")
    screen.click("Follow the link")
    catch_up(screen)
    ways = [each["moves"] for each in stored_games(screen)]
    assert (ways[0], ways[1][:1]) == (game["moves"], other_way)


def test_two_tabs_a_killed_tab_and_a_full_disk_lose_and_double_nothing(browse, site):
    one = browse("chromium", "about:blank")
    quota = {"origin": site.url.removesuffix(PATH), "quotaSize": 14_000_000}
    one.page.context.new_cdp_session(one.page).send("Storage.overrideQuotaForOrigin", quota)
    one.open(site.url)
    one.wait_for_text("Ready to play")
    one.click("Pass and play")
    one.click("Start")
    catch_up(one)
    address = one.url
    two = another_tab(one, address)
    catch_up(two)

    two.evaluate(FILL_THE_DISK)
    before = story(two)
    two.click("Spin")
    two.wait_for_text("no room left")
    assert (story(two), stored_games(two)[0]["moves"]) == (before, [])
    two.page.context.new_cdp_session(two.page).send(
        "Storage.overrideQuotaForOrigin", quota | {"quotaSize": 100_000_000}
    )

    # Both tabs read the game before either writes it.
    spin_together = """() => {
      const send = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (call) {
        if (!call.given.includes('"act"')) return send.call(this, call);
        Worker.prototype.postMessage = send;
        window.release = () => send.call(this, call);
      };
    }"""
    for tab in (one, two):
        tab.evaluate(spin_together)
        tab.click("Spin")
        tab.wait_for("() => Boolean(window.release)")
    for tab in (one, two):
        tab.evaluate("() => release()")
    for tab in (one, two):
        tab.wait_for("(count) => document.querySelectorAll('#log p').length > count", len(before))
        catch_up(tab)
    [game] = stored_games(one)
    assert (sum(move.startswith("spin") for move in game["moves"]), game["revision"]) == (1, 2)
    assert story(one) == story(two) == told(game)

    one.page.close()
    with two.page.expect_event("crash"), suppress(PlaywrightError):
        two.open("chrome://crash")
    again = another_tab(two, address)
    catch_up(again)
    assert story(again) == told(game)
    again.reload()
    catch_up(again)
    assert (story(again), stored_games(again)) == (told(game), [game])


def test_forbidden_storage_and_a_failed_download_are_explained(browse, site):
    screen = browse("chromium", "about:blank")
    screen.page.add_init_script(
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }"
    )
    site.spoiled = {"wasm.bin": b"<html>Sign in to the hotel's network</html>"}
    screen.open(site.url)
    screen.wait_for_text("The game could not be loaded.")
    screen.wait_for_text("not letting Zathura save games")
    site.spoiled = {}
    screen.page.context.new_cdp_session(screen.page).send("Network.clearBrowserCache")
    screen.click("Try again")
    screen.wait_for_text("Ready to play")
    screen.click("Play now")
    screen.wait_for_text("not letting Zathura save games")
    assert screen.url == site.url


def test_a_browser_that_is_too_old_is_told_before_the_download(browse, site):
    screen = browse("chromium", "about:blank")
    screen.page.add_init_script("delete window.DecompressionStream")
    screen.open(site.url)
    screen.wait_for_text("too old for the Zathura app")
    screen.click("How to play")
    screen.find("Close")
    assert not [path for path in site.requests if "python-" in path or ".bin" in path]


@pytest.mark.parametrize("is_lasting", [True, False])
def test_it_asks_for_lasting_storage_and_if_refused_leads_to_a_backup(
    browse, site, tmp_path, is_lasting
):
    screen = browse("chromium", "about:blank")
    screen.page.add_init_script(
        "navigator.standalone = false;"
        f"navigator.storage.persist = async () => (window.answer = {json.dumps(is_lasting)});"
        "navigator.storage.persisted = async () => window.answer ?? false;"
    )
    screen.open(site.url)
    won = {"format": 1, "edition": edition_data(), "players": ["A", "B"], "moves": ADA_WINS}
    (tmp_path / "won.json").write_text(json.dumps(won))
    unfold(screen)
    screen.upload("Continue from a record", tmp_path / "won.json")
    assert catch_up(screen) == "over"
    assert screen.evaluate("() => answer") == is_lasting
    reminder = screen.page.locator(".app-reminder")
    if is_lasting:
        expect(reminder).to_have_text(re.compile("may forget"))
        expect(reminder).to_be_hidden()
        return
    expect(reminder).to_contain_text("may forget your games", use_inner_text=True)
    screen.click("Install")
    screen.wait_for_text("shares no games with Safari")
    screen.click("Close")
    with screen.page.expect_download():
        screen.click("Back up now")
    screen.page.clock.set_system_time(time.time() + 3 * 24 * 60 * 60)
    screen.click("Start page")
    expect(reminder).to_contain_text("Last backup: 3 days ago.", use_inner_text=True)


def test_it_is_ready_only_with_every_file_and_then_in_any_language(browse, site, scripted_build):
    site.folder = scripted_build
    screen = browse("chromium", site.url, offline=True)
    screen.wait_for_text(OFFLINE)
    count = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
    whole = screen.evaluate(count)
    empty = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"

    screen.evaluate(empty)
    screen.page.context.new_cdp_session(screen.page).send("Network.clearBrowserCache")
    site.spoiled = {"print.js": b"half of it"}
    screen.page.add_init_script(
        "navigator.serviceWorker.addEventListener('message', ({ data }) => (window.told = data))"
    )
    screen.reload()
    assert screen.wait_for("() => window.told") == {"isKept": False}
    screen.wait_for_text("Ready to play.")
    site.spoiled = {}
    screen.reload()
    screen.wait_for_text(OFFLINE)
    assert screen.evaluate(count) == whole

    site.kill()
    screen.open(site.url.removesuffix("/"))
    screen.wait_for_text(OFFLINE)
    screen.page.context.new_cdp_session(screen.page).send("Network.clearBrowserCache")
    screen.page.locator(f"option[value={PSEUDO}]").wait_for(state="attached")
    screen.find("Language").select_option(PSEUDO)
    screen.wait_for_text("ñéţŵóŕķ")
    screen.page.locator("#play-now").click()
    catch_up(screen)
    assert story(screen)
    assert english_in(" ".join(story(screen))) == []


def test_the_last_release_updates_to_this_one_with_all_that_it_kept(browse, site, tmp_path):
    ours, site.folder = site.folder, last_release.build_its_app(tmp_path)
    screen = browse("chromium", site.url, offline=True)
    screen.wait_for_text(OFFLINE)
    last_release.keep_one_of_everything(screen.page)
    site.folder = ours
    screen.reload()
    with screen.page.expect_navigation():
        screen.click("Update")
    assert version(screen) == version_in(ours)
    last_release.check_all_is_there(screen.page)


@pytest.mark.parametrize(
    ("engine", "withheld"), [("webkit", ["JsvError_Check", "trampoline_call"]), ("chromium", [])]
)
def test_no_webkit_is_given_the_modules_that_crash_ios_18(browse, engine, withheld, site):
    [app] = site.folder.glob("app-*")
    screen = browse(engine, site.url + "notices.txt")
    started = """(path) => new Promise((resolve) => {
      const worker = new Worker(path, { type: "module" });
      worker.onmessage = ({ data }) => data.percent || resolve(data);
    })"""
    said = screen.evaluate(started, f"{site.url}{app.name}/js/app/worker.js")
    assert said == {"ready": True, "withheld": withheld}


def test_a_device_always_says_whom_it_plays_for_and_a_reload_skips_nothing(browse, site):
    game = Device(0).take_turn(first_link("Ada", "Bo", NAMES[0], edition=CRAMPED)).game
    screen = browse("chromium", site.url + call("fragment_for", game), PHONE)
    screen.find("Bo")
    screen.press("Escape")
    screen.click("Who are you?")
    screen.click(NAMES[0])
    screen.wait_for_text(f"You: {NAMES[0]}")
    assert catch_up(screen) == "waiting"
    turn_link(screen)
    for size in [(320, 568), (667, 325), (1280, 800), PHONE]:
        screen.resize(*size)
        assert faults(screen) == []
    screen.page.get_by_role("button", name="Not you?").click()
    screen.click("Bo")
    screen.find("Spin")
    assert play_on(screen) == "waiting"

    later = Device(2).take_turn(turn_link(screen)).game
    seen = len(story(screen))
    screen.page.clock.install()
    screen.page.clock.pause_at(time.time() + 60)
    screen.page.goto(site.url + call("fragment_for", later))
    screen.wait_for("() => document.querySelector('[role=log] p')")
    screen.reload()
    screen.wait_for("() => document.querySelector('[role=log] p')")
    assert seen <= len(story(screen)) < len(told(later))
