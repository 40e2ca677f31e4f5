"""What a device records or photographs is the same in every engine."""

import base64
import io
import json

from PIL import Image

from tests.support import items, making
from tests.support.engines import ENGINES
from tests.support.pages import unfold

_MEDIA = """async () => {
  const main = document.querySelector("script[type=module]").src;
  return (await import(new URL("../shelf/media.js", main))).allMedia();
}"""
_DRAW = """() => {
  const sheet = document.querySelector(".sheet-to-draw-on");
  const { x, y, width, height } = sheet.getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2 };
  sheet.dispatchEvent(new PointerEvent("pointerdown", at));
  return sheet.querySelector("[clip-path]") !== null;
}"""


def record_a_card(screen):
    unfold(screen)
    screen.click("Record the cards")
    screen.click("Hold to record")
    screen.wait_for("() => document.querySelector('.recorder progress').value > 2")
    screen.click("Stop")
    screen.wait_for_text("This card has a voice.")
    screen.click("Close")


def check_a_photo_and_a_fill(screen, folder):
    (folder / "me.jpg").write_bytes(making.phones_photo())
    (folder / "me.heic").write_bytes(b"not a picture")
    for name in ("Workshop", "Cards", "New card", "Go ahead.", "Draw it", "Fill"):
        screen.click(name)
    assert screen.evaluate(_DRAW) is False  # with no lines, it is the ground that is filled
    screen.click("Close")
    screen.click("A photo")
    screen.upload("Choose a photo", folder / "me.heic")
    screen.wait_for_text("This browser cannot read me.heic.")
    screen.upload("Choose a photo", folder / "me.jpg")
    screen.click("Use this photo")
    screen.wait_for("() => document.querySelector('.showcase img')?.naturalWidth")
    [data] = [
        base64.b64decode(each["data"])
        for each in screen.evaluate(_MEDIA)
        if each["kind"] == "photo"
    ]
    photo = Image.open(io.BytesIO(data)).convert("RGB")
    assert (photo.size, b"Secret" in data) == ((480, 360), False)
    for x in (20, 460):
        assert (photo.getpixel((x, 20))[0] > 200, photo.getpixel((x, 340))[2] > 200) == (True, True)


def test_each_engine_plays_what_the_others_record_and_turns_a_photo_upright(
    browse, server, tmp_path
):
    screens, voices = [], []
    for engine, card in zip(
        ENGINES, ["flying-fridge", "space-cows", "sneezing-comet"], strict=True
    ):
        screens.append(screen := browse(engine, server.url, permissions=["microphone"]))
        record_a_card(screen)
        voices += [each | {"card": card} for each in screen.evaluate(_MEDIA)]
    (tmp_path / "voices.json").write_text(json.dumps(items.backup() | {"media": voices}))

    heard = []
    for screen in screens:
        screen.click("Backup")
        screen.upload("Restore a backup", tmp_path / "voices.json")
        screen.click("Restore")
        screen.wait_for_text("Restored:")
        screen.click("Close")
        screen.evaluate(making.WATCH_VOICES)
        screen.click("Record the cards")
        for count in (1, 2, 3):
            screen.click("Previous")
            screen.click("Listen")
            screen.wait_for("(count) => voices.length === count", count)
        heard.append(
            [round(seconds, 2) for seconds, peak in screen.evaluate("() => voices") if peak > 0.05]
        )
        screen.click("Close")
        check_a_photo_and_a_fill(screen, tmp_path)
    assert heard == [heard[0]] * 3
    assert [seconds > 1 for seconds in heard[0]] == [True] * 3
