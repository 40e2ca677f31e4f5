"""A drawing, a photo and a voice on a card, and a gift for a friend."""

import base64
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import items, making, pages
from tests.support.boards import DRAWING, move
from tests.support.pages import PHONE, button, catch_up, press_enter
from tests.support.processes import eventually
from tests.support.workshop import enter, name_field, press
from zathura_game.services.workshop.gifts import wrap

pytestmark = pytest.mark.still

DOG = {"id": "own-dog", "text": "Woof!", "count": 1, "steps": [move(2)], "drawing": DRAWING}
VOICE = {
    "kind": "voice",
    "format": 1,
    "card": "own-dog",
    "changed": 1,
    "edition": "",
    "data": "gICA" * 2000,
}


def tap(page, *names):
    for name in names:
        page.get_by_role("radio", name=name, exact=True).or_(button(page, name)).last.tap()


def saved_by(page, name):
    with page.expect_download() as started:
        button(page, name).last.click()
    return Path(started.value.path()).read_bytes()


def open_gift(page, contents):
    pages.unfold(page)
    press(page, "Open a gift")
    page.get_by_label("Choose the gift's file").set_input_files(items.as_file(contents))


def gift_of(edits=1, name="Dog planet"):
    return wrap(items.edition(edits={"a": edits}, name=name, contents={"cards": [DOG]}))


def test_by_touch_a_card_is_drawn_photographed_voiced_tried_given_played_and_printed(
    visit, server, app
):
    server.script([])
    app.script([])
    mia, sent = visit(server.url, permissions=["microphone", "camera"], **PHONE), []
    mia.on("request", lambda request: sent.append(request.post_data or ""))
    enter(mia)
    mia.evaluate(making.WATCH_DEVICES)
    mia.evaluate(making.WATCH_VOICES)
    name_field(mia).fill("Dog planet")
    tap(mia, "Cards", "New card", "Go ahead.", "Picture", "Draw it")
    sheet = mia.get_by_role("img", name="Your drawing")
    for stroke in (making.circle(0.5, 0.5, 0.35), making.circle(0.4, 0.4, 0.08), [(0.1, 0.1)]):
        making.touch(mia, sheet, stroke)
    tap(mia, "Undo", "Fill", "Brown")
    making.touch(mia, sheet, [(0.6, 0.6)])
    tap(mia, "Yellow")
    making.touch(mia, sheet, [(0.05, 0.9)])
    tap(mia, "Stamp")
    making.touch(mia, sheet, [(0.9, 0.2)])
    mia.get_by_role("dialog").get_by_role("button", name="Done").tap()

    tap(mia, "A photo", "Take a photo")
    eventually(lambda: mia.evaluate("() => document.querySelector('video')?.videoWidth"), 20)
    tap(mia, "Click!", "Use this photo")
    expect(mia.locator(".showcase img")).to_be_visible()
    tap(mia, "Voice")

    def speak():
        eventually(lambda: mia.locator(".recorder progress").evaluate("e => e.value > 1.2"), 20)

    making.touch(mia, button(mia, "Hold to record"), [(0.5, 0.5)], speak)
    expect(mia.get_by_text("This card has a voice.")).to_be_visible()
    assert mia.evaluate("() => tracks.map((each) => each.readyState)") == ["ended", "ended"]

    tap(mia, "Try this card")
    expect(mia.locator("#card img")).to_be_visible()
    expect(mia.locator("#house [data-guest] [href*=drawing]")).to_be_attached()
    [[seconds, peak]] = mia.evaluate("() => voices")
    assert (1.2 < seconds < 15, peak > 0.1) == (True, True)
    tap(mia, "Back to the Workshop", "Done", "Give to a friend")
    mia.get_by_role("dialog").get_by_label("Made by").fill("Mia")
    expect(mia.get_by_text("by Mia")).to_be_visible()
    assert b'"kind"' not in saved_by(mia, "Save as a file")
    mia.get_by_role("checkbox", name="With my photos and voices").check()
    expect(mia.get_by_label("The link to send")).to_be_hidden()
    gift = saved_by(mia, "Send")
    media = [json.loads(line) for line in gift.splitlines()[2:]]
    assert [each["kind"] for each in media] == ["photo", "voice"]
    assert not any(each["data"][600:640] in body for each in media for body in sent)

    bo = visit(app.url)
    bo.evaluate(making.WATCH_VOICES)
    open_gift(bo, gift)
    expect(bo.locator(".gift")).to_contain_text("Dog planet by Mia")
    press(bo, "Play it")
    expect(bo.locator("#box-title")).to_have_text("Dog planet, by Mia")
    press_enter(bo, 2)
    bo.keyboard.press("Enter")
    eventually(lambda: bo.evaluate("() => voices.length"), 30)
    expect(bo.locator("#card img")).to_be_visible()
    catch_up(bo)
    record = pages.download(bo)
    card = record.game.edition.cards[-1]
    assert f"card {card.id}" in record.game.moves[:3]
    assert [mark[0] for mark in card.drawing.split()] == list("LLFGS")
    assert ("-" in card.drawing, len(card.drawing) < 1000) == (True, True)
    bo.go_back()
    press(bo, "Workshop")
    expect(name_field(bo)).to_have_value("Dog planet")
    press(bo, "Print")
    expect(bo.locator(f'.paper-card[data-card="{card.id}"] :is(img, .comes-first)')).to_have_count(
        2
    )


