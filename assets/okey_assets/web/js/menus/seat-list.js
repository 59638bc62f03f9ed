// The first screen's list of the tables at which this browser holds a seat.

import { heldSeats } from "../held-seats.js";
import { _, language, wordsFor } from "../i18n.js";
import { isolatedCode } from "../numbers.js";
import { ago } from "../times.js";
import { ask } from "../ui/dialog.js";
import { button, el, iconButton } from "../ui/dom.js";
import { costOfLeaving } from "./leaving.js";

export function seatRows(app) {
  return heldSeats().map((seat, at) => {
    const { code, game, goodbye } = seat;
    const table = { code: isolatedCode(code) };
    const title = game ? `${wordsFor("games", game)} · ${table.code}` : _("Table {code}", table);
    const label = el(".label", {}, title, el("small", {}, describe(seat)));
    const look = goodbye ? ".leaving" : at ? "" : ".go";
    const back = button(`resume:${code}`, label, () => app.resume(code), look);
    const giveUp = () => askToGiveUp(app, seat);
    const words = _("Give up your seat at table {code}", table);
    return el(
      "li",
      {},
      back,
      !goodbye && iconButton(`give-up:${code}`, words, "/art/icons/close.svg", giveUp),
    );
  });
}

function describe({ goodbye, phase, company, seen }) {
  if (goodbye === "close") return _("To be closed when the connection is back");
  if (goodbye) return _("To be left when the connection is back");
  const stage = { lobby: _("Not started"), over: _("Game finished") }[phase];
  const others = Array.isArray(company) && companyOf(company, phase);
  const parts = [stage, others, Number.isFinite(seen) && ago(seen)].filter(Boolean);
  return parts.join(" · ") || _("Back to the game");
}

function companyOf(company, phase) {
  if (!company.length) return phase !== "lobby" && _("With the mascots");
  const names = new Intl.ListFormat(language()).format(
    company.map((name) => `\u2068${name}\u2069`),
  );
  return _("With {names}", { names });
}

function askToGiveUp(app, seat) {
  const answers = [
    { key: "stay", label: _("Keep my seat") },
    { key: "leave", label: _("Leave"), action: () => app.giveUp(seat) },
  ];
  const table = _("Table {code}", { code: isolatedCode(seat.code) });
  const cost = seat.phase === "playing" && costOfLeaving(seat.company?.length > 0);
  ask(_("Leave the table?"), [table, cost].filter(Boolean), answers);
}
