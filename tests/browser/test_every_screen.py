"""The sweep: every stop of the tour, at each size and in each language."""

import re

import pytest

from tests.support.access import violations
from tests.support.faults import faults
from tests.support.processes import Server
from tests.support.tour import LOCALES, SIDEWAYS, UPRIGHT, Tour, keep_picture

SMALLEST = [(320, 568), (667, 325)]  # upright, and turned with its bars showing
TV = (1920, 1080)
# German has the longest words, and Arabic the other direction. The rest get the smallest.
SIZES = {
    "en": [*SMALLEST, UPRIGHT, (768, 1024), (1280, 800)],
    "de": [*SMALLEST, TV],
    "ar": [*SMALLEST, (640, 360)],
}
# axe is slow, and finds the same at most sizes and in most languages. English has every stop.
AUDITED = {"en": UPRIGHT, "ar": (640, 360)}
AUDITED_IN_ANY = {"start", "offer, 3", "Settings", "Recap", "lobby", "console only", "card editor"}


@pytest.mark.parametrize("language", LOCALES)
def test_no_text_is_clipped_covered_backwards_out_of_reach_or_english(browse, tmp_path, language):
    found, words, sizes = [], set(), SIZES.get(language, SMALLEST)
    with Server(tmp_path, at_home=True) as server:
        screen = browse("chromium", server.url, sizes[0], locale=LOCALES[language])
        for stop in Tour(screen, language):
            for size in sizes:
                screen.resize(*size)
                keep_picture(screen, f"{language} {size[0]} {stop}")
                found += [f"{stop}, {size}: {fault}" for fault in faults(screen)]
                if size == AUDITED.get(language) and (language == "en" or stop in AUDITED_IN_ANY):
                    found += [f"{stop}, {size}: {fault}" for fault in violations(screen.page)]
            words.update(screen.evaluate("() => document.body.innerText.split('\\n')"))
            sizes = sizes[::-1]  # so that each stop begins at the size that the last one left
        direction = "rtl" if language == "ar" else "ltr"
        root = screen.evaluate("() => [document.documentElement.lang, document.dir || 'ltr']")
    assert not found, "\n".join(found)
    assert root == [language, direction]
    assert len(words) > 500
    english = [text for text in words if re.search(r"(?i)\b(the|and|your?|with|from)\b", text)]
    assert bool(english) == (language == "en"), english


def test_the_sweep_sees_each_kind_of_fault(browse, server):
    screen = browse("chromium", server.url, SIDEWAYS)
    screen.find("Play now")
    screen.evaluate("""() => {
      const made = (words, style) => {
        const each = document.createElement("p");
        each.textContent = words;
        each.style.cssText = `position: fixed; z-index: 9; left: 9px; ${style}`;
        return each;
      };
      document.body.replaceChildren(
        made("Cut short", "top: 0; width: 20px; overflow: hidden; white-space: nowrap"),
        made("Above it all", "top: -40px"),
        made("Underneath", "top: 60px"),
        made("", "top: 60px; width: 200px; height: 30px"),
        made("214 570", "top: 120px; direction: rtl"),
      );
    }""")
    kinds = {fault.split(":")[0].split(" by")[0] for fault in faults(screen)}
    assert kinds == {"clipped", "out of reach", "covered", "backwards"}
