"""Playing in a real browser."""

import json
import time
from pathlib import Path

from playwright.sync_api import expect

from scripts.staging import choosing
from zathura_game.presenter import Presenter
from zathura_game.records import parse_record
from zathura_game.services import registry
from zathura_game.validation.players import Player, ShipColor
from zathura_game.words.catalogue import speaking

HOUSE_RULES = {rule["key"]: rule["title"] for rule in registry.options()["house_rules"]}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
_CONTINUE = "Continue from a record"

# A made-up key press can skip but can never press a button, so this cannot make a move.
_SKIP = 'document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}))'
_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_CATCH_UP = """async () => {
  const deadline = Date.now() + 30000;
  const step = "#dials button:enabled, :is(.tool, .choice, .roller):not([aria-disabled])";
  while (!document.querySelector(`${step}, #ending:not([hidden])`)) {
    if (Date.now() > deadline) throw new Error("The game never came to a question.");
    SKIP;
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}""".replace("SKIP", _SKIP)
_UNFOLD = """async () => {
  const find = () => document.querySelector("#play-now");
  for (let n = 0; n < 6000 && !find(); n++) await new Promise((go) => setTimeout(go, 10));
  sessionStorage.setItem("zathura.grown-ups", "true");
  document.getElementById("for-grown-ups")?.removeAttribute("hidden");
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def catch_up(page):
    """Skip ahead to this screen's next question, or to the ending."""
    expect(page.locator("#game")).to_be_visible()
    page.evaluate(_CATCH_UP)


def set_settings(page, **settings):
    page.evaluate(f"() => {{ {choosing(**settings)} }}")
    page.reload()


def keep(page, *items):
    """As a tab would that had changed them. They reach the shelf when it is next read."""
    leave = "(item) => localStorage.setItem(`zathura.unsent.${item.id}`, JSON.stringify(item))"
    for item in items:
        page.evaluate(leave, item)


def mute(page):
    button(page, "Settings").click()
    page.get_by_role("checkbox", name="Mute").check()
    button(page, "Close").click()


def open_from_settings(page, name):
    button(page, "Settings").click()
    button(page, name).click()


def is_over(page):
    return page.locator("#play-again").is_visible()


def press_enter(page, times):
    """Take this many steps, or fewer if the game ends."""
    for _ in range(times):
        catch_up(page)
        if is_over(page):
            return
        page.keyboard.press("Enter")
    catch_up(page)


def story(page):
    return page.get_by_role("log").locator("p").all_text_contents()


def story_of(record, language="en"):
    with speaking(language):
        return [line["text"] for line in registry.replay(record)["story"]]


def download(page):
    with page.expect_download() as started:
        page.get_by_role("link", name="Download record").click()
    return parse_record(Path(started.value.path()).read_bytes(), "download")


def unfold(screen):
    """Grown-ups, in any language and any engine."""
    screen.evaluate(_UNFOLD)


def pace(page, name):
    """In Settings, which it opens from the start page."""
    unfold(page)
    button(page, "Settings").click()
    return page.get_by_role("radio", name=name)


def watch_record(page, *record, **more):
    unfold(page)
    page.get_by_role("link", name="Watch a record").click()
    open_record(page, *record, field="Choose a record", **more)
    expect(button(page, "Play")).to_be_focused()


def open_record(page, edition, moves=(), players=("Ada", "Bo"), field=_CONTINUE, **more):
    record = {"format": 1, "edition": edition, "players": players, "moves": moves, **more}
    file = {"name": "g.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    if field != "Choose a record":
        unfold(page)
    expect(page.get_by_label(field)).to_be_visible()
    page.get_by_label(field).set_input_files(file)


def freeze(page):
    """Time stops for a page whose clock is installed, until the test runs it on."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def set_hidden(page, hidden):
    page.evaluate(_SET_HIDDEN, hidden)


def tap_at(page, target):
    """Returns a way to tap the same spot, whatever has come under it."""
    box = target.bounding_box()
    return lambda: page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def check_board(page, summary):
    """The pieces are where the summary says."""
    pieces = page.locator(".piece.ship, .piece.robot")
    spaces = pieces.evaluate_all("all => all.map(piece => Number(piece.dataset.space))")
    assert spaces == [*summary["ships"], summary["robot"]]
    hands = page.locator("#crew .hand").evaluate_all(
        "all => all.map(hand => [...hand.children].map(t => t.ariaLabel.split(' ')[0]))"
    )
    assert hands == summary["tokens"]
    if not isinstance(summary["winner"], int):
        house = page.locator("#house [data-left]")
        expect(house).to_have_attribute("data-left", str(summary["house"]))


def by_touch(page, name):
    if name == "Roll the die":  # it comes up where the last tap was, which would make a double one
        page.wait_for_timeout(600)
    button(page, name).tap()


def by_keyboard(page, name):
    """Tab between the answers if need be; the focus must be on one of them already."""
    expect(page.locator("#console button:focus")).to_have_count(1)
    wanted = button(page, name)
    ahead = "e => e.compareDocumentPosition(document.activeElement)"
    while order := wanted.evaluate(ahead):
        page.keyboard.press("Tab" if order == 2 else "Shift+Tab")
    page.keyboard.press("Enter")


def act_out(page, game, names, moves, press, at_each_question=lambda prompt: None):
    """Make the moves in the page and in `game`, checking that the two agree at every question."""
    presenter = Presenter(game.edition, list(map(Player, names, ShipColor)), game.house_rules)
    for move in moves:
        prompt = presenter.view["prompt"]
        if prompt["kind"] != "token":
            catch_up(page)
            check_board(page, game.summary())
            at_each_question(prompt)
            if prompt["kind"] == "card":
                press(page, "Turn the key")
            act = move.split()[0] if game.is_chance else move
            option = next(each for each in prompt["options"] if each["act"] == act)
            press(page, f"{option['label']} {option.get('detail', '')}".strip())
        game.play(move)
        presenter.tell(move)


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(button(page, "Leave")).to_be_visible()


def play_in_turn(screens, steps):
    """Whichever screen is asked presses Enter, until it has been done this often or all is over."""
    deadline = time.monotonic() + 240
    while steps and not all(is_over(page) for page in screens):
        assert time.monotonic() < deadline, "Nobody is being asked anything."
        for page in screens:
            page.evaluate(_SKIP)
            if steps and page.locator("#console button:focus:not([aria-disabled])").count():
                page.keyboard.press("Enter")
                steps -= 1
