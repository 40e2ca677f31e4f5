import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.pages import HOUSE_RULES, button, catch_up, press_enter, story
from tests.support.scripts import BO_WINS, EVERY_STEP, NAMES, WITH_STEPS, ZORGONS_WIN
from tests.support.site import Site
from zathura_game import Game, load_edition
from zathura_game.editions import edition_from_dict
from zathura_game.rules.state import Ask
from zathura_game.words import Storyteller

ASKS_OF_STEPS = {Ask.CHOOSE, Ask.SHIP, Ask.STEAL, Ask.TAKE}


def check_story(page):
    """The log tells the downloaded record's story, each sentence once."""
    record = pages.download(page)
    teller = Storyteller(record.game.edition, record.names)
    assert story(page) == [teller.opening(), *map(teller.tell, record.events())]
    pages.check_board(page, record.game.summary())
    return record


def test_play_now_with_enter_alone_across_a_reload_and_a_killed_server(visit, own_server):
    page = visit(own_server.url)
    button(page, "Play now").click()
    press_enter(page, 9)
    told, question = story(page), page.locator("#prompt").inner_text()

    page.reload()
    catch_up(page)
    assert (story(page), page.locator("#prompt").inner_text()) == (told, question)

    own_server.kill()
    expect(page.get_by_role("alert")).to_contain_text("reconnect")
    expect(page.locator("#console button:enabled:visible")).to_have_count(0)
    own_server.start()
    catch_up(page)
    assert (story(page), page.locator("#prompt").inner_text()) == (told, question)

    press_enter(page, 1000)
    record = check_story(page)
    assert record.game.winner is not None
    assert [player.bot for player in record.players] == [None, "friendly", "friendly"]

    button(page, "Play again").click()
    expect(page.get_by_role("log")).to_contain_text("Gizmo goes first")


def pass_and_play(page, house_rules):
    button(page, "Pass and play").click()
    button(page, "Add a player").click()
    for seat, name in enumerate(NAMES):
        row = page.get_by_role("group", name=f"Player {seat + 1}")
        row.get_by_label("Name").fill(name)
    page.get_by_role("radio", name="Quick").check()
    page.get_by_text("House rules").click()
    for rule in house_rules:
        page.get_by_role("checkbox", name=HOUSE_RULES[rule]).check()
    button(page, "Start").click()
    return Game(load_edition("quick"), len(NAMES), house_rules)


@pytest.fixture
def hands(visit, host):
    """The page takes a press in the same way on both hosts, so each tries one way."""
    if isinstance(host, Site):
        return visit(host.url, **pages.PHONE), pages.by_touch
    return visit(host.url), pages.by_keyboard


def test_every_question_and_house_rule_up_to_a_win(host, hands):
    page, press = hands
    host.script(BO_WINS)
    asked = set()

    def check_whose(prompt):
        asked.add(prompt["kind"])
        expect(page.locator("#actor")).to_have_text(NAMES[prompt["actor"]])
        expect(page.locator("#call")).to_be_visible(visible=prompt["out_of_turn"])
        if prompt["out_of_turn"]:
            expect(page.locator("#call b")).to_have_text(f"{NAMES[prompt['actor']]}!")

    pages.act_out(page, pass_and_play(page, list(HOUSE_RULES)), NAMES, BO_WINS, press, check_whose)
    catch_up(page)
    assert asked == set(Ask) - {Ask.TOKEN} - ASKS_OF_STEPS
    expect(page.get_by_role("heading", name="Bo wins!")).to_be_focused()
    expect(page.get_by_role("img", name="The house: 4 of 4 pieces")).to_be_visible()
    assert check_story(page).game.moves == BO_WINS


def test_every_question_of_a_card_with_steps(host, hands):
    page, press = hands
    host.script(EVERY_STEP)
    pages.open_record(page, WITH_STEPS, players=NAMES)
    asked = set()

    def check_pictures(prompt):
        asked.add(prompt["kind"])
        if prompt["kind"] == "choose":
            signs = "all => all.map(badge => [badge.dataset.sign, badge.dataset.who ?? 'you'])"
            assert page.locator("#tray .effect-badge").evaluate_all(signs) == [
                ["damage", "you"],
                ["ahead", "pick"],
                ["back", "everyone"],
                ["none", "you"],
            ]

    game = Game(edition_from_dict(WITH_STEPS), len(NAMES))
    pages.act_out(page, game, NAMES, EVERY_STEP, press, check_pictures)
    catch_up(page)
    assert asked >= ASKS_OF_STEPS
    assert check_story(page).game == game


def test_an_offer_of_help_and_then_the_zorgons_win(host, hands):
    page, press = hands
    host.script(ZORGONS_WIN)
    pages.act_out(page, pass_and_play(page, []), NAMES, ZORGONS_WIN, press)
    catch_up(page)
    expect(page.get_by_role("heading", name="The Zorgons win!")).to_be_visible()
    expect(page.get_by_role("img", name="The house: 0 of 4 pieces")).to_be_visible()
    assert any("from 7 to 3" in line and "from 3 to 7" in line for line in story(page))
