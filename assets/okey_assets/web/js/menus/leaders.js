// The server's leaderboard, by game and by the mascots' level.

import { _, about, fetchJson } from "../i18n.js";
import { notice, openDialog, redrawDialogs } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { choice, optionsOf } from "../ui/form.js";
import { badge } from "../ui/people.js";
import { gameNames } from "./rules.js";

export function openLeaders() {
  let shown = { game: "classic", level: "", rows: null };
  const load = async (changes) => {
    const asked = { ...shown, ...changes };
    shown = asked;
    const level = asked.level && `&level=${asked.level}`;
    try {
      asked.rows = (await fetchJson(`/leaders.json?game=${asked.game}${level}`)).rows;
    } catch {
      notice(_("The leaderboard cannot be fetched just now."));
    }
    redrawDialogs("leaders");
  };
  const levels = [["", _("All")], ...optionsOf(about.levels), ["people", _("People only")]];
  openDialog("leaders", () => ({
    heading: _("Leaderboard"),
    body: [
      choice("game", _("Game"), gameNames(), shown.game, (game) => load({ game })),
      choice("level", _("Mascots' skill"), levels, shown.level, (level) => load({ level })),
      shown.rows && board(shown.rows),
    ],
  }));
  load({});
}

function board(rows) {
  if (!rows.length) return el("p.empty", {}, _("Nobody has finished such a game here yet."));
  const heads = ["", _("Games"), _("Wins")].map((head) => el(head ? "th" : "td", {}, head));
  const line = (row) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, badge({ ...row, person: true })),
      el("td", {}, row.games),
      el("td.total", {}, row.wins),
    );
  return el(
    "table.sheet",
    {},
    el("thead", {}, el("tr", {}, heads)),
    el("tbody", {}, rows.map(line)),
  );
}
