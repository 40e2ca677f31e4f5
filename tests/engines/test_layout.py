"""Firefox and WebKit lay every screen out as Chromium does, however the device is turned."""

from tests.support.engines import ENGINES
from tests.support.faults import faults
from tests.support.processes import Server
from tests.support.tour import FEW_QUESTIONS, LAPTOP, SIDEWAYS, UPRIGHT, Tour, keep_picture

# The engines measure text a little differently, so a line may break elsewhere.
SLACK_PX, SLACK_SHARE = 26, 0.08

# All that is on show: controls, headings, drawings and panels, each known by its place in the tree.
BOXES = """() => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  for (const each of [document.documentElement, ...top.querySelectorAll("*")]) each.scrollTop = 0;
  const all = top.querySelectorAll("button, a, input, select, h1, h2, svg, section, main");
  return [top, ...all].flatMap((each, number) => {
    if (!each.checkVisibility({ visibilityProperty: true })) return [];
    // Not what is thrown about at random.
    if (each.closest(".cheer, .flyer, .at-console #card, #invite")) return [];
    if (each.ownerSVGElement) return []; // the engines give different boxes for a part of a drawing
    const { x, y, width, height } = each.getBoundingClientRect();
    const name = `${number} ${each.localName} in ${each.closest("[id]")?.id ?? top.localName}`;
    return [[name, [x, y, width, height].map(Math.round)]];
  });
}"""


def measure(browse, engine, folder):
    boxes = {}
    with Server(folder, at_home=True) as server:
        screen = browse(engine, server.url, UPRIGHT)
        found, sizes = [], [UPRIGHT, SIDEWAYS, LAPTOP]
        for stop in Tour(screen, questions=FEW_QUESTIONS):
            # The first look is at a new screen, and the rest are after turning.
            for size in sizes:
                screen.resize(*size)
                keep_picture(screen, f"{engine} {size[0]} {stop}")
                found += [f"{stop}, {size}: {fault}" for fault in faults(screen)]
                # A card is tried from a random position.
                for name, box in screen.evaluate(BOXES) if stop != "trying a card" else []:
                    # A few pixels of room can tip the track into another shape, so once will do.
                    if stop == "game" or not name.endswith("in world"):
                        boxes[f"{stop}, {size}: {name}"] = box
            sizes.reverse()
    return boxes, found


def are_alike(ours, theirs):
    """A box may be further out of place the more there is above it."""
    _, y, width, height = theirs
    allowed = [SLACK_PX + SLACK_SHARE * abs(size) for size in (width, y, width, height)]
    return all(abs(a - b) <= most for a, b, most in zip(ours, theirs, allowed, strict=True))


def test_every_screen_and_dialog_is_laid_out_as_in_chromium(browse, tmp_path, monkeypatch):
    problems, boxes = [], {}
    for engine in ENGINES:
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / engine))  # where phones are remembered
        boxes[engine], found = measure(browse, engine, tmp_path / engine)
        ours, theirs = boxes[engine], boxes["chromium"]
        found += [
            f"{name} is at {ours.get(name)}, not {theirs.get(name)}"
            for name in theirs | ours
            if name not in ours.keys() & theirs.keys() or not are_alike(ours[name], theirs[name])
        ]
        problems += [f"{engine}, {each}" for each in found]
    assert len(boxes["chromium"]) > 1000
    assert not problems, "\n".join(problems)