@pytest.mark.both_hosts
def test_a_link_opens_on_its_lid_and_a_newer_gift_spares_the_friends_changes(host, page):
    page.goto(host.url + gift_of(name="<i>Dog</i>"))
    expect(page.locator(".gift b")).to_have_text("<i>Dog</i>")
    press(page, "Keep and change")
    expect(name_field(page)).to_have_value("<i>Dog</i>")
    name_field(page).fill("Cat planet")
    page.goto(host.url + gift_of(2))
    expect(page.get_by_text("Your own changes are kept too.")).to_be_visible()
    press(page, "Keep and change", "My editions")
    expect(page.locator(".drafts bdi")).to_have_text(["Dog planet", "Cat planet"])


def test_a_bad_gift_or_a_full_device_keeps_nothing_and_a_backup_has_the_rest(visit, page, server):
    huge = base64.b64encode(making.phones_photo()).decode()
    for spoiled in (
        {"data": "gICA" * 80_001},
        {"data": "<svg>"},
        {"card": "sofa-meteors"},
        {"kind": "photo", "data": huge},
        {"kind": "photo"},
    ):
        open_gift(page, f"{gift_of()}\n{json.dumps(VOICE | spoiled)}".encode())
        expect(page.get_by_text("This gift is cut short or damaged.")).to_be_visible()
        press(page, "Close")
    gift = f"{gift_of()}\n{json.dumps(VOICE)}".replace("\n", "\r\n").encode("utf-16")
    open_gift(page, gift)
    page.evaluate("""() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => {
        IDBObjectStore.prototype.put = put;
        throw new DOMException("", "QuotaExceededError");
      };
    }""")
    press(page, "Keep and change")
    expect(page.get_by_text("This device has no room left for it.")).to_be_visible()
    assert page.request.get(f"{server.url}api/shelf/editions").json()["editions"] == []
    press(page, "Keep and change")
    expect(name_field(page)).to_have_value("Dog planet")

    page.goto(server.url)
    pages.unfold(page)
    press(page, "Backup")
    backup = saved_by(page, "Back up all games")
    other, sent = visit(server.url), []
    other.on("request", lambda request: sent.append(request.post_data or ""))
    press(other, "Grown-ups")
    for file, what in ((gift, "That is a gift."), (backup, "That is a backup.")):
        other.get_by_label("Continue from a record").set_input_files(items.as_file(file))
        expect(other.get_by_text(what)).to_be_visible()
    press(other, "Backup")
    other.get_by_label("Restore a backup").set_input_files(items.as_file(backup))
    expect(other.get_by_text("1 photo or voice")).to_be_visible()
    press(other, "Restore")
    expect(other.get_by_text("Restored:")).to_be_visible()
    assert [each["data"] for each in json.loads(saved_by(other, "Back up all games"))["media"]] == [
        VOICE["data"]
    ]
    assert not any("gICAgICA" in body for body in sent)


def test_the_stock_pictures_are_searched_and_a_changed_card_comes_first_until_that_is_turned_off(
    page,
):
    enter(page)
    press(page, "Cards")
    page.locator(".deck .tile").first.click()
    first = page.get_by_role("checkbox", name="Comes first")
    press(page, "Copies in the deck: one more")
    expect(first).not_to_be_checked()
    press(page, "Pick a picture")
    page.get_by_label("Look for a picture").fill("HÁMSTER")
    expect(page.get_by_role("dialog").get_by_role("heading", level=3)).to_have_text(["Animals"])
    page.locator(".gallery .tile:visible").click()
    first.uncheck()
    page.get_by_label("Words on the card").fill("Squeak!")
    expect(first).not_to_be_checked()
    for _ in range(2):
        press(page, "Undo")
    expect(first).to_be_checked()


def test_a_refusal_and_a_plain_address_each_get_a_sentence(visit, app):
    for url, sentence in (
        (app.url, "The browser said no."),
        (app.url.replace("127.0.0.1", "phone.test"), "an address that begins https"),
    ):
        page = visit(url)
        page.evaluate("""() => {
          const refuse = () => Promise.reject(new DOMException("", "NotAllowedError"));
          if (isSecureContext) MediaDevices.prototype.getUserMedia = refuse;
        }""")
        press(page, "Grown-ups", "Record the cards", "Hold to record")
        expect(page.get_by_text(sentence)).to_be_visible()
