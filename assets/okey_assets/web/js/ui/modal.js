// Keeps fingers, keys and screen readers to the top panel. iOS 15.0 has no showModal and no inert.

import { lastOf } from "../lists.js";
import { el } from "./dom.js";

const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';
const FIRST = [
  "[data-first]",
  ".advised",
  "input",
  ".body button",
  "dialog footer .go",
  "dialog footer button",
  ".body",
  "*",
];
const layers = [];

const topLayer = () => lastOf(layers);
const focus = (node) => node?.focus({ preventScroll: true });
const enter = ({ panel }) => focus(panel.querySelector(".body"));

export const topPanel = () => topLayer()?.panel;

/** Those that Tab stops at. */
export const controlsIn = (scope) =>
  [...scope.querySelectorAll(CONTROLS)].filter(
    (control) => !control.disabled && control.tabIndex >= 0 && control.getClientRects().length,
  );

/** Go to where a screen or a panel is best begun. */
export function focusFirst(scope) {
  const controls = controlsIn(scope);
  const first = FIRST.flatMap((look) => controls.filter((control) => control.matches(look)))[0];
  // Of a row of choices, the one that a hasty Enter would not change.
  const isChoice = first?.hasAttribute("aria-pressed") && !first.matches("[data-first]");
  ((isChoice && first.parentNode.querySelector('[aria-pressed="true"]')) || first)?.focus();
}

/** The control itself, or the one that has been drawn afresh in its place. */
export function twinOf(control, scope) {
  const [key, name] = ["data-key", "name"].map((about) => control?.getAttribute(about));
  const isTwin = (other) => (key ? other.dataset.key === key : name && other.name === name);
  const standing = scope.contains(control) && !control.disabled && control.getClientRects().length;
  return standing ? control : controlsIn(scope).find(isTwin);
}

/** Lay `panel` over all else, on a veil, which is returned. Escape calls `dismiss`. */
export function raise(panel, dismiss) {
  const veil = el(".veil", {}, panel);
  layers.push({ panel, veil, dismiss, opener: document.activeElement });
  document.body.append(veil);
  enter(topLayer());
  hideWhatIsBeneath();
  return veil;
}

export function lower(panel) {
  const at = layers.findIndex((layer) => layer.panel === panel);
  if (at < 0) return;
  const [{ veil, opener }] = layers.splice(at, 1);
  veil.remove();
  hideWhatIsBeneath();
  if (at < layers.length) layers[at].opener = opener;
  else giveFocusBack(opener);
}

function hideWhatIsBeneath() {
  const top = topLayer()?.veil;
  for (const node of [document.getElementById("screen"), ...layers.map(({ veil }) => veil)]) {
    if (top && node !== top) node.setAttribute("aria-hidden", "true");
    else node.removeAttribute("aria-hidden");
  }
}

function giveFocusBack(opener) {
  const top = topLayer();
  const scope = top?.panel ?? document.getElementById("screen");
  const control = twinOf(opener, scope);
  if (control) focus(control);
  else if (top) enter(top);
}

function keepTabInside(event, panel) {
  const controls = controlsIn(panel);
  if (event.shiftKey) controls.reverse();
  const onward = event.shiftKey
    ? Node.DOCUMENT_POSITION_PRECEDING
    : Node.DOCUMENT_POSITION_FOLLOWING;
  const from = document.activeElement;
  const isAhead = (control) => from.compareDocumentPosition(control) & onward;
  if (panel.contains(from) && controls.some(isAhead)) return;
  event.preventDefault();
  controls[0]?.focus();
}

document.addEventListener("keydown", (event) => {
  const top = topLayer();
  if (!top || event.isComposing || event.defaultPrevented) return;
  if (event.key === "Tab") keepTabInside(event, top.panel);
  else if (event.key === "Escape" && !event.repeat) top.dismiss();
});

document.addEventListener("focusin", ({ target }) => {
  const top = topLayer();
  if (top && !top.panel.contains(target)) enter(top);
});
