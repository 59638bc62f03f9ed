// The last question before a game is ended for good.

import { _ } from "../i18n.js";
import { ask } from "../ui/dialog.js";

/** `answers` are those beside playing on. */
export function confirmGivingUp(...answers) {
  const stay = { key: "stay", label: _("Keep playing") };
  const detail = [_("Nobody wins it, and it cannot be played on.")];
  ask(_("Give up this game?"), detail, [stay, ...answers], { lasting: true });
}
