"""Making a card one's own, in any engine."""

import io
import math

from PIL import Image

# The camera and the microphone, as each is switched on.
WATCH_DEVICES = """() => {
  const { getUserMedia } = MediaDevices.prototype;
  window.tracks = [];
  MediaDevices.prototype.getUserMedia = async function (wanted) {
    const stream = await getUserMedia.call(this, wanted);
    tracks.push(...stream.getTracks());
    return stream;
  };
}"""
# How long each recording is that is played, and how loud at its loudest.
WATCH_VOICES = """() => {
  const { start } = AudioBufferSourceNode.prototype;
  window.voices = [];
  AudioBufferSourceNode.prototype.start = function (...given) {
    const { sampleRate, duration } = this.buffer;
    const peak = () => this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, Math.abs(b)));
    if (sampleRate === 16000) voices.push([duration, peak()]);
    start.apply(this, given);
  };
}"""


def circle(x, y, r):
    """On a sheet of 1 by 1. It is left a little open, as a child's is."""
    turns = [n / 25 * math.pi for n in range(50)]
    return [(x + 0.75 * r * math.cos(turn), y + r * math.sin(turn)) for turn in turns]


def touch(page, target, points, hold=lambda: None):
    """A finger goes down on the first point, through the rest, and up."""
    target.scroll_into_view_if_needed()
    box, finger = target.bounding_box(), page.context.new_cdp_session(page)
    for number, (x, y) in enumerate(points):
        at = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
        kind = "touchMove" if number else "touchStart"
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [at]})
    hold()
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def phones_photo():
    """Stored on its side, with a note of where it was taken. Upright, it is red over blue."""
    photo = Image.new("RGB", (600, 800), "blue")
    photo.paste("red", (0, 0, 300, 800))
    notes = Image.Exif()
    notes.update({0x0112: 6, 0x010E: "12 Secret Street"})
    photo.save(file := io.BytesIO(), "JPEG", exif=notes)
    return file.getvalue()
