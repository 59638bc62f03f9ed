// What is wrong with the screen, or with the panel on top of it, as a list of sentences.
async () => {
  await document.fonts.ready;
  const SLACK = 1.5;
  const FINGER = 44;
  const SMALLEST_TILE = { ".piece": 20, ".set": 14 };
  const BOXES = ".plate, .line, .side, .slip, .place, .prompt, .counter, .nameplate, .bubble, .step, .panel, #notice";
  const MESSAGES = ".prompt, .reason > *, .slip, .bubble, #notice";
  const ON_THE_TABLE = ".tag, .note, .facts, .teams, .counter, .nameplate, .clock, .spot .tile, .set, .rack, .more-sets";
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const faults = [];

  const boxOf = (node) => node.getBoundingClientRect();
  const common = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    return { left, top, right, bottom, width: right - left, height: bottom - top };
  };
  // These are for a screen reader alone.
  const unseen = (node) =>
    node !== null && (getComputedStyle(node).clipPath === "inset(50%)" || unseen(node.parentElement));
  const shown = (selector) =>
    [...top.querySelectorAll(selector)].filter(
      (node) =>
        boxOf(node).width > 1 && getComputedStyle(node).visibility === "visible" && !unseen(node),
    );
  const said = (node) => {
    const words = node.matches(".set, .rack, .tile") ? "" : node.innerText?.trim();
    const name = words || node.dataset.key || node.dataset.tile || node.getAttribute("class") || node.localName;
    return `"${name.replace(/\s+/g, " ")}"`;
  };

  // The page, less a notch, the home bar and the keyboard.
  const probe = document.body.appendChild(document.createElement("div"));
  const insets = ["top", "right", "bottom", "left"].map((side) => `env(safe-area-inset-${side})`);
  probe.style.cssText = `position: fixed; inset: ${insets.join(" ")}`;
  const { offsetTop, height: visible } = visualViewport;
  const page = common(boxOf(probe), { left: 0, right: innerWidth, top: offsetTop, bottom: offsetTop + visible });
  probe.remove();

  const clippers = (node) => {
    const found = [];
    for (let up = node.parentElement; up && up !== document.body; up = up.parentElement) {
      const style = getComputedStyle(up);
      if (style.overflowY !== "visible" && style.display !== "contents") found.push(up);
    }
    return found;
  };
  const scrolls = (node) => /auto|scroll/.test(getComputedStyle(node).overflowY);
  const inSight = (node) => clippers(node).map(boxOf).reduce(common, boxOf(node));
  const isCut = (box, frame) => {
    const { width, height } = common(box, frame);
    return width < box.width - SLACK || height < box.height - 2 * SLACK;
  };

  function overflowingText() {
    const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const [text, range] = [walker.currentNode, document.createRange()];
      const parent = text.parentElement;
      // A player's own words are cut short on purpose.
      if (parent.closest(".tile, bdi") || !text.data.trim()) continue;
      const frame = parent.closest(BOXES) ?? document.body;
      const box = boxOf(frame);
      if (Math.min(box.width, boxOf(parent).width) <= 1 || unseen(parent)) continue;
      // An invitation's link is to be sent, not read, and only its start is shown.
      if (parent.matches(".inviting .link")) continue;
      const half = 0.4 * Number.parseFloat(getComputedStyle(parent).fontSize);
      range.selectNodeContents(text);
      for (const { left, right, y, height } of range.getClientRects()) {
        const middle = y + height / 2;
        const wide = left < Math.max(0, box.left + 1) || right > Math.min(innerWidth, box.right - 1);
        const tall = middle - half < box.top || middle + half > box.bottom;
        if (wide || (tall && !frame.matches(".panel, body"))) faults.push(`"${text.data}" overflows`);
      }
    }
  }

  function coveredThings() {
    const things = shown(`${MESSAGES}, .table :is(${ON_THE_TABLE}, .plate)`);
    const others = shown("button:not(.spot), input, h1, h2, .table .figure");
    const allowed = (one, other) =>
      one.contains(other) ||
      other.contains(one) ||
      // A spot's label lies on its own tile, and a clock or a bubble on its own seat.
      one.closest(".spot")?.contains(other) ||
      (one.matches(".clock") && one.closest(".seat").contains(other)) ||
      (one.matches(".bubble") && one.closest(".seat")?.contains(other));
    things.forEach((one, at) => {
      const beneath = one.matches(MESSAGES) ? others.filter((node) => !things.includes(node)) : [];
      for (const other of [...things.slice(at + 1), ...beneath]) {
        const { width, height } = common(inSight(one), inSight(other));
        const touch = width > 2 * SLACK && height > 4 * SLACK;
        if (!touch || allowed(one, other) || allowed(other, one)) continue;
        const [upper, lower] = other.matches(MESSAGES) ? [other, one] : [one, other];
        faults.push(`${said(upper)} covers ${said(lower)}`);
      }
    });
  }

  function buriedThings() {
    for (const node of shown(".plate, .spot, input, #notice")) {
      const { left, top, width, height } = common(inSight(node), page);
      if (Math.min(width, height) < FINGER / 3) continue;
      const hit = document.elementFromPoint(left + width / 2, top + height / 2);
      // A heading that stays while a list scrolls under it hides nothing for good.
      const passing = clippers(node).some((up) => scrolls(up) && up.scrollTop > 0);
      if (hit && !node.contains(hit) && !passing) faults.push(`${said(node)} lies under ${said(hit)}`);
    }
  }

  function thingsOffThePage() {
    for (const node of shown(`button, input, ${MESSAGES}, .counter, .nameplate, .seat .note`)) {
      // What can be scrolled to is on the page if its scroller is.
      const scroller = clippers(node).find(scrolls);
      const frames = [...clippers(scroller ?? node).map(boxOf), page];
      const box = boxOf(scroller ?? node);
      const unreachable = scroller && (boxOf(node).top + scroller.scrollTop < box.top - 4 * SLACK || box.height < 20);
      const beside = scroller && common(boxOf(node), box).width < boxOf(node).width - SLACK;
      if (unreachable || beside || frames.some((frame) => isCut(box, frame))) {
        faults.push(`${said(node)} is off the page`);
      }
    }
    for (const stack of shown(".stack")) {
      if (stack.scrollHeight > stack.clientHeight + 4 * SLACK) faults.push("the table's messages do not fit");
    }
    const typed = document.activeElement;
    if (typed.matches("input") && isCut(boxOf(typed), common(inSight(typed), page))) {
      faults.push(`the field "${typed.name}" is out of sight while it is typed in`);
    }
  }

  function poorControls() {
    for (const control of shown("button, input")) {
      const name = [control, ...control.labels, control.querySelector("[role=img]")]
        .map((node) => node?.ariaLabel ?? node?.innerText ?? "")
        .join("");
      if (!name.trim()) faults.push(`${said(control)} has no accessible name`);
      const { width, height } = boxOf(control);
      const tiles = Object.keys(SMALLEST_TILE).find((kind) => control.matches(kind));
      if (tiles && control.querySelector(".tile").offsetWidth < SMALLEST_TILE[tiles]) {
        faults.push(`${said(control)} is too small to read`);
      } else if (!tiles && !control.closest(".cloth") && Math.min(width, height) < FINGER - SLACK) {
        faults.push(`${said(control)} is too small for a finger`);
      }
    }
    for (const picture of shown("img:not([alt])")) faults.push(`${picture.src} has no alt text`);
  }

  function hiddenSets() {
    const hidden = shown(".set").filter((set) => inSight(set).height < boxOf(set).height - 2 * SLACK);
    const counts = shown(".more-sets")[0]?.innerText.match(/\d+/g) ?? [];
    const told = counts.reduce((sum, count) => sum + Number(count), 0);
    if (told !== hidden.length) faults.push(`${hidden.length} sets are out of sight, and the sign says ${told}`);
    const advised = shown(".set.advised");
    if (advised.length && advised.every((set) => hidden.includes(set))) faults.push("the advised set is out of sight");
  }

  for (const check of [overflowingText, coveredThings, buriedThings, thingsOffThePage, poorControls, hiddenSets]) check();
  return faults;
};
