// Keeps fingers, keys and screen readers to the top panel. iOS 15.0 has no showModal and no inert.

import { lastOf } from "../lists.js";
import { el } from "./dom.js";

const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';
const layers = [];

const topLayer = () => lastOf(layers);
const focus = (node) => node?.focus({ preventScroll: true });
const enter = ({ panel }) => focus(panel.querySelector('[tabindex="-1"]'));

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

/** The control that opened a panel may have been drawn afresh since, under the same key. */
function giveFocusBack(opener) {
  const top = topLayer();
  const scope = top?.panel ?? document.getElementById("screen");
  const key = opener?.dataset.key;
  const twin = key && scope.querySelector(`[data-key="${CSS.escape(key)}"]`);
  const control = scope.contains(opener) ? opener : twin;
  if (control) focus(control);
  else if (top) enter(top);
}

function keepTabInside(event, panel) {
  const controls = [...panel.querySelectorAll(CONTROLS)].filter(
    (control) => !control.disabled && control.getClientRects().length,
  );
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
  if (!top || event.isComposing) return;
  if (event.key === "Tab") keepTabInside(event, top.panel);
  else if (event.key === "Escape" && !event.repeat) top.dismiss();
});

document.addEventListener("focusin", ({ target }) => {
  const top = topLayer();
  if (top && !top.panel.contains(target)) enter(top);
});
