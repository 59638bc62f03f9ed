// A labelled row of choices, of which one is chosen.

import { _ } from "../i18n.js";
import { button, el } from "./dom.js";

export const onOff = () => [
  [false, _("Off")],
  [true, _("On")],
];

export const optionsOf = (list) => list.map(({ id, words }) => [id, words]);

function pressable(key, options, chosen, choose) {
  return options.map(([value, words]) => {
    const node = button(`${key}:${value}`, words, () => choose(value));
    node.setAttribute("aria-pressed", value === chosen);
    return node;
  });
}

const labelled = (label, note) =>
  el(note ? ".label.explained" : ".label", {}, label, note && el("small", {}, note));

/** `options` is a list of `[value, label]`. */
export function choice(key, label, options, chosen, choose, note = "") {
  const buttons = el(".options", {}, pressable(key, options, chosen, choose));
  return el(".choice", { role: "group", "aria-label": label }, labelled(label, note), buttons);
}

/** It keeps the place of a row that has nothing to choose just now. The note says why. */
export function idle(label, note, words) {
  return el(".choice.idle", {}, labelled(label, note), el("small", {}, words));
}

export function tabs(key, options, chosen, choose) {
  return el(".tabs", {}, pressable(key, options, chosen, choose));
}
