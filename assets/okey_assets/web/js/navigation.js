// Takes the page to where the address and the history say: at the start, and on Back and Forward.

import { linkNow, notePlace, placeNow, showLink, watchHistory } from "./address.js";
import { BROKEN, returnToOwnTable } from "./far/card.js";
import { askHostToLeave, hasGuests, isHostedHere, sayPaused } from "./far/host-leaving.js";
import { heldSeat } from "./held-seats.js";
import { _ } from "./i18n.js";
import { resumeLesson } from "./learning/menu.js";
import { Home } from "./menus/home.js";
import { farCode, invitationAt, isFar, onSite } from "./site.js";
import { notice } from "./ui/dialog.js";
import { topPanel } from "./ui/modal.js";

export function followAddress(app) {
  arrive(app);
  watchHistory(() => moved(app));
}

function arrive(app) {
  const link = linkNow();
  if (link && !link.code && onSite()) return app.show(new Home(app, BROKEN));
  const code = link ? link.code : placeNow()?.table;
  const seat = code && heldSeat(code);
  const returning = seat && !seat.goodbye;
  if (link?.code && !seat?.goodbye) showLink(code);
  else if (!returning && !placeNow()?.lesson) notePlace(null);
  app.show(new Home(app, link && !seat ? code : null));
  if (link && !code) notice(_("That link has no table code. Ask for the six digits."));
  if (returning) app.resume(code);
  else if (link && onSite()) returnToOwnTable(app, invitationAt(link));
  else resumeLesson(app);
}

/** Any seat is kept. Returns whether there was anything to do. */
function moved(app) {
  const atHome = app.screen instanceof Home && !topPanel();
  if (atHome && !placeNow() && !linkNow()) return false;
  if (isOwnLinkAgain(app) || holdHostBack(app)) return true;
  const pausing = isHostedHere(app.table);
  app.stepAway();
  arrive(app);
  app.table = null;
  if (pausing) sayPaused();
  return true;
}

/** Back is easily pressed by mistake, and a host's would stop everyone's game. */
function holdHostBack(app) {
  if (!hasGuests(app.table) || linkNow()) return false;
  notePlace({ table: app.table.code });
  askHostToLeave(app);
  return true;
}

/** This table's link, opened in its own tab, must not cut off the player or their guests. */
function isOwnLinkAgain({ invitation, seat }) {
  if (!invitation || linkNow()?.code !== farCode(invitation)) return false;
  if (isFar(seat)) return true;
  notePlace(null);
  notePlace({ table: seat.code });
  return true;
}
