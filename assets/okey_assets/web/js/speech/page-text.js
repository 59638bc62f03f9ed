// What a screen, a panel or a control says, read off the page.

import { _ } from "../i18n.js";
import { listed } from "../table/names.js";
import { joined } from "./phrasing.js";

/** What is read as one line, and can be touched to hear it again. */
export const PASSAGE = "h1, h2, h3, p, dl > div, .label, .problem, .hand-sheet .figures";
export const CONTROL = "button, a[href], input, summary";
/** Told in another way, or changing too fast to tell. */
const PASSED_OVER = `${CONTROL}, [aria-hidden="true"], [data-unspoken], [role="log"], #notice, .link`;

const isShown = (node) => node.getClientRects().length > 0;

function partsOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (!node.matches?.(':not([aria-hidden="true"], svg, kbd:empty)') || !isShown(node)) return "";
  const label = node.getAttribute("aria-label") ?? node.getAttribute("alt");
  if (node.matches('img, [role="img"]')) return ` ${label ?? ""} `;
  const inside = [...node.childNodes].map(partsOf).join("");
  if (node.matches('[role="group"]') && label) return `\n${label}: ${inside}\n`;
  return node.matches("small, dt, dd, div, p") ? `\n${inside}\n` : inside;
}

export const textOf = (node) => joined(partsOf(node));

/** The passages in reading order. A row of choices is read only when it is touched. */
export function passagesIn(scope) {
  return [...scope.querySelectorAll(PASSAGE)]
    .filter((node) => !node.closest(`${PASSED_OVER}, .choice`))
    .filter((node) => !node.parentElement.closest(PASSAGE))
    .map(textOf)
    .filter(Boolean);
}

/** Its name, and then its state. */
export function nameOf(control) {
  const own = control.getAttribute("aria-label") ?? partsOf(control.labels?.[0] ?? control);
  const states = [
    control.getAttribute("aria-pressed") === "true" && _("chosen"),
    control.matches(".resting, :disabled") && _("not now"),
  ];
  return joined(listed([own.trim(), ...states]));
}

/** With the row of choices that it is one of, unless `before` was in that row too. */
export function nameInRow(control, before) {
  const rowOf = (node) => node?.closest(".choice")?.getAttribute("aria-label");
  return joined(rowOf(control) !== rowOf(before) && rowOf(control), nameOf(control));
}

/** The ways on from a screen or a panel, which one who cannot read must hear. */
export function waysIn(scope) {
  const ways = "footer button.plate, .ways button, .front button";
  return [...scope.querySelectorAll(ways)].filter(isShown);
}
