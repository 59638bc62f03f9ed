// Paper panels over the screen, and the line that reports a problem.

import { _ } from "../i18n.js";
import { button, el, iconButton, refill, write } from "./dom.js";

const NOTICE_MS = 5000;
export const BETWEEN_TAPS_MS = 400;
const showing = new Map();
let noticeTimer = 0;

/**
 * `draw(close)` gives `{heading, body, foot}`, and is asked again by `redrawDialogs`.
 * It gives null once the panel has nothing more to say, which closes it.
 * A panel that comes up unasked takes no press for `settlingMs`, and can offer the `menu`.
 */
export function openDialog(name, draw, { settlingMs = 0, closed, menu } = {}) {
  closeDialog(name);
  const head = el("header");
  const body = el(".body", { tabindex: "-1", autofocus: "" });
  const foot = el("footer");
  const node = el(`dialog.panel.${name}`, {}, head, body, foot);
  const close = () => closeDialog(name);
  const redraw = () => {
    const parts = draw(close);
    if (!parts) return close();
    node.setAttribute("aria-label", parts.heading);
    const cross = iconButton("close", _("Close"), "/art/icons/close.svg", close);
    const corner = menu && iconButton("menu", _("Menu"), "/art/icons/menu.svg", menu);
    refill(head, corner, el("h2", {}, parts.heading), cross);
    refill(body, parts.body);
    refill(foot, parts.foot);
  };
  // The click that ends the very press that opened a panel must not also close it.
  let pressedOutside = false;
  node.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === node && !node.classList.contains("settling");
  });
  node.addEventListener("click", (event) => pressedOutside && event.target === node && close());
  node.addEventListener("close", () => showing.get(name)?.node === node && close());
  if (settlingMs) settle(node, settlingMs);
  showing.set(name, { node, redraw, closed });
  document.body.append(node);
  redraw();
  if (node.isConnected) node.showModal();
}

/** Keep presses off a panel for a while, and then for as long as a run of taps goes on. */
export function settle(node, ms) {
  let waits = 0;
  const wait = (longer) => {
    waits++;
    node.classList.add("settling");
    setTimeout(() => --waits || node.classList.remove("settling"), longer);
  };
  node.onpointerdown = () => waits && wait(BETWEEN_TAPS_MS);
  wait(ms);
}

export function closeDialog(name) {
  const { node, closed } = showing.get(name) ?? {};
  showing.delete(name);
  node?.close();
  node?.remove();
  closed?.();
}

export function closeDialogs() {
  for (const name of [...showing.keys()]) closeDialog(name);
}

export function redrawDialogs(...names) {
  for (const [name, { redraw }] of [...showing]) {
    if (!names.length || names.includes(name)) redraw();
  }
}

/** Each answer is `{key, label, action}`. The first is the one that is recommended. */
export function ask(heading, body, answers) {
  openDialog("ask", (close) => ({
    heading,
    body: body.map((part) => (typeof part === "string" ? el("p", {}, part) : part)),
    foot: answers.map(({ key, label, action }, at) => {
      const answer = () => {
        close();
        action?.();
      };
      return button(key, label, answer, at ? "" : ".go");
    }),
  }));
}

export function notice(words, { lasting = false } = {}) {
  const node = document.getElementById("notice");
  clearTimeout(noticeTimer);
  // Showing it afresh lifts it above any open panel.
  if (node.textContent) node.hidePopover?.();
  write(node, words);
  if (!words) return;
  node.showPopover?.();
  if (!lasting) noticeTimer = setTimeout(() => notice(""), NOTICE_MS);
}
