"""What the page relies on, asked of each store and each transport in the same words."""

import pytest

from tests.support import items
from tests.support.client import setup
from tests.support.pages import button

_CALL = """async ([path, given]) => {
  const main = document.querySelector("script[type=module]").src;
  const { host } = await import(new URL("../client.js", main));
  const [name, owner] = [path.at(-1), path.length > 1 ? host[path[0]] : host];
  if (name !== "connect") return owner[name](...given);
  window.heard = [];
  window.joined?.close();
  window.joined = host.connect(...given, {
    onMessage: (message) => heard.push(message),
    onLost: (sentence, forGood) => heard.push({ type: "lost", forGood }),
  });
}"""
_HEAR = """async (type) => {
  for (let tries = 0; tries < 6000; tries++) {
    const at = heard.findIndex((message) => message.type === type);
    if (at >= 0) return heard.splice(0, at + 1).at(-1);
    await new Promise((go) => setTimeout(go, 10));
  }
}"""


@pytest.fixture(params=["sqlite", "postgresql", "app"])
def page(request, visit, shared_servers):
    is_app = request.param == "app"
    host = request.getfixturevalue("app") if is_app else shared_servers(request.param)
    host.script(["spin 2", "card alien-wave"])
    page = visit(host.url)
    button(page, "Play now").wait_for()
    return page


def call(page, path, *given):
    return page.evaluate(_CALL, [path.split("."), given])


def test_a_store(page):
    def restore(*some, for_real=True):
        answer = call(page, "shelf.restore", items.backup(*some), for_real)
        return [each["outcome"] for each in answer["additions"]], len(answer["set_aside"])

    def editions():
        listed = call(page, "shelf.editions")["editions"]
        return sorted((each["edition"]["name"], each["hidden"]) for each in listed)

    socks, game = items.edition(), items.game(moves=8)
    assert restore(socks, game, for_real=False) == (["new", "new"], 0)
    assert call(page, "shelf.items") == []
    assert restore(socks, {"kind": "edition"}, game, items.game("b2", seeds=[1])) == (
        ["new"] * 3,
        1,
    )
    assert restore(socks, game) == (["same", "same"], 0)
    assert restore(items.game(moves=4), items.edition(edits={"a": 2}, name="Hats")) == (
        ["older", "newer"],
        0,
    )
    assert call(page, "shelf.keep", items.edition(edits={"b": 1}))["outcome"] == "fork"
    call(page, "shelf.mark", ["e1"], "thrown_away", True)
    assert editions() == [("Hats", ["thrown_away"]), ("Socks", [])]
    call(page, "shelf.erase", "e1")
    for changed, pace in ((2, "quick"), (1, "young")):
        call(page, "shelf.keep", items.setting("pace", pace, changed=changed))

    page.reload()
    button(page, "Play now").wait_for()
    assert editions() == [("Socks", [])]
    assert [each["value"] for each in call(page, "shelf.settings")] == ["quick"]
    assert len(call(page, "shelf.games", [])) == len(call(page, "shelf.logbook", 1)["games"]) == 1


def test_a_transport(page):
    def act(number, verb, answer):
        page.evaluate("([number, verb]) => joined.act(number, verb)", [number, verb])
        return page.evaluate(_HEAR, answer)

    table = call(page, "newGame", setup("Ada", "Bo", edition="quick", first=0, house_rules=[]))
    call(page, "connect", table)
    first = page.evaluate(_HEAR, "table")
    assert (first["seating"]["yours"], first["view"]["number"]) == ([0, 1], 0)
    assert act(0, "card", "refused")["why"] == "illegal"
    assert [frame["move"] for frame in act(0, "spin", "moves")["frames"]] == ["spin 2"]
    assert act(0, "spin", "refused")["why"] == "stale"
    told = act(1, "card", "moves")["frames"][-1]

    call(page, "connect", table)
    again = page.evaluate(_HEAR, "table")
    assert again["view"] == told["view"]
    assert again["story"][-len(told["lines"]) :] == told["lines"]
    call(page, "connect", "0123456789abcdef")
    assert page.evaluate(_HEAR, "lost")["forGood"]
