// All that is wrong with the screen on show. faults.py runs it, in any engine.

export default (fitsOneScreen) => {
  const faults = new Set();
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const note = (fault, each, words = each.textContent.trim()) =>
    faults.add(
      `${fault}: ${each.closest("[id]")?.id ?? ""} ${each.localName} ${words.slice(0, 40)}`,
    );
  const isSeen = (each) => each.checkVisibility({ visibilityProperty: true });
  const within = (box, room) =>
    box.left >= room.left - 1 &&
    box.right <= room.right + 1 &&
    box.top >= room.top - 1 &&
    box.bottom <= room.bottom + 1;
  const inside = (each, scrolled) => {
    const { x, y } = each.getBoundingClientRect();
    const [left, top] = [x + each.clientLeft, y + each.clientTop - (scrolled ? each.scrollTop : 0)];
    const height = scrolled ? each.scrollHeight : each.clientHeight;
    return { left, top, right: left + each.clientWidth, bottom: top + height };
  };
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const page = { ...screen, top: -scrollY, bottom: Infinity };
  const range = new Range();
  const boxesOf = (node, from = 0, to = node.length) => {
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0.5);
  };

  // What a player must see without scrolling.
  const now = "#prompt, #tray, #card, #crew, #caption, #bubble b, #ending h2, header, #transport";
  const elsewhere = "svg, option, textarea, .unseen, #log, .sheets, .house-scene, .card-picture";
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  nextText: for (let node; (node = texts.nextNode()); ) {
    const holder = node.parentElement;
    if (!node.data.trim() || holder.closest(elsewhere) || !isSeen(holder)) continue;
    const half = parseFloat(getComputedStyle(holder).fontSize) * 0.4;
    // A line's box is taller than its letters.
    let lines = boxesOf(node).map(({ left, right, top, bottom }) => ({
      left,
      right,
      top: (top + bottom) / 2 - half,
      bottom: (top + bottom) / 2 + half,
    }));
    const isNeeded = fitsOneScreen && holder.closest(now);
    for (let each = holder; each !== document.body; each = each.parentElement) {
      const { overflowY, contain, clipPath, opacity } = getComputedStyle(each);
      if (clipPath === "inset(50%)") continue nextText;
      if (opacity === "0" && holder.closest("#dials")) continue nextText;
      const scrolls = /auto|scroll/.test(overflowY);
      const holds =
        overflowY !== "visible" ||
        /paint|strict/.test(contain) ||
        each.matches(
          "button:not(#dials *, .suggested, .tile, #piles *), #crew li:not(:has(em)), #caption, .card",
        );
      if (holds && !lines.every((line) => within(line, inside(each, scrolls && !isNeeded)))) {
        note("clipped", holder, node.data);
      }
      if (scrolls) {
        const room = inside(each, false);
        lines = lines.filter((line) => within(line, { ...room, bottom: room.bottom - 3 }));
      }
    }
    if (!lines.every((line) => within(line, isNeeded ? screen : page))) {
      note("out of reach", holder, node.data);
    }
    for (const line of lines.filter((each) => within(each, screen))) {
      for (const x of [line.left + 2, (line.left + line.right) / 2, line.right - 2]) {
        const hit = document.elementFromPoint(x, (line.top + line.bottom) / 2);
        if (
          !hit ||
          hit.contains(holder) ||
          holder.contains(hit) ||
          hit.matches("[type=file], .pick input")
        )
          continue;
        // A scroll brings it out from under a bar that stays put.
        if (hit.closest(".form-end, .workshop-end, .workshop-top, .showcase")) continue;
        note(`covered by ${hit.closest("[id]")?.id ?? ""} ${hit.localName}`, holder, node.data);
      }
    }
    for (const { index, 0: digits } of node.data.matchAll(/\d+( \d+)+/g)) {
      const [first, last] = [index, index + digits.length - 1].map(
        (at) => boxesOf(node, at, at + 1)[0],
      );
      if (first && last && first.top === last.top && first.left > last.left)
        note("backwards", holder);
    }
  }

  for (const each of [document.documentElement, ...top.querySelectorAll(".dialog-body, #log")]) {
    if (each.scrollWidth > each.clientWidth + 1) note("scrolls sideways", each, "");
  }
  for (const each of [...top.querySelectorAll("a, button, input, select, summary")].filter(
    isSeen,
  )) {
    const { left, right, width, height } = (each.closest("label") ?? each).getBoundingClientRect();
    if (left < -1 || right > innerWidth + 1) note("off the side", each);
    if (width && Math.min(width, height) < 43.5) note("too small to press", each);
  }
  const steps = "#play-now, #console button:enabled, #play-again, header a, header button";
  for (const each of [...top.querySelectorAll(top === document.body ? steps : "[type=submit]")]) {
    const box = each.getBoundingClientRect();
    if (!isSeen(each) || (!fitsOneScreen && !within(box, screen))) continue;
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!within(box, screen)) note("the next step is off the screen", each);
    else if (!each.contains(hit)) note("the next step is covered", each);
  }

  // Marks, labels and arrows, which must point the right way in every language.
  for (const bar of top.querySelectorAll(".bar")) {
    const [whole, seen] = [bar, bar.firstChild].map((each) => each.getBoundingClientRect());
    const fromLeft = parseFloat(getComputedStyle(bar, "::after").left) / whole.width;
    const fair = parseFloat(bar.style.getPropertyValue("--fair")) / 100;
    const startsLeft = getComputedStyle(bar).direction === "ltr";
    if (Math.abs(startsLeft ? seen.left - whole.left : whole.right - seen.right) > 1)
      note("a bar starts at the wrong end", bar);
    if (Math.abs((startsLeft ? fromLeft : 1 - fromLeft) - fair) > 5 / whole.width)
      note("a mark is measured from the wrong end", bar);
  }
  for (const label of top.querySelectorAll(".chart .side")) {
    const [chart, box] = [label.ownerSVGElement, label.getBoundingClientRect()];
    const plot = chart.querySelector(".level").getBoundingClientRect();
    if (box.right > plot.left + 1 || box.left < chart.getBoundingClientRect().left - 1)
      note("a label is out of its margin", label);
  }
  const [back, on, slider] = ["step-back", "step-on", "scrub"].map((id) =>
    document.getElementById(id),
  );
  if (top === document.body && slider && isSeen(slider)) {
    const runsRight = getComputedStyle(slider).direction === "ltr";
    const pointsRight = getComputedStyle(on.firstChild).scale === "none";
    if (new Set([runsRight, pointsRight, back.offsetLeft < on.offsetLeft]).size > 1)
      note("an arrow points against the slider", on);
  }

  // Before Safari 17.4 this does nothing to a block, which a linter cannot tell from a grid.
  for (const each of top.querySelectorAll(
    ":not(svg, svg *, #log *, .sheets *, input, select, option)",
  )) {
    const { display, alignContent } = getComputedStyle(each);
    if (/block|item/.test(display) && alignContent !== "normal") note("aligns a block", each);
  }
  return [...faults];
};
