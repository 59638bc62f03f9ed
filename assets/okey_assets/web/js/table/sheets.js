// What can be looked up at any time: the piles' history and the scores.

import { helps } from "../helps.js";
import { _, ngettext } from "../i18n.js";
import { number, signed } from "../numbers.js";
import { sealLine } from "../seals/words.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { badge } from "../ui/people.js";
import { strip } from "../ui/tile.js";

export const badgeOf = (scene, seat) => badge(scene.app.table.seats[seat], scene.nameOf(seat));

export function lookAtPiles(scene) {
  if (helps("pile_browsing")) openPiles(scene);
  else scene.tell(_("You have switched off looking through the piles."));
}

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

/** A café's sheet: a column for each player, and a line for everything that has been scored. */
function scoreSheet(scene) {
  const { scores, totals, rules } = scene.view;
  const { sides, lines } = scene.scoreSheet;
  const seats = sides.flat();
  const team = (seat) => (rules.teams ? `.team${seat % 2}` : "");
  const row = (look, words, cells) => el(`tr${look}`, {}, el("th", { scope: "row" }, words), cells);
  const line = ({ kind, words, points }) => {
    const bonus = (seat) => rules.game === "101" && points[seat] < 0;
    const written = (each) => {
      if (kind === "start") return number(each);
      return each || kind === "ending" ? signed(each) : "";
    };
    const cell = (seat) =>
      el(bonus(seat) ? "td.bonus" : "td", { dir: "ltr" }, written(points[seat]));
    return row(`.${kind}`, words, seats.map(cell));
  };
  const total = (seat, score, colspan) =>
    el(`td.total${team(seat)}`, { dir: "ltr", colspan }, number(score));
  const heads = seats.map((seat) => el(`th${team(seat)}`, { scope: "col" }, badgeOf(scene, seat)));
  const own = seats.map((seat) => total(seat, scores[seat]));
  const shared = sides.map(([seat]) => total(seat, totals[seat], 2));
  return el(
    "table.yazboz",
    {},
    el("thead", {}, el("tr", {}, el("td"), heads)),
    el("tbody", {}, lines.map(line)),
    el("tfoot", {}, row("", _("Total"), own), rules.teams && row("", _("Team"), shared)),
  );
}

export function goal({ game, hands }) {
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
  const { app } = scene;
  const doubts = () => app.seals.doubtsIn(app.table.game).map(sealLine);
  openDialog("scores", () => ({
    heading: _("Scores"),
    body: [el("p", {}, goal(scene.view.rules)), scoreSheet(scene), doubts()],
  }));
  const body = document.querySelector("dialog.scores .body");
  body.scrollTop = body.scrollHeight;
}
