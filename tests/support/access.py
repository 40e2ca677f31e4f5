"""The access checks: axe, and those of the sweep."""

from tests.support.faults import faults
from tests.support.processes import ROOT

_AXE = """async () => {
  const rules = { "target-size": { enabled: true } };
  // Every rule still runs, but axe is spared describing all that passed, and walking through the
  // thousands of shapes in drawings that are hidden from screen readers.
  const drawings = document.querySelectorAll("svg[aria-hidden]");
  for (const each of drawings) {
    Object.defineProperty(each, "childNodes", { value: [], configurable: true });
  }
  document.documentElement.classList.add("audited");
  const { violations } = await axe.run({ rules, resultTypes: ["violations"], selectors: false });
  document.documentElement.classList.remove("audited");
  for (const each of drawings) delete each.childNodes;
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    return page.evaluate(_AXE)


def audit(page):
    found = violations(page) + faults(page, fits_one_screen=False)
    assert not found, "\n".join(found)
