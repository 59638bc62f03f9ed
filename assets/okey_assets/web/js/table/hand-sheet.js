// A hand's result in figures: what it did to each score, and why, with partners together.

import { _ } from "../i18n.js";
import { number, signed } from "../numbers.js";
import { el } from "../ui/dom.js";
import { strip } from "../ui/tile.js";
import { isolated } from "./penalties.js";
import { badgeOf } from "./sheets.js";

const inOrder = new Intl.Collator("en", { numeric: true }).compare;
const unbroken = (words) => words.replace(/ ([×=]) /g, "\u00a0$1\u00a0");
const sum = (points, seats) => seats.reduce((total, seat) => total + points[seat], 0);

function figures(name, hand, total, look = "") {
  const cell = (selector, label, text) =>
    el(selector, { dir: "ltr", role: "group", "aria-label": label }, text);
  return el(
    `.figures${look}`,
    {},
    name,
    cell("span.this-hand", _("This hand"), hand ? signed(hand) : 0),
    cell("span.total", _("Total"), number(total)),
  );
}

function item(words, tiles, points, okey) {
  return el(
    ".item",
    {},
    el(
      ".working",
      {},
      el("span", {}, isolated(unbroken(words))),
      tiles.length > 0 && strip(tiles, okey),
    ),
    el("span", { dir: "ltr" }, points ? signed(points) : 0),
  );
}

function player(scene, seat) {
  const { view, verdict } = scene.last;
  const { racks, changes, charges } = view.result;
  const paid = verdict.penalties.filter((penalty) => penalty.seat === seat);
  return el(
    ".player",
    { "data-seat": seat },
    figures(badgeOf(scene, seat), verdict.points[seat], view.scores[seat]),
    charges.length > 0 &&
      item(verdict.endings[seat], [...racks[seat]].sort(inOrder), changes[seat], view.okey),
    paid.map(({ label, tile, points }) => item(label, tile ? [tile] : [], points, view.okey)),
  );
}

export function handSheet(scene) {
  const { view, verdict } = scene.last;
  const { teams } = view.rules;
  const heads = () =>
    el(
      ".figures.heads",
      { "aria-hidden": "true" },
      el("span"),
      el("small", {}, _("This hand")),
      el("small", {}, _("Total")),
    );
  const together = (seats) =>
    figures(
      el("b", {}, seats.includes(view.seat) ? _("Us") : _("Them")),
      sum(verdict.points, seats),
      view.totals[seats[0]],
      ".team",
    );
  const side = (seats) =>
    el(
      teams ? `.side.team${seats[0] % 2}` : ".side",
      {},
      teams && together(seats),
      seats.map((seat) => player(scene, seat)),
    );
  return el(".hand-sheet", {}, heads(), heads(), scene.scoreSheet.sides.map(side));
}
