"""Reaching Console only and Print."""

from playwright.sync_api import expect

from tests.support.pages import button

# The kinds of the sheets, and all that a sheet or a card has no room for.
SHEETS = """() => {
  const clipped = [...document.querySelectorAll(".sheet-area, .sheet-foot, .legend, .card-words")]
    .filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
    .map((e) => `${e.className}: ${e.textContent.slice(0, 40)}`);
  const kinds = [...document.querySelectorAll(".sheet-area")].map((e) => e.classList[1].slice(6));
  return { kinds, clipped };
}"""
KEEP_DECK = "deck => localStorage.setItem('zathura.console', JSON.stringify(deck))"


def open_console(page, edition, used=()):
    page.evaluate(KEEP_DECK, {"format": 1, "edition": edition, "used": list(used)})
    button(page, "Console only").click()
    expect(button(page, "Spin")).to_be_focused(timeout=120_000)
