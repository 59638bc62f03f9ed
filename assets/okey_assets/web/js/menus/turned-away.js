// What the player is told when a table does not let them in, or lets them go.

import { _ } from "../i18n.js";
import { ask } from "../ui/dialog.js";

const done = () => ({ key: "done", label: _("Done") });

export function sayWhyNotIn(ending, hello, again) {
  if (ending.why === "replaced") return offerToTakeBack(again);
  const words = hello.type === "resume" ? aboutSeat(ending) : ending.words;
  const retry = { key: "again", label: _("Try again"), action: again };
  ask(_("Not at the table"), [words], ending.retry ? [retry, done()] : [done()]);
}

/** `held` is the seat, if this browser still has it. */
export function sayWhyOut(ending, held, takeBack) {
  if (ending.why === "replaced" && held && !held.goodbye) return offerToTakeBack(takeBack);
  ask(_("Back to the pond"), [aboutSeat(ending)], [done()]);
}

function aboutSeat({ why, words }) {
  const instead = {
    // By another tab, in order to give the seat up.
    replaced: _("You have left the table."),
    too_many_tries: _("Your seat at that table is no longer kept."),
  };
  return instead[why] ?? words;
}

function offerToTakeBack(action) {
  const answers = [{ key: "take-back", label: _("Play here instead"), action }, done()];
  ask(_("Back to the pond"), [_("Your seat is now open on another screen.")], answers);
}
