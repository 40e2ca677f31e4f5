import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button, catch_up, press_enter, story

pytestmark = pytest.mark.still

# Where the first three words begin on the screen.
LEFT_OF_WORDS = r"""(line) => [...line.textContent.matchAll(/\S+/g)].slice(0, 3).map((word) => {
  const range = new Range();
  range.setStart(line.firstChild, word.index);
  range.setEnd(line.firstChild, word.index + word[0].length);
  return range.getBoundingClientRect().left;
})"""


@pytest.mark.both_hosts
def test_a_closed_tab_is_continued_or_abandoned_from_the_start_page(host, page):
    button(page, "Play now").click()
    press_enter(page, 3)
    told, tab = story(page), page.context.new_page()
    page.close()

    tab.goto(host.url)
    tab.get_by_role("link", name="Continue").click()
    catch_up(tab)
    assert story(tab) == told

    tab.goto(host.url)
    button(tab, "Abandon").click()
    expect(button(tab, "Undo")).to_be_visible()
    button(tab, "Play now").click()
    catch_up(tab)
    tab.goto(host.url)
    expect(tab.get_by_role("link", name="Continue")).to_have_count(1)


@pytest.mark.both_hosts
def test_pass_and_play_explains_a_mistake_and_remembers_its_set_up(host, page):
    button(page, "Pass and play").click()
    first, second = player(page, 1), player(page, 2)
    first.get_by_label("Name").fill("x" * 21)
    button(page, "Add a bot").click()
    second.get_by_role("button", name="Remove").click()
    page.get_by_text("House rules").click()
    page.get_by_role("checkbox", name="You may say no to help").check()
    button(page, "Start").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Keep to 20 characters")
    expect(page.get_by_role("dialog").get_by_role("alert")).not_to_contain_text("entry")
    expect(first.get_by_label("Name")).to_be_focused()
    first.get_by_label("Name").fill("Zoë")
    second.get_by_role("radio").check()
    button(page, "Start").click()
    catch_up(page)
    record = pages.download(page)
    assert [(p.name, p.color) for p in record.players] == [("Gizmo", "green"), ("Zoë", "red")]
    assert record.game.house_rules == ["may_decline_help"]

    page.goto(host.url)
    button(page, "Pass and play").click()
    expect(first).to_contain_text("Zoë")
    expect(second.get_by_role("radio")).to_be_checked()
    expect(page.get_by_role("checkbox", name="You may say no to help")).to_be_checked()


@pytest.mark.both_hosts
def test_a_record_is_continued_and_its_texts_stay_text(page):
    pages.open_record(page, edition_data(), ["orb open"])
    expect(page.get_by_role("alert")).to_contain_text("move 1")

    markup = "<img src=x><i>hi</i>"
    edition = edition_data(cards=[{"id": "a", "text": markup, "effect": "none"}])
    pages.open_record(page, edition, ["spin 3", "card a"], players=[markup, "Bo"])
    catch_up(page)
    expect(page.locator("#card")).to_have_text(f"{markup}'s card{markup}")
    expect(page.locator("img, i")).to_have_count(0)


def player(page, number):
    return page.get_by_role("group", name=f"Player {number}")


def test_set_up_adds_people_keeps_who_starts_and_survives_escape(page):
    button(page, "Pass and play").click()
    for _ in range(2):
        button(page, "Add a player").click()
    for number, name in enumerate(["Ada", "Bo", "Cy", "Di"], 1):
        player(page, number).get_by_label("Name").fill(name)
    player(page, 3).get_by_role("radio").check()
    remove = pages.tap_at(page, player(page, 1).get_by_role("button", name="Remove"))
    remove()
    remove()
    page.keyboard.press("Escape")
    button(page, "Pass and play").click()
    expect(player(page, 2).get_by_role("radio")).to_be_checked()
    player(page, 2).get_by_role("button", name="Remove").click()
    expect(page.get_by_text("Bo starts now.")).to_be_visible()
    button(page, "Start").click()
    catch_up(page)
    assert [(p.name, p.bot) for p in pages.download(page).players] == [("Bo", None), ("Di", None)]


@pytest.mark.both_hosts
def test_a_game_stays_on_the_list_until_its_ending_has_been_seen(host, page):
    host.script(["spin 1", "card damage"])
    pages.set_settings(page, pace="young")
    pages.open_record(page, edition_data(house_pieces=1), ["spin 1"])
    button(page, "Turn the key").click()
    button(page, "GO").click()
    expect(button(page, "Go on")).to_be_visible()
    page.goto(host.url)
    page.get_by_role("link", name="Continue").click()
    button(page, "Go on").click()
    catch_up(page)
    expect(page.get_by_role("heading", name="The Zorgons win!")).to_be_visible()
    button(page, "Play again").click()
    expect(page.get_by_role("log")).to_contain_text("Bo goes first")
    page.goto(host.url)
    expect(page.get_by_role("link", name="Continue")).to_have_count(1)


@pytest.mark.both_hosts
def test_back_and_forward_move_between_the_screens(page):
    button(page, "Play now").click()
    press_enter(page, 1)
    page.go_back()
    expect(page.get_by_role("link", name="Continue")).to_be_visible()
    page.go_forward()
    expect(button(page, "Turn the key")).to_be_focused()


def test_a_name_that_runs_right_to_left_leaves_the_words_round_it_in_order(page):
    pages.open_record(page, edition_data(), players=["مريم", "علي", "Cy"])
    catch_up(page)
    page.go_back()
    lefts = page.locator(".games .who b").first.evaluate(LEFT_OF_WORDS)
    assert lefts == sorted(lefts)


def test_continue_is_in_view_on_a_small_laptop(visit, server):
    page = visit(server.url, viewport={"width": 1366, "height": 650})
    button(page, "Play now").click()
    catch_up(page)
    page.goto(server.url)
    for control in (page.get_by_role("link", name="Continue"), button(page, "Play now")):
        expect(control).to_be_in_viewport(ratio=1)
