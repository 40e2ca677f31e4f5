"""Playing the app in any of the engines."""

import json

from tests.support.pages import unfold
from tests.support.processes import eventually
from zathura_game import load_edition
from zathura_game.editions import edition_from_dict, edition_to_dict
from zathura_game.editions.writing import write_edition

OFFLINE = "Ready to play, even with no network."

# A made-up key press can skip but can never press a button, so this cannot make a move.
_CATCH_UP = """async () => {
  const stops = {
    over: "#ending:not([hidden])",
    waiting: "#tray .app-turn a",
    asked: "#console button:focus:enabled:not([aria-disabled=true])",
  };
  for (const deadline = Date.now() + 5000; Date.now() < deadline; ) {
    for (const [stop, sign] of Object.entries(stops)) if (document.querySelector(sign)) return stop;
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}"""
_STORED = """async () => {
  const result = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
  const database = await result(indexedDB.open("zathura"));
  const all = await result(database.transaction("shelf").objectStore("shelf").getAll());
  database.close();
  return all.map(({ item }) => item).filter((item) => item?.kind === "game");
}"""


def catch_up(screen):
    """Skip ahead, and say where that stopped: asked, waiting or over."""
    return screen.wait_for(_CATCH_UP)


def play_on(screen):
    def step():
        if (stop := catch_up(screen)) != "asked":
            return stop
        screen.press("Enter")
        return None

    return eventually(step, 400)


def stored_games(screen):
    return screen.evaluate(_STORED)


def story(screen):
    return screen.evaluate(
        "() => [...document.querySelectorAll('[role=log] p')].map((p) => p.textContent)"
    )


def turn_link(screen):
    screen.find("Turn link")
    return screen.evaluate("() => document.querySelector('.app-turn a').href")


def short_edition_file(folder, **changes):
    edition = edition_to_dict(load_edition("quick")) | {"name": "Short", "orb_chance": 1} | changes
    (folder / "short.toml").write_text(write_edition(edition_from_dict(edition)), encoding="utf-8")
    return folder / "short.toml"


def continue_short_game(screen, folder, bot="friendly"):
    """Ada and a bot, from a record whose edition is a few turns long."""
    edition = edition_to_dict(load_edition("quick")) | {"spinner": [7, 8, 9], "orb_chance": 1}
    record = {"format": 1, "edition": edition, "players": ["Ada", "Bot"], "moves": []}
    (folder / "record.json").write_text(json.dumps(record | {"bots": [None, bot]}))
    unfold(screen)
    screen.upload("Continue from a record", folder / "record.json")
    screen.wait_for("() => location.hash")
