// The server's leaderboard, by game and by the mascots' level.

import { _, about, fetchJson } from "../i18n.js";
import { getStored, setStored } from "../storage.js";
import { openDialog, redrawDialogs } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { choice, optionsOf } from "../ui/form.js";
import { badge } from "../ui/people.js";
import { gameNames } from "./rules.js";

/** The leaderboard opens on this game, and marks this person's rows. */
export function notePlayed(game, you) {
  setStored("played", { game, you });
}

export function openLeaders() {
  const { game: last, you } = getStored("played", {});
  const known = gameNames().some(([game]) => game === last);
  let shown = { game: known ? last : "classic", level: "", rows: null };
  const load = async (changes) => {
    // The old rows hold the panel's shape until the new ones come.
    const asked = { ...shown, ...changes, loading: true, failed: false };
    shown = asked;
    redrawDialogs("leaders");
    const level = asked.level && `&level=${asked.level}`;
    try {
      asked.rows = (await fetchJson(`/leaders.json?game=${asked.game}${level}`)).rows;
    } catch {
      Object.assign(asked, { rows: null, failed: true });
    }
    asked.loading = false;
    redrawDialogs("leaders");
  };
  const levels = [["", _("All")], ...optionsOf(about.levels), ["people", _("People only")]];
  openDialog("leaders", () => ({
    heading: _("Leaderboard"),
    body: [
      choice("game", _("Game"), gameNames(), shown.game, (game) => load({ game })),
      choice("level", _("Mascots' skill"), levels, shown.level, (level) => load({ level })),
      shown.rows && el(".standing", { "aria-busy": shown.loading }, board(shown.rows, you)),
      shown.failed && el("p", { role: "alert" }, _("The leaderboard cannot be fetched just now.")),
    ],
    foot: shown.failed && button("again", _("Try again"), () => load({}), ".go"),
  }));
  load({});
}

/** Which of the people of its name each row is, from 1. */
function namesakes(rows) {
  const folded = rows.map(({ name }) => name.toLowerCase());
  return folded.map((name, at) => folded.slice(0, at + 1).filter((each) => each === name).length);
}

function board(rows, you) {
  if (!rows.length) return el("p.empty", {}, _("Nobody has finished such a game here yet."));
  const heads = ["", _("Games"), _("Wins")].map((head) => el(head ? "th" : "td", {}, head));
  const which = namesakes(rows);
  const line = (row, at) => {
    const own = Boolean(you) && row.id === you;
    const who = badge({ ...row, person: true });
    if (which[at] > 1) who.append(el("span.namesake", {}, `(${which[at]})`));
    if (own) who.append(el("span.you", {}, _("You")));
    return el(
      own ? "tr.own" : "tr",
      {},
      el("th", { scope: "row" }, who),
      el("td", {}, row.games),
      el("td.total", {}, row.wins),
    );
  };
  return el(
    "table.sheet",
    {},
    el("thead", {}, el("tr", {}, heads)),
    el("tbody", {}, rows.map(line)),
  );
}
