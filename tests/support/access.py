"""The access checks: axe, sideways scrolling, and the size of targets."""

from tests.support.processes import ROOT

FAULTS = """async () => {
  const rules = { "target-size": { enabled: true } };
  // Every rule still runs, but axe is spared describing all that passed, and walking through the
  // thousands of shapes in drawings that are hidden from screen readers.
  const drawings = document.querySelectorAll("svg[aria-hidden]");
  for (const each of drawings) {
    Object.defineProperty(each, "childNodes", { value: [], configurable: true });
  }
  const { violations } = await axe.run({ rules, resultTypes: ["violations"], selectors: false });
  for (const each of drawings) delete each.childNodes;
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  for (const each of [document.documentElement, ...top.querySelectorAll(".dialog-body, #log")]) {
    if (each.scrollWidth > each.clientWidth) faults.push(`scrolls sideways: ${each.className}`);
  }
  for (const each of top.querySelectorAll("a, button, input, select, summary")) {
    const { width, height } = (each.closest("label") ?? each).getBoundingClientRect();
    if (width && Math.min(width, height) < 43.9) faults.push(`small: ${each.outerHTML}`);
  }
  return faults;
}"""


def audit(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    assert not (faults := page.evaluate(FAULTS)), "\n".join(faults)
