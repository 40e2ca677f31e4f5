"""Draw every card and every scene on sheets of PNG: python -m scripts.contact_sheet [FOLDER]"""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from playwright.sync_api import Page

from scripts.environment import ROOT
from scripts.house_sheet import draw_sheets
from scripts.staging import staged
from zathura_game.editions import BOXES, MISSIONS, edition_to_dict, load_edition
from zathura_game.rules.edition import Destination, Effect, Partner, Who

# The widths of a card's picture on a television and on a phone, and how many go on a sheet.
LARGE, SMALL = 280, 96
TO_A_SHEET = 20

_DRAW = """async ({ items, width }) => {
  const { art, html } = await import("./static/js/shared/dom.js");
  const { fetchKit } = await import("./static/js/cards/kit.js");
  const { cardPicture, cardVisitor } = await import("./static/js/cards/pictures.js");
  const colors = ["red", "blue", "green", "yellow", "purple", "pink"];
  await fetchKit(items.map((item) => item.id));
  const figures = items.map(async (item, n) => {
    const picture = item.art ? art(item.art)
      : item.visitor ? await cardVisitor(item.visitor)
      : cardPicture(item.id, item.steps ?? [item]);
    const figure = html("div", { class: `paint-${colors[n % colors.length]}` }, picture);
    figure.append(html("p", {}, item.text));
    figure.lastChild.style.cssText = `margin: 4px; color: black; font-size: ${7 + width / 40}px`;
    return figure;
  });
  const sheet = html("div", { id: "sheet" }, ...(await Promise.all(figures)));
  sheet.style.cssText = `--card-picture: ${width}px; display: grid; gap: 10px; padding: 10px;
    grid-template-columns: repeat(auto-fill, ${width}px); background: #fdf6e0`;
  document.getElementById("screen").replaceChildren(sheet);
}"""
_PIECES = "all => all.map(piece => piece.id.slice('art-'.length))"

Item = dict[str, object]


def built_in_cards() -> list[Item]:
    editions = [edition_to_dict(load_edition(key)) for key in (*BOXES, *MISSIONS)]
    cards = {card["id"]: dict(card) for edition in editions for card in edition["cards"]}
    return list(cards.values())


def cards_of_ones_own() -> Iterator[Item]:
    arguments: dict[Effect, list[Item]] = {
        Effect.MOVE: [{"spaces": 12}, {"spaces": -1}],
        Effect.JUMP: [{"to": to} for to in [*Destination, 42]],
        Effect.LOSE_TURN: [{"who": who} for who in Who],
        Effect.TRADE: [{"with": partner} for partner in Partner],
    }
    for effect in Effect:
        for more in arguments.get(effect, [{}]):
            yield {"effect": effect, "text": " ".join(map(str, [effect, *more.values()])), **more}
    steps = [{"effect": Effect.NAVIGATE}, {"effect": Effect.MOVE, "spaces": 5}] * 3
    for count in (2, 6):
        yield {"steps": steps[:count], "text": f"{count} steps"}


def draw(page: Page, path: Path, items: Sequence[Item], width: int) -> None:
    page.evaluate(_DRAW, {"items": items, "width": width})
    page.locator("#sheet").screenshot(path=path)
    print(path)


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    cards, effects = built_in_cards(), list(cards_of_ones_own())
    with staged() as (browser, address):
        page = browser.new_page(viewport={"width": 5 * (LARGE + 10) + 40, "height": 900})
        page.goto(address, wait_until="networkidle")
        for sheet, first in enumerate(range(0, len(cards), TO_A_SHEET), 1):
            draw(page, folder / f"cards-{sheet}.png", cards[first : first + TO_A_SHEET], LARGE)
        draw(page, folder / "effects.png", effects, LARGE)
        draw(page, folder / "phone.png", cards + effects, SMALL)
        visitors: list[Item] = [{"visitor": card["id"], "text": card["id"]} for card in cards]
        draw(page, folder / "visitors.png", visitors, SMALL)
        pieces = page.locator("defs > [id^=art-]").evaluate_all(_PIECES)
        draw(page, folder / "toy.png", [{"art": name, "text": name} for name in pieces], SMALL)
        page.close()
        print(*draw_sheets(browser, address, folder), sep="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "build" / "contact-sheet")
