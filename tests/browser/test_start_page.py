from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button, catch_up, press_enter, story


def test_a_closed_tab_is_continued_or_abandoned_from_the_start_page(server, page):
    button(page, "Play now").click()
    press_enter(page, 3)
    told, tab = story(page), page.context.new_page()
    page.close()

    tab.goto(server.url)
    tab.get_by_role("link", name="Continue").click()
    catch_up(tab)
    assert story(tab) == told

    tab.goto(server.url)
    button(tab, "Abandon").click()
    expect(button(tab, "Undo")).to_be_visible()
    with tab.expect_response("**/api/tables") as listing:
        tab.reload()
    assert listing.value.json() == {"tables": []}


def test_pass_and_play_explains_a_mistake_and_remembers_its_set_up(server, page):
    button(page, "Pass and play").click()
    first, second = (page.get_by_role("group", name=f"Player {n}") for n in (1, 2))
    first.get_by_label("Name").fill("x" * 21)
    first.get_by_role("combobox", name="Ship").select_option("Blue")
    second.get_by_label("Played by").select_option("Bot")
    page.get_by_role("checkbox", name="You may say no to help").check()
    button(page, "Start").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Keep to 20 characters")
    first.get_by_label("Name").fill("Zoë")
    page.get_by_label("Who starts").select_option("Gizmo")
    button(page, "Start").click()
    catch_up(page)
    record = pages.download(page)
    assert [(p.name, p.color) for p in record.players] == [("Gizmo", "red"), ("Zoë", "blue")]
    assert record.game.house_rules == ["may_decline_help"]

    page.goto(server.url)
    button(page, "Pass and play").click()
    expect(first.get_by_label("Name")).to_have_value("Zoë")
    expect(page.get_by_label("Who starts")).to_have_value("Gizmo")
    expect(page.get_by_role("checkbox", name="You may say no to help")).to_be_checked()


def test_a_record_is_continued_and_its_texts_stay_text(page):
    pages.open_record(page, edition_data(), ["orb open"])
    expect(page.get_by_role("alert")).to_contain_text("move 1")

    markup = "<img src=x><i>hi</i>"
    edition = edition_data(cards=[{"id": "a", "text": markup, "effect": "none"}])
    pages.open_record(page, edition, ["spin 3", "card a"], players=[markup, "Bo"])
    catch_up(page)
    expect(page.locator("#card")).to_have_text(f"{markup}'s card{markup}")
    expect(page.locator("img, i")).to_have_count(0)


def test_how_to_play_is_one_click_from_the_start_and_from_a_game(page):
    button(page, "How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("our ruling")
    button(page, "Close").click()
    pages.open_record(page, edition_data(), house_rules=["no_order_at_orb"])
    catch_up(page)
    button(page, "How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("House rule: If you spin the planet")


def test_a_wrong_address_says_so(server, page):
    page.goto(f"{server.url}games/nothing")
    expect(page.get_by_role("alert")).to_have_text("There is no game at this address.")
