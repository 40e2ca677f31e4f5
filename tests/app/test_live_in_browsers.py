"""Live play between real browsers, through real relays on loopback."""

import json
import re
import time
from base64 import b64decode

import pytest

from scripts.nostr import Door, Relays
from scripts.staging import choosing
from tests.support.app_screens import short_edition_file, stored_games, story
from tests.support.faults import faults
from tests.support.game_night import PHONE, TV, game_night
from tests.support.pages import unfold
from tests.support.processes import eventually
from tests.support.tour import keep_picture

_PATIENCE = 90
# One step: skip ahead, and say whether this screen is asked something.
_STEP = """() => {
  if (document.querySelector("#ending:not([hidden])")) return "over";
  const step = "#console button:enabled:not([aria-disabled])";
  if (document.activeElement.matches(step)) return "asked";
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
}"""
_WHERE = """() => ["caption", "prompt", "tray", "alerts", "reach"]
  .map((id) => document.getElementById(id)?.innerText).concat(document.activeElement.id)"""
_WRONG_CLOCK = "const truly = Date.now; Date.now = () => truly() - 3 * 3600 * 1000"


@pytest.fixture
def relays(site):
    with Relays(4) as relays:
        site.relays = relays.urls
        site.spoiled["service-worker.js"] = b""  # or it would keep one list of relays
        yield relays


def invitation(screen):
    screen.find("Invite link")
    return screen.evaluate("() => document.querySelector('#invite a').href")


def join(screen, name):
    screen.click("Use the internet")
    screen.fill("Your name", name)
    screen.click("Join")
    screen.find("Leave")


def play(screens, acts=10**6):
    """Whoever is asked presses Enter, so many times or until all have seen the end."""
    deadline = time.monotonic() + _PATIENCE
    while acts > 0:
        stops = [screen.evaluate(_STEP) for screen in screens]
        if set(stops) == {"over"}:
            return
        for screen in (each for each, stop in zip(screens, stops, strict=True) if stop == "asked"):
            screen.press("Enter")
            acts, deadline = acts - 1, time.monotonic() + _PATIENCE
        if time.monotonic() > deadline:
            pytest.fail(str([each.evaluate(_WHERE) for each in screens]))
        time.sleep(0.05)


def is_asked(screen):
    return screen.evaluate(_STEP) == "asked"


def play_until(screen, script):
    eventually(lambda: screen.evaluate(script) or (is_asked(screen) and screen.press("Enter")), 60)


def test_three_engines_finish_a_game_whatever_the_relays_do(browse, site, relays, tmp_path):
    ada = browse("chromium", site.url, PHONE)
    ada.page.context.add_init_script(_WRONG_CLOCK)
    ada.reload()
    ada.click("Play with friends")
    ada.find("Use the internet")
    assert [door.connections for door in relays.doors] == [0] * 4
    ada.click("Use the internet")
    link = invitation(ada)
    ada.upload("Use an edition file", short_edition_file(tmp_path, spinner=[4, 5], house_pieces=99))
    ada.wait_for_text("is a valid edition")
    # An update has changed the list for these two.
    site.relays = relays.urls[1:]
    bo, cy = browse("firefox", link, PHONE), browse("webkit", link, (400, 700))
    screens = [ada, bo, cy]
    for screen, name in [(bo, "Bozena"), (cy, "Cyprian")]:
        join(screen, name)
    ada.wait_for_text("Cyprian")
    ada.click("Start")

    relays.behave(drop=0.2, repeat=0.5, reorder=0.5, junk=0.2)
    play(screens, 7)
    relays.behave()
    relays.doors[1].behave(refuse=1)
    relays.do(Door.forget)
    play(screens, 3)
    ada.reload()
    relays.behave()
    play(screens, 3)

    relays.kill()
    for screen in screens:
        screen.find("No relay is in reach")
    waiting = eventually(lambda: [each for each in screens if not is_asked(each)])[0]
    waiting.wait_for(f"() => ({_STEP})() || document.querySelector('.app-turn a')")
    keep_picture(waiting, "no relay")
    relays.doors[3].behave()
    play(screens)

    games = [stored_games(screen) for screen in screens]
    assert [len(each) for each in games] == [1, 1, 1]
    assert games[0][0]["moves"] == games[1][0]["moves"] == games[2][0]["moves"]
    assert story(ada) == story(bo) == story(cy)

    # Nothing that a relay was sent holds a name, a move or the secret.
    sent = relays.heard
    events = [message[1] for message in map(json.loads, sent) if message[0] == "EVENT"]
    seen = "\n".join(sent).encode() + b"".join(b64decode(each["content"]) for each in events)
    game = games[0][0]
    secrets = [game["live"]["secret"], game["by_message"]["seed"], link.partition("=")[2]]
    private = ["Captain", "Bozena", "Cyprian", "holder", *game["moves"], *secrets]
    assert len(events) > 20
    assert [word for word in private if word.encode() in seen] == []
    assert bytes.fromhex(secrets[0]) not in seen
    assert {len(b64decode(each["content"])) % 512 for each in events} == {28}


