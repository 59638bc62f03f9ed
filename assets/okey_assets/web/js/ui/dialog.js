// Paper panels over the screen, and the line that reports a problem.

import { _ } from "../i18n.js";
import { button, el, iconButton, refill, write } from "./dom.js";

const NOTICE_MS = 5000;
const showing = new Map();
let noticeTimer = 0;

/**
 * `draw(close)` gives `{heading, body, foot}`, and is asked again by `redrawDialogs`.
 * It gives null once the panel has nothing more to say, which closes it.
 */
export function openDialog(name, draw) {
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
    refill(head, el("h2", {}, parts.heading), cross);
    refill(body, parts.body);
    refill(foot, parts.foot);
  };
  // The click that ends the very press that opened a panel must not also close it.
  let pressedOutside = false;
  node.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === node;
  });
  node.addEventListener("click", (event) => pressedOutside && event.target === node && close());
  node.addEventListener("close", () => showing.get(name)?.node === node && close());
  showing.set(name, { node, redraw });
  document.body.append(node);
  redraw();
  if (node.isConnected) node.showModal();
}

export function closeDialog(name) {
  const node = showing.get(name)?.node;
  showing.delete(name);
  node?.close();
  node?.remove();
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
