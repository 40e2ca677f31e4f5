"""Reaching Console only and Print."""

import json

from playwright.sync_api import expect

from tests.support import items
from tests.support.pages import button, keep, set_settings
from zathura_game.editions import edition_from_dict, edition_to_dict

# The kinds of the sheets, and all that a sheet or a card has no room for.
SHEETS = """() => {
  const clipped = [...document.querySelectorAll(".sheet-area, .sheet-foot, .legend, .card-words")]
    .filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
    .map((e) => `${e.className}: ${e.textContent.slice(0, 40)}`);
  const kinds = [...document.querySelectorAll(".sheet-area")].map((e) => e.classList[1].slice(6));
  return { kinds, clipped };
}"""


def open_console(page, edition, used=()):
    if isinstance(edition, dict):
        whole = edition_to_dict(edition_from_dict(edition))
        keep(page, items.edition(edition=json.loads(json.dumps(whole)), is_draft=False))
        edition = {"own": "e1"}
    set_settings(page, console={"edition": edition, "used": list(used)})
    button(page, "Console only").click()
    expect(button(page, "Spin")).to_be_focused(timeout=120_000)
