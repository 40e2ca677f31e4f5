"""A TV, its consoles, and its remote control."""

import pytest
from playwright.sync_api import expect

from tests.support.game_night import PHONE, TV, game_night, is_a
from tests.support.pages import button, catch_up

pytestmark = pytest.mark.still

_PAD = """() => {
  window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
  navigator.getGamepads = () => [null, pad];
  dispatchEvent(new Event("gamepadconnected"));
}"""
_HOLD = """async (number) => {
  const frames = async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  };
  pad.buttons[number].pressed = true;
  await frames(4);
  pad.buttons[number].pressed = false;
  await frames(2);
}"""
_BUTTONS = {"Enter": 0, "ArrowUp": 12, "ArrowDown": 13, "ArrowLeft": 14, "ArrowRight": 15}
# The way to the control, as someone would see it.
_WAY = """(wanted) => {
  if (wanted === document.activeElement) return "Enter";
  const [from, to] = [document.activeElement, wanted]
    .map((each) => (each.closest("label") ?? each).getBoundingClientRect());
  if (to.top >= from.bottom) return "ArrowDown";
  return to.bottom <= from.top ? "ArrowUp" : to.left > from.left ? "ArrowRight" : "ArrowLeft";
}"""


def test_a_tv_sets_the_pace_for_the_phones_in_its_room(browse, host):
    tv = browse("chromium", host.url, TV)
    tv.click("Play with friends")
    tv.find("Invite link")
    game_night(tv, lambda: browse("chromium", tv.url, PHONE), "server")


def test_a_phone_that_scans_the_tv_is_not_asked_where_it_is(browse, host, engine):
    tv = browse("chromium", host.url, TV)
    tv.click("Play with friends")
    tv.click("This screen is the TV")
    tv.wait_for_text("Join on your phones.")
    phone = browse(engine, f"{tv.url}#tv", (400, 700))
    phone.fill("Your name", "Mia")
    phone.click("Join")
    phone.click("Start")
    for control in ("Spin", "Turn the key"):
        phone.find(control)
        assert phone.evaluate("() => document.activeElement.offsetWidth") > 250
        phone.click(control)
    assert is_a(phone, "handheld")
    phone.click("Settings")
    phone.click("Show the whole game")
    phone.wait_for("() => !document.body.matches('.handheld')")


@pytest.mark.parametrize("device", ["remote", "pad"])
def test_pass_and_play_needs_only_arrows_and_ok(visit, host, device):
    page = visit(host.url, viewport={"width": TV[0], "height": TV[1]})
    expect(button(page, "Play now")).to_be_focused()
    if device == "pad":
        page.evaluate(_PAD)

    def press(key):
        page.evaluate(_HOLD, _BUTTONS[key]) if device == "pad" else page.keyboard.press(key)

    def choose(control):
        for _ in range(30):
            press(key := control.evaluate(_WAY))
            if key == "Enter":
                return
        pytest.fail("The arrows never got there.")

    choose(button(page, "Pass and play"))
    choose(quick := page.get_by_role("radio", name="Quick"))
    expect(quick).to_be_checked()
    choose(button(page, "Start"))
    for step in ("Spin", "Turn the key", "GO"):
        catch_up(page)
        expect(button(page, step)).to_be_focused()
        press("Enter")
    expect(page.get_by_role("log")).to_contain_text("card says")
