// A host's ways out. The table lives on this device, so it cannot go on without them.

import { companyAt } from "../held-seats.js";
import { _ } from "../i18n.js";
import { confirmGivingUp } from "../menus/giving-up.js";
import { onDevice } from "../site.js";
import { ask, notice } from "../ui/dialog.js";
import { missedWords, troubleReaching } from "./host-words.js";
import { hosting } from "./hosting.js";

export const isHostedHere = (table) => Boolean(table) && onDevice(table) && !table.alone;

/** Whether anyone is at the table now, whose game would stop. */
export const hasGuests = (table) =>
  isHostedHere(table) && companyAt(table).some(({ away }) => !away);

export const sayPaused = () =>
  notice(_("Your table is paused. Continue opens it again, with the same link."));

export function askHostToLeave(app) {
  const pause = () => {
    app.goHome();
    sayPaused();
  };
  const closing = { key: "end", label: _("End for everyone"), action: () => app.leave("close") };
  const end = () => (app.table.phase === "playing" ? confirmGivingUp(closing) : closing.action());
  const answers = [
    { key: "stay", label: _("Stay") },
    { key: "later", label: _("Pause for everyone"), action: pause },
    { ...closing, action: end },
  ];
  const detail = [
    _("This table lives on your device, so nobody can play without you."),
    _("If you pause it, you can continue later with the same link."),
  ];
  ask(_("Leave the table?"), detail, answers, { lasting: true });
}

/** Warns a host who closes the tab on their guests, and says in mid-game why one cannot return. */
export function watchOverGuests(app) {
  addEventListener("beforeunload", (event) => {
    if (!hasGuests(app.table)) return;
    event.preventDefault();
    event.returnValue = true;
  });
  let before = { state: null, missed: 0 };
  hosting.watch(() => {
    const { state, missed } = hosting;
    const trouble = state !== before.state && troubleReaching(state);
    const words = missed > before.missed ? missedWords() : trouble;
    before = { state, missed };
    const { table } = app;
    const awaited = table?.phase === "playing" && companyAt(table).some(({ away }) => away);
    if (words && awaited) notice(words);
  });
}
