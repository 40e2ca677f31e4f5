"""A walk through every screen and dialog, in any engine, and what must hold on each."""

import json
import os

from scripts.pictures import CALL_FOR_HELP
from scripts.staging import RECORD
from tests.support.scripts import BO_WINS, ZORGONS_WIN
from zathura_game import load_edition
from zathura_game.editions import edition_to_dict
from zathura_game.rules.house_rules import HouseRule

UPRIGHT, SIDEWAYS, TABLET, LAPTOP = (360, 640), (844, 390), (768, 1024), (1366, 650)
NAMES = ["Wilhelmina Wolfgangs", "Maximiliana Mowbrays", "Cy", "Christopher Wodehams"]

# The control for the next step has the focus. Until then, Enter skips ahead: a made-up key press
# can do that, but can never press a button.
IS_ASKED = """() => {
  const focused = document.activeElement;
  if (focused.matches("#ending *, #console button:enabled:not(#go-on)")) {
    return focused.ariaDisabled !== "true";
  }
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
}"""

_FAULTS = """() => {
  const faults = [];
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const note = (fault, each) => faults.push(`${fault}: ${each.outerHTML.slice(0, 120)}`);
  const isSeen = (each) =>
    each.checkVisibility({ visibilityProperty: true }) && each.offsetWidth > 1;
  for (const each of [document.documentElement, ...top.querySelectorAll(".dialog-body, #log")]) {
    if (each.scrollWidth > each.clientWidth + 1) note("scrolls sideways", each);
  }
  for (const each of [...top.querySelectorAll("a, button, label, select, h2")].filter(isSeen)) {
    const { left, right } = each.getBoundingClientRect();
    if (left < -1 || right > innerWidth + 1) note("off the side", each);
    const spills = each.scrollWidth > each.clientWidth + 2 && each.clientWidth;
    if (spills && each.matches("a, h2, button:not(#dials *)")) note("spills over", each);
  }
  const steps = "#play-now, #console button:enabled, #ending button";
  const step = top === document.body ? steps : "[type=submit]";
  for (const each of [...top.querySelectorAll(step)].filter(isSeen)) {
    const { x, y, width, height } = each.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (y < -1 || y + height > innerHeight + 1) note("the next step is off the screen", each);
    else if (!each.contains(hit)) note("the next step is covered", each);
  }
  // Before Safari 17.4 this does nothing to a block, which a linter cannot tell from a grid.
  for (const each of top.querySelectorAll(":not(svg *)")) {
    const { display, alignContent } = getComputedStyle(each);
    if (/block|item/.test(display) && alignContent !== "normal" && !each.matches("input, select"))
      note("aligns a block", each);
  }
  return faults;
}"""


def faults(screen):
    return screen.evaluate(_FAULTS)


def keep_picture(screen, name):
    """For a person to look at, if ZATHURA_SCREENSHOTS names a folder."""
    if folder := os.environ.get("ZATHURA_SCREENSHOTS"):
        screen.screenshot(f"{folder}/{name}.png")


def tour(screen, url, folder):
    """Yields a name at each stop. The server must be one at home, with no games yet."""

    def open_game(moves, **more):
        quick = edition_to_dict(load_edition("quick"))
        record = {"format": 1, "edition": quick, "players": NAMES[:3], "moves": moves} | more
        (folder / "game.json").write_text(json.dumps(record))
        screen.open(url)
        screen.upload("Continue from a record", folder / "game.json")
        screen.wait_for(IS_ASKED)

    def dialog(name, ready="*"):
        screen.click(name)
        screen.wait_for("(css) => !!document.querySelector(css)", f"dialog[open] {ready}")
        yield name
        screen.press("Escape")
        screen.wait_for("() => !document.querySelector('dialog[open]')")

    screen.find("Play now")
    yield "start"
    yield from dialog("Pass and play", "[type=radio]")
    yield from dialog("Enter a code")

    open_game(ZORGONS_WIN[:7])
    yield "game"
    yield from dialog("Settings")
    for name, ready in [
        ("How to play", ".rule"),
        ("Where everything stands", "li"),
        ("Players", "li"),
    ]:
        screen.click("Settings")
        yield from dialog(name, ready)
    yield from dialog("Used cards 2", ".card")

    screen.open(url)
    screen.wait_for("() => !!document.querySelector('#saved .progress')")
    yield "continue"
    yield from dialog("All games on this computer", "li")
    screen.click("Play with friends")
    screen.click("Let phones in")
    screen.wait_for_text("127.0.0.2")
    yield "lobby"
    yield from dialog("Add a person here")

    rules = list(HouseRule)
    open_game(BO_WINS[: BO_WINS.index("roll hit")], house_rules=rules)
    yield "die"
    long = json.loads(RECORD.read_bytes())
    open_game(long["moves"][:CALL_FOR_HELP], edition=long["edition"], players=NAMES)
    yield "three answers"
    open_game(ZORGONS_WIN)
    yield "lost"
    open_game(BO_WINS, house_rules=rules)
    yield "won"
    yield from dialog("Recap", ".chances svg")
    screen.click("Watch the replay")
    screen.find("Step forward")
    yield "replay"
