// The keys on every screen and panel: the arrows move the focus, and a redraw never loses it.

import { byKeys } from "../ui/focus-ring.js";
import { controlsIn, focusFirst, topPanel, twinOf } from "../ui/modal.js";
import { ARROWS, towards } from "./compass.js";

const SCROLL_PIXELS = 60;
const scope = () => topPanel() ?? document.getElementById("screen");

export function steerByKeys() {
  let last = null;
  const recover = () => {
    const focused = document.activeElement;
    if (!byKeys() || (focused !== document.body && focused.getClientRects().length)) return false;
    const twin = last?.scope === scope().firstChild && twinOf(last.node, scope());
    if (twin) twin.focus({ preventScroll: true });
    else focusFirst(scope());
    return true;
  };
  addEventListener("focusin", ({ target }) => {
    last = { node: target, scope: scope().firstChild };
  });
  const changes = { childList: true, subtree: true, attributeFilter: ["hidden", "disabled"] };
  new MutationObserver(recover).observe(document.body, changes);
  addEventListener("keydown", (event) => {
    const way = ARROWS[event.key];
    if (!way || event.defaultPrevented || isForTheBrowser(event)) return;
    if (way.x && event.target.matches("input")) return;
    event.preventDefault();
    if (!recover()) steer(way, document.activeElement);
  });
}

export const isForTheBrowser = (event) =>
  event.ctrlKey || event.metaKey || event.altKey || event.isComposing;

/** Text that is out of sight is scrolled to before the focus leaves it. */
function steer(way, from) {
  const controls = controlsIn(scope()).filter((node) => !node.contains(from));
  const pane = way.y ? scrollerOf(from, way) : null;
  const inPane = controls.filter((node) => pane?.contains(node));
  const next = towards(way, from, pane?.contains(from) ? inPane : controls);
  if (pane && !inPane.includes(next)) pane.scrollTop += way.y * SCROLL_PIXELS;
  else (next ?? controls.find((node) => from.contains(node)))?.focus();
}

/** What can still scroll that way: something round the node, or else the panel's text. */
function scrollerOf(node, way) {
  const around = (each) => (each ? [each, ...around(each.parentElement)] : []);
  return [...around(node), topPanel()?.querySelector(".body")].find((pane) => {
    if (!pane || !/auto|scroll/.test(getComputedStyle(pane).overflowY)) return false;
    const below = pane.scrollHeight - pane.clientHeight - pane.scrollTop;
    return (way.y > 0 ? below : pane.scrollTop) > 1;
  });
}
