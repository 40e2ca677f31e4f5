import pytest
from playwright.sync_api import expect

from tests.support.access import audit
from tests.support.pages import button, join
from tests.support.processes import Server

pytestmark = pytest.mark.still


def test_the_host_is_asked_once_and_the_guest_never(visit, tmp_path):
    with Server(tmp_path, passphrase="purple pancakes") as server:
        host = visit(server.url)
        dialog = host.get_by_role("dialog", name="Passphrase")
        button(host, "Play with friends").click()
        button(dialog, "Close").click()
        expect(host.locator("#notice")).to_contain_text("needs the passphrase")

        button(host, "Play with friends").click()
        dialog.get_by_role("textbox").fill("green pancakes")
        button(dialog, "OK").click()
        expect(dialog).to_contain_text("That is not the passphrase")
        audit(host)
        dialog.get_by_role("textbox").fill("Purple pancakes")
        host.keyboard.press("Enter")
        guest = visit(host.get_by_role("link", name="Invite link").get_attribute("href"))
        join(guest, "Bo")
        expect(host.get_by_text("Bo", exact=True).first).to_be_visible()

        host.goto(server.url)
        button(host, "Play with friends").click()
        expect(host.get_by_role("link", name="Invite link")).to_be_visible()
        kept = host.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")
        assert "pancakes" not in kept
        assert "zathura_pass" not in kept
