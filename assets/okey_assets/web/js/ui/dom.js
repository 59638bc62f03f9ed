// Building the page. Text only ever becomes a text node, so nothing typed can become markup.

import { asset } from "../site.js";

/** `el("p.note", {role: "status"}, "text")`. Keys that start with `on` are listeners. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag || "div");
  if (classes.length) node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (value !== undefined && value !== null) node.setAttribute(name, value);
  }
  return fill(node, ...children);
}

const present = (children) => children.flat(2).filter((child) => child || child === 0);

export function fill(node, ...children) {
  node.replaceChildren(...present(children));
  return node;
}

/** Refill a part of the page, and leave the keyboard on the control that it was on. */
export function refill(node, ...children) {
  const wanted = present(children);
  const standing = (child, at) => child === node.childNodes[at];
  // Putting the same nodes back would close a phone's keyboard.
  if (wanted.length === node.childNodes.length && wanted.every(standing)) return;
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(node, ...children);
  if (key) node.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export function write(node, text) {
  if (node.textContent !== String(text)) node.textContent = text;
}

export function picture(path, selector = "img") {
  return el(selector, { src: asset(path), alt: "", draggable: "false" });
}

/** `key` names the button whatever the language. `look` is CSS classes, such as ".go". */
export function button(key, label, action, look = "") {
  return el(`button.plate${look}`, { type: "button", "data-key": key, onclick: action }, label);
}

export function iconButton(key, label, path, action) {
  const node = button(key, picture(path), action, ".icon");
  node.setAttribute("aria-label", label);
  if (label) node.setAttribute("title", label);
  return node;
}

/** Parts that make one picture with its caption, which a screen reader knows by this name alone. */
export function asOnePicture(name, parts) {
  const [first, ...rest] = present(parts);
  first.setAttribute("role", "img");
  first.setAttribute("aria-label", name);
  for (const part of rest) part.setAttribute("aria-hidden", "true");
  return [first, ...rest];
}

export function centreOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width };
}

/** Tell the node's styles how wide it is, as `--width`. iOS 15 has no container units. */
export function measure(node) {
  node.style.setProperty("--width", `${node.getBoundingClientRect().width}px`);
}

export const translation = ({ x, y }) => `translate(${x}px, ${y}px)`;

export function isOver(node, { x, y }, margin = 0) {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// A portrait is drawn after it is made, so a child is compared as it was at first.
const asMade = new WeakMap();

/** Like `refill`, but equal children are left alone, so that a press under way still lands. */
export function refresh(node, children) {
  const fresh = children.filter(Boolean);
  for (const child of fresh) asMade.set(child, child.outerHTML);
  const same = (child, at) => asMade.get(child) === asMade.get(node.children[at]);
  if (fresh.length !== node.children.length || !fresh.every(same)) refill(node, fresh);
}
