"""The shelf in each engine. In the app, each has its own storage."""

import json

import pytest

from tests.support import items
from tests.support.pages import unfold
from tests.support.site import Site, built


@pytest.fixture
def url(request, tmp_path_factory):
    if request.param == "server":
        yield request.getfixturevalue("server").url
    else:
        with Site(built(tmp_path_factory, scripted=False)) as site:
            yield site.url


@pytest.mark.parametrize(
    ("engine", "url"),
    [("firefox", "app"), ("webkit", "app"), ("webkit", "server"), ("chromium", "server")],
    indirect=["url"],
)
def test_a_backup_is_restored_and_what_is_changed_is_kept_and_given(browse, engine, url, tmp_path):
    backup = items.backup(items.game(), items.edition(), items.setting("pace", "young"))
    (tmp_path / "backup.json").write_text(json.dumps(backup))
    screen = browse(engine, url)
    unfold(screen)
    screen.click("Backup")
    screen.upload("Restore a backup", tmp_path / "backup.json")
    screen.wait_for_text("This backup will add:")
    screen.press("Enter")
    screen.wait_for_text("Restored:")
    screen.click("Close")
    screen.click("Logbook")
    screen.click("Remove Bo")
    screen.wait_for_text("Ada and Someone")
    screen.click("Close")
    screen.click("Workshop")
    screen.wait_for("() => document.querySelector('[data-place=name]:read-write')?.value")
    screen.evaluate("""() => {
      document.querySelector("[data-place=name]").select();
      document.querySelector("[data-place=name]").focus();
      document.execCommand("insertText", false, "Boots");
    }""")
    screen.wait_for("() => !Object.keys(localStorage).some((key) => key.includes('unsent'))")
    screen.evaluate("() => localStorage.clear()")
    screen.reload()
    screen.wait_for("() => /Boots/.test(document.querySelector('[data-place=name]')?.value)")

    # As on plain HTTP, where a browser has neither.
    screen.evaluate("""() => {
      delete Navigator.prototype.share;
      delete Navigator.prototype.clipboard;
    }""")
    screen.click("Give to a friend")
    screen.click("Send")
    screen.wait_for_text("Copied.")
    screen.click("Close")
    screen.click("Start page")
    screen.click("Open a gift")
    screen.find("Paste the gift's link")
    screen.paste()
    screen.press("Enter")
    screen.wait_for_text("Somebody has made this game for you!")
