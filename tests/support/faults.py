"""What must hold on every screen: no text is clipped, covered, backwards or out of reach."""

from pathlib import Path

# Most of a test's work would be painting, which has no say in the layout. axe needs the colors.
UNPAINTED = """(gone = "none") => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`#world, .house-scene, .card-picture, .plate > svg { opacity: 0 }
    :root:not(.audited) :is(body, dialog), ::backdrop { opacity: 0 }
    :root:not(.audited) { background-image: none }
    ${gone} { display: none }`);
  document.adoptedStyleSheets = [sheet];
}"""

_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_FAULTS = _SCRIPT.partition("export default ")[2].rstrip(";\n")


def faults(screen, fits_one_screen=True):
    """Where a screen need not fit, as with large text, it is enough that a scroll reaches all."""
    return screen.evaluate(_FAULTS, fits_one_screen)
