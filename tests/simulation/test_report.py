from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from types import SimpleNamespace

import pytest
from playwright.sync_api import sync_playwright

from scripts.programs import find_chromium
from scripts.staging import CHROMIUM_FLAGS
from tests.support.boards import cards, choose, edition_data, move, step
from tests.support.processes import run
from zathura_game.editions import edition_from_dict, load_edition
from zathura_game.rules.house_rules import HouseRule
from zathura_game.simulation.changes import Change, changes_between, labels_of
from zathura_game.simulation.plan import make_plan, play_batch
from zathura_game.simulation.running import play_runs
from zathura_game.simulation.study import Study, compare, runs_of
from zathura_game.simulation.topics import HARMS, RULES

ODD_NAME = "<b>$x_$ [red] 宇宙 & {{ 1 }}"
TOO_WIDE = """[...document.querySelectorAll("html, section, th, td")]
  .filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.innerText)"""


@pytest.fixture
def mine(tmp_path):
    path = tmp_path / "mine.toml"
    assert run("new", path, "--from", "quick").returncode == 0
    return path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def seen_in_a_browser(path):
    """In a thread of its own, since the browser tests may have Playwright running in this one."""

    def look():
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(
                executable_path=find_chromium(), args=CHROMIUM_FLAGS
            )
            page, requests = browser.new_page(viewport={"width": 360, "height": 700}), []
            page.on("request", lambda request: requests.append(request.url))
            page.goto(path.as_uri())
            page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
            return SimpleNamespace(
                too_wide=page.evaluate(TOO_WIDE),
                changes=page.locator("#changes tbody th").all_text_contents(),
                requests=[url for url in requests if not url.startswith("data:")],
                drawn=page.evaluate("[...document.images].map((image) => image.naturalWidth > 0)"),
                text=page.locator("body").inner_text(),
                differences=page.locator("#differences tbody th").all_text_contents(),
            )

    with ThreadPoolExecutor() as thread:
        return thread.submit(look).result()


@pytest.mark.slow
def test_a_designer_sees_on_a_phone_what_a_kinder_die_does(mine, tmp_path):
    edit(mine, 'safe_chance = "1/3"', 'safe_chance = "2/3"')
    edit(mine, 'name = "mine"', f'name = "{ODD_NAME}"')
    report = tmp_path / "report.html"
    options = ["--games", 300, "--seed", 1, "--against", "quick", "--report", report]
    done = run("simulate", "--edition", mine, *options)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"{ODD_NAME}: 300 games" in done.stdout

    page = seen_in_a_browser(report)
    assert (page.requests, page.drawn) == ([report.as_uri()], [True] * 7)
    assert (page.too_wide, page.changes) == ([], ["safe_chance"])
    assert ODD_NAME in page.text
    assert "SAFE 67%" in page.text
    assert {"2 players: Zorgons win", "Pieces lost to navigating on red"} < set(page.differences)
    assert "L2 A token is taken" not in page.differences


def test_one_edition_with_other_luck_gives_other_figures_but_none_is_called_real():
    studies = [Study(make_plan(load_edition("quick"), 4, 150, "random", (), s)) for s in (1, 2)]
    play_runs(runs_of(studies), jobs=1)
    differences = compare(*studies)
    assert sum(each.ours.value != each.theirs.value for each in differences) > 30
    assert [each.title for each in differences if each.real] == []


def test_every_changed_value_is_listed_however_little_it_matters():
    ours, theirs = edition_data({3: "red"}, name="Mine"), edition_data()
    ours["cards"][1] |= {"spaces": 4}
    ours["cards"][0] |= {"id": "calm"}
    assert changes_between(*map(edition_from_dict, (ours, theirs))) == [
        Change("space 3", "red", "white"),
        Change("card calm", "effect none, count 20", "none"),
        Change("card ahead-3, spaces", "4", "3"),
        Change("card quiet", "none", "effect none, count 20"),
    ]


def test_two_editions_with_one_name_are_told_apart(mine, tmp_path):
    other = tmp_path / "other.toml"
    other.write_bytes(mine.read_bytes())
    edit(other, "spaces = 2", "spaces = 9")
    printed = run("simulate", "--edition", mine, "--against", other, "--games", 2).stdout
    assert "mine (mine.toml) against mine (other.toml)" in printed
    assert "spaces: 2 against 9" in printed
    labels = labels_of([load_edition(mine)] * 2, ["old/mine.toml", "new/mine.toml"])
    assert labels == ["mine (--edition)", "mine (--against)"]


@pytest.mark.slow
def test_a_seed_gives_the_same_page_for_any_jobs_and_the_same_figures_as_without_it(tmp_path):
    command = ["simulate", "--games", 120, "--bots", "friendly,random", "--seed", 2, "--json"]
    printed = [
        run(*command, "--jobs", n, "--report", tmp_path / f"{n}.html").stdout for n in (1, 2)
    ]
    assert printed == [run(*command).stdout] * 2
    assert (tmp_path / "1.html").read_bytes() == (tmp_path / "2.html").read_bytes()


@pytest.mark.slow
def test_an_endless_edition_gets_a_report_that_says_so(mine, tmp_path):
    head = mine.read_text(encoding="utf-8").partition("[[cards]]")[0]
    mine.write_text(head + '[[cards]]\nid="h"\ntext="Home."\neffect="jump"\nto="earth"')
    done = run("simulate", "--edition", mine, "--games", 1, "--report", tmp_path / "r.html")
    assert done.returncode == 0
    assert "3 of 3 games were stopped as unfinished" in (tmp_path / "r.html").read_text(
        encoding="utf-8"
    )


def test_every_rule_in_the_report_can_come_up():
    spaces = {2: "red z", 3: "blue z", 4: "white star", 5: "red tsouris", 6: "blue z", 7: "red z"}
    data = edition_data(
        spaces, spinner=[1, 2, 3], robot_start=8, tokens={"fire": 2, "reprogram": 2}
    )
    data |= cards(
        k=[choose([step("steal")], [step("repair")])], naps=[step("lose_turn", who="pick")] * 2
    )
    data["cards"] = [card | {"count": 1} for card in data["cards"]]
    data["cards"].append({"id": "in", "text": "In.", "effect": "jump", "to": "tsouris"})
    plan = make_plan(edition_from_dict(data), 2, 200, "random", HouseRule, seed=1)
    tally = play_batch(replace(plan, detailed=True), 0, 200).tally
    assert {topic for topic, _ in tally.topics} == {*HARMS, *RULES}


def test_the_house_over_time_counts_the_pieces_that_come_back():
    steps = [step("damage"), step("damage"), step("repair"), move(9, "everyone")]
    data = edition_data(format=2, spinner=[1], cards=[{"id": "k", "text": "K", "steps": steps}])
    study = Study(make_plan(edition_from_dict(data), 2, 5, "random", (), seed=1))
    play_runs([study.main], jobs=1)
    assert study.house_by_round(1)[1] == [0, 0, 0, 0, 0, 0, 1, 0, 0]