def test_a_turn_waits_on_the_relays_and_a_bot_stands_in(browse, site, relays, tmp_path):
    ada = browse("chromium", site.url, PHONE, has_touch=True)
    ada.evaluate(f"() => {{ {choosing(name='Ada')} }}")
    ada.reload()
    ada.wait_for_text("Ready to play")
    assert not [path for path in site.requests if re.search("/live/|libraries", path)]
    ada.click("Play with friends")
    ada.click("Use the internet")
    bo = browse("chromium", invitation(ada), PHONE)
    keep_picture(ada, "live lobby")
    join(bo, "Bo")

    # Bo leaves before the start, and finds the game when Ada has gone in her turn.
    bo.click("Zathura: the start page")
    unfold(bo)
    bo.click("Internet")
    bo.click("Check the relays")
    bo.wait_for("() => document.querySelectorAll('.works').length === 4")
    bo.click("Stop using the internet")
    bo.click("Close")
    ada.wait_for_text("not connected")
    ada.upload("Use an edition file", short_edition_file(tmp_path, spinner=[6, 8]))
    ada.wait_for_text("is a valid edition")
    ada.click("Start")
    play_until(ada, "() => document.querySelector('.app-turn a')")
    ada.find("Let a bot play for Bo")
    keep_picture(ada, "away")
    assert "Bo will find your move on the start page." in ada.page.inner_text("#tray")
    assert faults(ada) == []
    ada.click("Zathura: the start page")
    assert stored_games(bo)[0]["moves"] == []
    unfold(bo)
    bo.click("Internet")
    bo.click("Use the internet")
    bo.click("Close")
    bo.wait_for_text("Your turn, Bo!")

    for screen in (ada, bo):
        screen.click("Continue")
    bo.click("React")
    bo.click("Hooray")
    ada.wait_for_text("Bo cheers.")

    # His phone sleeps, and hers finishes the game against a stand-in.
    bo.wait_for("() => !document.querySelector('#reactions button:disabled')")
    bo.page.goto("about:blank")
    ada.wait_for("() => document.querySelector('#crew .away')")
    play_until(ada, "() => tray.innerText.includes('Let a bot play for Bo')")
    ada.click("Let a bot play for Bo")
    play([ada])
    ada.click("Play again")
    ada.wait_for("() => document.querySelector('#ending[hidden]')")
    bo.open(site.url)
    bo.wait_for("() => document.querySelectorAll('#saved-games li').length === 2")
    finished = [[g["moves"] for g in stored_games(each) if g["finished"]] for each in (ada, bo)]
    assert finished[0] == finished[1] != []


def test_a_tv_sets_the_pace_for_the_phones_in_its_room(browse, site, relays):
    tv = browse("chromium", site.url, TV)
    tv.click("Play with friends")
    tv.click("Use the internet")

    def arrive():
        phone = browse("chromium", invitation(tv), PHONE)
        phone.click("Use the internet")
        return phone

    game_night(tv, arrive, "app")
