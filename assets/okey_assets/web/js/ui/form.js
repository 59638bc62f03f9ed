// A labelled row of choices, of which one is chosen.

import { _ } from "../i18n.js";
import { button, el } from "./dom.js";

export const onOff = () => [
  [false, _("Off")],
  [true, _("On")],
];

export const optionsOf = (list) => list.map(({ id, words }) => [id, words]);

/** `options` is a list of `[value, label]`. */
export function choice(key, label, options, chosen, choose, note = "") {
  const buttons = options.map(([value, words]) => {
    const node = button(`${key}:${value}`, words, () => choose(value));
    node.setAttribute("aria-pressed", value === chosen);
    return node;
  });
  return el(
    ".choice",
    { role: "group", "aria-label": label },
    el(".label", {}, label, note && el("small", {}, note)),
    el(".options", {}, buttons),
  );
}
