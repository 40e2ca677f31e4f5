"""Every screen and dialog, in any engine. A screen joins the sweeps by being listed here."""

import os
from functools import cache

from babel.messages.pofile import read_po

from scripts.catalogue import FOLDER
from tests.support import positions
from tests.support.faults import UNPAINTED
from tests.support.pages import unfold
from tests.support.pseudo import PSEUDO, pseudo

LOCALES = {
    "en": "en-GB",
    "es": "es-MX",
    "fr": "fr-CA",
    "de": "de-AT",
    "pt-BR": "pt-BR",
    "zh-Hans": "zh-CN",
    "ar": "ar-EG",
}
UPRIGHT, SIDEWAYS, LAPTOP = (360, 640), (844, 390), (1366, 650)
# One of each way that the console is laid out.
FEW_QUESTIONS = ["roll", "offer, 3", "choose, 2"]

# The control for the next step has the focus. Until then, Enter skips ahead: a made-up key press
# can do that, but can never press a button.
IS_ASKED = """() => {
  const focused = document.activeElement;
  if (focused.matches("#ending *, #console button:enabled:not(#go-on)")) {
    return focused.ariaDisabled !== "true";
  }
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
}"""
# Positions are set, and not played to. With no cookie, the table is somebody else's.
_OPEN = """async ([what, body, credentials]) => {
  const request = { method: "POST", body: JSON.stringify(body), credentials };
  const made = await fetch(`/api/${what}`, request);
  history.pushState(null, "", `/games/${(await made.json()).id}`);
  dispatchEvent(new PopStateEvent("popstate"));
}"""
_GO_HOME = """() => {
  history.pushState(null, "", "/");
  dispatchEvent(new PopStateEvent("popstate"));
}"""
_READY = """async (css) => {
  for (let tries = 0; tries < 400 && !document.querySelector(css); tries++) {
    await new Promise((go) => setTimeout(go, 10));
  }
  await document.fonts.ready;
  return Boolean(document.querySelector(css));
}"""
# A driver's own click costs more than the screen that it leads to. The stories make real ones.
_PRESS = """(name) => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const said = ({ data, ariaHidden, childNodes }) =>
    data ?? (ariaHidden ? "" : [...childNodes].map(said).join(""));
  const control = [...top.querySelectorAll("a, button:enabled:not([aria-disabled])")].find(
    (each) => (each.ariaLabel ?? said(each)).trim() === name && each.getClientRects().length,
  );
  control?.focus();
  control?.click();
  return Boolean(control);
}"""
# Firefox may scroll the page again just after a press.
_AT_THE_TOP = """async () => {
  scrollTo(0, 0);
  for (let frames = 0; frames < 10 && !scrollY; frames++) await new Promise(requestAnimationFrame);
  return !scrollY;
}"""
_HONORED = """() => {
  ending.dispatchEvent(new Event("pointerup"));
  return Boolean(document.querySelector(".award"));
}"""
_SHOW_PART = "(part) => document.querySelectorAll('.part-tabs button')[part].click()"
_TRIED = """() => {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  return Boolean(document.querySelector("#side:has(.trying #run:not(.running)) #card p"));
}"""
_ASKED = ":is(#question:not(:empty), #ending:not([hidden]))"
# A card's drawing is fetched late, and goes in before its badges.
_PICTURED = "#card:not(:has(.card-picture > .card-badges:first-child))"


@cache
def sentences(tag):
    with (FOLDER / f"{tag}.po").open("rb") as file:
        return {each.id: each.string for each in read_po(file)}


def worded(tag, english):
    return {"en": str, PSEUDO: pseudo}.get(tag, lambda text: sentences(tag)[text])(english)


def keep_picture(screen, name):
    """For a person to look at, if ZATHURA_SCREENSHOTS names a folder."""
    if folder := os.environ.get("ZATHURA_SCREENSHOTS"):
        screen.screenshot(f"{folder}/{name}.png")


