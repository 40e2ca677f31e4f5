"""Console only and Print, in every engine."""

import base64
from io import BytesIO

from pypdf import PdfReader
from selenium.webdriver.common.print_page_options import PrintOptions

from scripts.staging import choosing
from tests.support.tabletop import SHEETS

A4_CM = (21.0, 29.7)


def test_the_console_gives_a_card_and_the_pages_fit(browse, engine, server):
    screen = browse(engine, server.url)
    screen.evaluate(f"() => {{ {choosing(console={'edition': 'quick', 'used': []})} }}")
    screen.wait_for("() => document.querySelector('h1') && document.fonts.status === 'loaded'")
    screen.reload()
    screen.click("Console only")
    screen.click("Turn the key")
    screen.click("GO")
    screen.wait_for_text("Do what the card says.")
    screen.click("Print")
    screen.wait_for("() => document.querySelector('.paper-card .card-picture > svg')")
    screen.evaluate("() => document.querySelector('.sheets').classList.remove('measured')")
    found = screen.evaluate(SHEETS)
    assert found["clipped"] == []
    assert "long-cards" not in found["kinds"]
    if engine == "firefox":  # Chromium's PDF is tested with the stories, and WebKit makes none
        paper = PrintOptions()
        paper.page_width, paper.page_height = A4_CM
        pdf = base64.b64decode(screen.driver.print_page(paper))
        assert len(PdfReader(BytesIO(pdf)).pages) == len(found["kinds"])
