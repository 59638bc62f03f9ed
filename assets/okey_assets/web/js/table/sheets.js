// What can be looked up at any time: the piles' history and the scores.

import { _, ngettext } from "../i18n.js";
import { number, signed } from "../numbers.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { badge } from "../ui/people.js";
import { strip } from "../ui/tile.js";

export const badgeOf = (scene, seat) => badge(scene.app.table.seats[seat], scene.nameOf(seat));

export function openPiles(scene) {
  const line = (pile, seat) =>
    el(
      ".line.tiled",
      {},
      badgeOf(scene, seat),
      pile.length ? strip(pile, scene.view.okey) : el("small", {}, _("Nothing on this pile")),
    );
  openDialog("piles", () => ({
    heading: _("Thrown tiles, oldest first"),
    body: el(".lines", {}, scene.view.piles.map(line)),
  }));
}

/** What each of these hands (counted from 0) did to each score, and the totals. */
export function scoreSheet(scene, hands) {
  const { sheet, scores, totals, rules } = scene.view;
  const start = rules.game === "101" ? 0 : rules.points;
  const change = (hand, seat) => sheet[hand][seat] - (sheet[hand - 1]?.[seat] ?? start);
  const head = (hand) => (hands.length > 2 ? hand + 1 : _("Hand {number}", { number: hand + 1 }));
  const heads = [...hands.map(head), _("Score"), rules.teams && _("Team")].filter(Boolean);
  const line = (score, seat) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, badgeOf(scene, seat)),
      hands.map((hand) => el("td", { dir: "ltr" }, signed(change(hand, seat)))),
      el("td.total", { dir: "ltr" }, number(score)),
      rules.teams && el("td.total", { dir: "ltr" }, number(totals[seat])),
    );
  const top = el(
    "tr",
    {},
    el("td"),
    heads.map((words) => el("th", { scope: "col" }, words)),
  );
  const table = el("table.sheet", {}, el("thead", {}, top), el("tbody", {}, scores.map(line)));
  return el(".sideways", {}, table);
}

function goal({ game, hands }) {
  if (game === "101") return _("The lowest total after the last hand wins.");
  if (!hands) return _("The game ends when someone reaches 0. The highest score wins.");
  return ngettext(
    "The highest score after {hands} hand wins.",
    "The highest score after {hands} hands wins.",
    hands,
    { hands },
  );
}

export function openScores(scene) {
  openDialog("scores", () => ({
    heading: _("Scores"),
    body: [scoreSheet(scene, [...scene.view.sheet.keys()]), el("p", {}, goal(scene.view.rules))],
  }));
}
