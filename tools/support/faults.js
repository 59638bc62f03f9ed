// What is wrong with the screen, or with the panel on top of it, as a list of sentences.
async () => {
  await document.fonts.ready;
  const SLACK = 1.5;
  const BOXES = ".plate, .line, .side, .slip, .place, .prompt, .counter, .nameplate, .bubble, .step, .panel";
  const FLOATING = ".table :is(.tag, .note, .facts, .teams, .prompt.urgent, .prompt.quiet, .counter p, .plate)";
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (selector) => [...top.querySelectorAll(selector)].filter((n) => n.offsetWidth);
  const boxOf = (node) => node.getBoundingClientRect();
  const said = (node) => `"${node.textContent || node.dataset.key}"`;
  const faults = [];

  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, range] = [walker.currentNode, document.createRange()];
    const parent = text.parentElement;
    // A player's own words are cut short on purpose.
    if (parent.closest(".tile, bdi") || !text.data.trim()) continue;
    const frame = parent.closest(BOXES) ?? document.body;
    const box = boxOf(frame);
    const half = 0.4 * Number.parseFloat(getComputedStyle(parent).fontSize);
    range.selectNodeContents(text);
    for (const { left, right, y, height } of range.getClientRects()) {
      const middle = y + height / 2;
      const wide = left < Math.max(0, box.left + 1) || right > Math.min(innerWidth, box.right - 1);
      const tall = middle - half < box.top || middle + half > box.bottom;
      if (wide || (tall && !frame.matches(".panel"))) faults.push(`${said(text)} overflows`);
    }
  }

  const floating = shown(FLOATING);
  const others = [...floating, ...shown(".table .spot .tile")];
  floating.forEach((one, at) => {
    for (const other of others.slice(at + 1)) {
      const [a, b] = [boxOf(one), boxOf(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const own = one.closest(".spot")?.contains(other) || one.matches('[data-key="give_back"]');
      if (across > SLACK && down > 4 * SLACK && !(own && other.matches(".tile"))) {
        faults.push(`${said(one)} covers ${said(other)}`);
      }
    }
  });

  for (const control of shown("button, input")) {
    const name = [control, ...control.labels, control.querySelector("[role=img]")]
      .map((node) => node?.ariaLabel ?? node?.innerText ?? "")
      .join("");
    if (!name.trim()) faults.push(`${said(control)} has no accessible name`);
    const { width, height } = boxOf(control);
    if (control.matches(".plate, .spot") && Math.min(width, height) < 44 - SLACK) {
      faults.push(`${said(control)} is too small for a finger`);
    }
  }
  for (const picture of shown("img:not([alt])")) faults.push(`${picture.src} has no alt text`);
  return faults;
};
