// Getting up from a table, for now or for good.

import { askHostToLeave, isHostedHere } from "../far/host-leaving.js";
import { companyAt, heldSeat } from "../held-seats.js";
import { _ } from "../i18n.js";
import { isFar } from "../site.js";
import { duration } from "../times.js";
import { ask, notice } from "../ui/dialog.js";
import { confirmGivingUp } from "./giving-up.js";
import { Progress } from "./progress.js";

const PATIENCE_MS = 3000;
const hasCompany = (table) => companyAt(table).length > 0;
const stay = () => ({ key: "stay", label: _("Stay") });

/** From a game against the mascots. One that is not over waits under Continue. */
export function backToThePond(app) {
  if (app.table.phase === "playing") app.goHome();
  else app.leave();
}

export function askToGiveUp(app) {
  confirmGivingUp(
    { key: "later", label: _("Save and leave"), action: () => app.goHome() },
    { key: "leave", label: _("Give it up"), action: () => app.leave() },
  );
}

export function askToLeave(app) {
  if (isHostedHere(app.table)) return askHostToLeave(app);
  const { phase, hosting } = app.table;
  const mayClose = hosting && hasCompany(app.table);
  const playing = phase === "playing";
  if (!playing && !mayClose) return app.leave();
  const answers = [
    stay(),
    playing && { key: "later", label: _("Come back later"), action: () => comeBackLater(app) },
    { key: "leave", label: _("Leave"), action: () => app.leave() },
    mayClose && { key: "end", label: _("Close the table"), action: () => app.leave("close") },
  ];
  const detail = playing ? [costOfLeaving(hasCompany(app.table))] : [];
  ask(_("Leave the table?"), detail, answers.filter(Boolean), { lasting: true });
}

export function costOfLeaving(company) {
  if (company) return _("A mascot will play your tiles from here on.");
  return _("If you leave, this game ends and cannot be continued.");
}

export function comeBackLater(app) {
  const detail = [
    _("Your seat is kept. You will find it on the first screen."),
    hasCompany(app.table) && _("If the others play on, a mascot plays for you until you are back."),
    howLong(app.table),
  ];
  const go = { key: "later", label: _("Come back later"), action: () => app.goHome() };
  ask(_("Come back later"), detail.filter(Boolean), [go, stay()], { lasting: true });
}

function howLong(table) {
  if (isFar(table)) return _("The table is kept on the host's device until they end it.");
  const seconds = table.kept_for;
  if (seconds === undefined) return null;
  if (seconds === null) return _("The table is kept on the host's computer until they close it.");
  return _("With nobody at it, the table is kept for {time}.", { time: duration(seconds) });
}

/** Waits a moment for a goodbye to be heard, and then lets the player get on. */
export class Parting {
  /** The code of the table that is being waited for. */
  waitingFor = null;
  #changed;
  #progress = null;
  #timer = 0;
  #late = new Set();

  constructor(changed) {
    this.#changed = changed;
  }

  begin(code, goodbye) {
    this.#stopWaiting();
    const heading = goodbye === "close" ? _("Closing the table…") : _("Leaving the table…");
    const delayed = () => this.heard("delayed", code);
    this.waitingFor = code;
    this.#progress = new Progress(heading, _("Don't wait"), delayed);
    this.#timer = setTimeout(delayed, PATIENCE_MS);
  }

  heard(what, code) {
    const awaited = code === this.waitingFor;
    if (awaited) this.#stopWaiting();
    if (what === "delayed") {
      this.#late.add(code);
      if (awaited)
        notice(_("The table has not been told yet. It will be when the connection is back."));
    } else if (what === "not_closed") {
      notice(_("You have left, but the table stays open: someone else is its host now."));
    } else if (this.#late.delete(code)) {
      notice(what === "closed" ? _("The table is closed.") : _("You have left the table."));
    }
  }

  /** Another tab may have delivered a goodbye, and any tab may have taken one back. */
  review() {
    if (this.waitingFor && !heldSeat(this.waitingFor)?.goodbye) this.#stopWaiting();
    for (const code of this.#late) if (!heldSeat(code)?.goodbye) this.#late.delete(code);
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#progress?.close();
    this.#progress = this.waitingFor = null;
    this.#changed();
  }
}
