"""Settings that people have on: forced colors, a forced dark mode, and larger text."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from tests.support.faults import faults
from tests.support.processes import Server
from tests.support.tour import FEW_QUESTIONS, LAPTOP, SIDEWAYS, UPRIGHT, Tour, keep_picture

# The inside of each control, card and token that is wholly on show, clear of its border.
INSIDES = """() => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  return [...top.querySelectorAll("button, .button, #card, .hand svg")].flatMap((each) => {
    const { left, top, right, bottom, width } = each.getBoundingClientRect();
    const inset = Math.min(7, width / 8);
    const rows = [top + inset, bottom - inset];
    const isThere = (y) => each.contains(document.elementFromPoint((left + right) / 2, y));
    if (!rows.every(isThere) && !each.matches("#dials *, .hand *")) return [];
    if (!each.checkVisibility({ visibilityProperty: true }) || bottom > innerHeight) return [];
    const box = [left + inset, rows[0], right - inset, rows[1]].map(Math.round);
    return [[each.outerHTML.slice(0, 120), box]];
  });
}"""


@pytest.fixture
def walk(browse, tmp_path):
    """Gives a Chromium, a way to change its settings, and its tour."""

    def walk(painted=True):
        screen = browse("chromium", server.url, LAPTOP, painted=painted)
        devtools = screen.page.context.new_cdp_session(screen.page)
        return screen, devtools, Tour(screen, questions=FEW_QUESTIONS)

    with Server(tmp_path, at_home=True) as server:
        yield walk


def luminance(png):
    """Of each pixel, as WCAG reckons it, so that one divided by another is their contrast."""
    values = np.arange(256) / 255
    linear = np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)
    return (
        linear[np.asarray(Image.open(BytesIO(png)).convert("RGB"))] @ [0.2126, 0.7152, 0.0722]
        + 0.05
    )


def share_changed(before, after):
    return np.mean(np.maximum(before / after, after / before) >= 3)


def check_pressed_and_focused(screen):
    screen.resize(*UPRIGHT)
    page, switch = screen.page, screen.find("Whole board")
    box = switch.bounding_box()
    around = {side: size + (-8 if side in "xy" else 16) for side, size in box.items()}
    resting = luminance(page.screenshot(clip=around))
    page.keyboard.press("Shift")  # focus is shown to those who use a keyboard
    switch.focus()
    focused = luminance(page.screenshot(clip=around))
    switch.press("Enter")
    pressed = luminance(page.screenshot(clip=around))
    switch.press("Enter")
    switch.blur()
    screen.resize(*LAPTOP)
    assert share_changed(resting, focused) > 0.1
    assert share_changed(focused, pressed) > 0.25


def test_under_forced_colors_every_control_is_legible(walk):
    screen, _, stops = walk()
    faint, looked_at = [], 0
    for number, stop in enumerate(stops):
        if stop == "continue":  # by now there has been every kind of control
            break
        for theme in ("dark", "light") if stop == "game" else [("dark", "light")[number % 2]]:
            screen.page.emulate_media(forced_colors="active", color_scheme=theme)
            keep_picture(screen, f"forced {theme} {stop}")
            pixels = luminance(screen.page.screenshot())
            for name, (left, top, right, bottom) in screen.evaluate(INSIDES):
                darkest, lightest = np.percentile(pixels[top:bottom, left:right], [0.5, 99.5])
                looked_at += 1
                if lightest / darkest < 3:
                    faint.append(f"{stop}, {theme}: {name}")
            if stop == "game":
                check_pressed_and_focused(screen)
    assert not faint, "\n".join(faint)
    assert looked_at > 100


def test_a_forced_dark_mode_leaves_the_inks_alone(walk):
    screen, devtools, stops = walk()
    screen.page.emulate_media(color_scheme="dark")  # it comes with the device's dark theme
    for stop in stops:
        pictures = []
        for enabled in (True, False):
            devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": enabled})
            pictures.append(luminance(screen.page.screenshot()))
        assert share_changed(*pictures) < 0.002, stop
        if stop == "Settings":  # by now there has been every kind of surface and field
            break


def test_at_130_percent_text_no_text_is_clipped_or_covered(walk):
    screen, devtools, stops = walk(painted=False)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 21}})
    found = []
    for stop in stops:
        assert screen.evaluate("() => getComputedStyle(document.body).fontSize") == "21px"
        for size in (UPRIGHT, SIDEWAYS):
            screen.resize(*size)
            keep_picture(screen, f"large {size[0]} {stop}")
            found += [f"{stop}, {size}: {fault}" for fault in faults(screen, fits_one_screen=False)]
    assert not found, "\n".join(found)