class Tour:
    """It yields a name at each stop. The server must be one at home, with no games yet."""

    def __init__(self, screen, language="en", *, questions=None):
        """`questions` names some of `positions.fullest`, for a tour that needs no more."""
        self._screen, self._language, self._questions = screen, language, questions
        self._records = positions.fullest(language)
        if not screen.is_painted:
            screen.evaluate(UNPAINTED, "svg:not(.chart) > *, .house-scene > :not(b)")

    def __iter__(self):
        for part in (
            self.start,
            self.game,
            self.endings,
            self.missions,
            self.together,
            self.making,
        ):
            yield from part()

    def start(self):
        yield self._at("start", "#play-now")
        yield from self._dialog("Who are you?", ".choices label", then=self._pets())
        yield from self._dialog("Pass and play", ".lids + details:not([hidden])")
        yield from self._dialog("How to play", ".rule")
        yield from self._dialog("Enter a code")
        self._click("Grown-ups")
        self._screen.wait_for(_AT_THE_TOP)
        yield "grown-ups"
        yield from self._dialog("Backup")
        yield from self._dialog("Open a gift")
        yield from self._dialog("Record the cards", ".card-to-read .card-picture > svg")
        self._click("Watch a record")
        yield self._at("choosing a record", "#chooser:not([hidden])")

    def _pets(self):
        self._click("Pet")
        yield "pets"

    def game(self):
        for name in self._questions or sorted(self._records.keys() - {"won", "lost"}):
            self._open(self._records[name])
            yield self._at(name, _PICTURED)
        self._open(self._records["offer, 3"], "omit")
        yield self._at("watching", "#call b")
        self._open(self._records["spin"])
        yield "game"
        self._screen.evaluate("""() => {
          const { x, y, width, height } = home.getBoundingClientRect();
          const place = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
          home.dispatchEvent(new MouseEvent("click", place));
        }""")
        yield self._at("tip", "#bubble p")
        self._click("OK")
        yield from self._dialog("Settings")
        self._click("Settings")
        yield from self._dialog("Where everything stands", "li")
        self._click("Settings")
        yield from self._dialog("Players", ".code, .url", then=self._dialog("Hand over", ".code"))
        for pile in ("used-cards", "used-tokens"):
            self._screen.evaluate("(id) => document.getElementById(id).click()", pile)
            yield self._at(pile, "dialog[open] p")
            self._close()

    def endings(self):
        if not self._questions:
            self._open(positions.stopped())
            self._screen.evaluate("() => document.getElementById('log').replaceChildren()")
            yield "stopped"
        for name in ("lost", "won"):
            self._open(self._records[name])
            yield name
            self._screen.wait_for(_HONORED)
            yield f"{name}, with awards"
        yield from self._dialog("Recap", ".chances svg")
        self._click("Watch the replay")
        self._at("", "#transport:not([hidden])")
        self._screen.evaluate("""() => {
          scrub.value = scrub.max - 1;
          scrub.dispatchEvent(new Event("input"));
        }""")
        yield self._at("replay", "#card p")

    def missions(self):
        self._open(positions.mission_won())
        self._screen.wait_for(_HONORED)
        yield "mission won"
        self._click("Missions")
        yield self._at("star map", ".prizes li")
        self._screen.evaluate("() => document.querySelector('.star-map button').click()")
        yield self._at("briefing", "dialog[open] .seat")
        self._close()

    def together(self):
        self._open(self._records["spin"])
        self._screen.evaluate(_GO_HOME)
        yield self._at("continue", "#saved .progress")
        yield from self._dialog("Logbook", ".pilots li")
        unfold(self._screen)
        yield from self._dialog("All games on this computer", "li", then=self._dialog("Move"))
        self._click("Play with friends")
        self._click("Let phones in")
        self._at("", "#invite .qr")
        self._screen.wait_for(_AT_THE_TOP)
        yield "lobby"
        yield from self._dialog("Change")
        yield from self._dialog("Add a person here")
        self._click("This screen is the TV")
        yield self._at("a TV's lobby", ".tv #invite .qr")
        self._click("This screen is the TV")
        self._screen.evaluate(_OPEN, ["lobbies", {"name": positions.NAMES[0]}, "omit"])
        yield self._at(
            "a guest's lobby", "#lobby:not([hidden]):has(#invite .qr) #join:not([hidden])"
        )

    def making(self):
        self._screen.evaluate(_GO_HOME)
        self._click("Console only")
        self._click("Turn the key")
        self._screen.evaluate("() => document.getElementById('go').click()")
        yield self._at("console only", ".card-text")
        self._screen.evaluate(_GO_HOME)
        self._click("Workshop")
        yield self._at("board bench", ".plate > svg")
        yield from self._dialog("New edition")
        self._click("Spinner and odds")
        yield self._at("odds bench", ".faces")
        self._click("Cards")
        yield self._at("deck", ".deck .tile")
        self._screen.evaluate("() => document.querySelector('.deck .tile').click()")
        yield self._at("card editor", ".showcase")
        self._screen.evaluate(_SHOW_PART, 0)
        yield from self._dialog("Add a step")
        for part in (1, 3, 4, 2):
            self._screen.evaluate(_SHOW_PART, part)
            yield f"card editor, part {part}"
        yield from self._dialog("Draw it", ".tray")
        yield from self._dialog("A photo")
        if not self._questions:
            yield from self._dialog("Pick a picture", ".gallery")
        self._click("Try this card")
        self._screen.wait_for(_TRIED)
        yield "trying a card"
        self._click("Back to the Workshop")
        self._click("Done")
        yield from self._dialog("Give to a friend", ".box-lid")
        self._screen.evaluate(_GO_HOME)
        self._screen.evaluate("(gift) => void (location.hash = gift)", positions.gift())
        yield self._at("a gift", "dialog[open] .box-lid")

    def _at(self, name, ready):
        self._screen.wait_for(_READY, ready, 30)
        return name

    def _click(self, english):
        self._screen.wait_for(_PRESS, worded(self._language, english))

    def _open(self, record, credentials="same-origin"):
        self._screen.evaluate(_OPEN, ["records", record, credentials])
        self._at("", _ASKED)

    def _dialog(self, name, ready="*", then=()):
        self._screen.evaluate(
            "() => document.querySelectorAll('dialog').forEach((d) => (d.dataset.old = 1))"
        )
        self._click(name)
        yield self._at(name, f"dialog[open]:not([data-old]) :is({ready})")
        yield from then
        self._close()

    def _close(self):
        self._screen.evaluate("""() => new Promise((closed) => {
          const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
          dialog.addEventListener("close", () => closed());
          dialog.close();
        })""")
