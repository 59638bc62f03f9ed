// Where the player is, kept in the browser's history so that Reload, Back and Forward know it.
//
// A place is `{table: code}`, `{lesson: name}`, or null for home. Only a table that others may join
// shows in the address. Any other place lies one entry above home, so that Back leads there.

import { pathTo, tableIn } from "./links.js";
import { onSite } from "./site.js";

const isAbove = () => Boolean(history.state?.above);
const ownPath = () => (onSite() ? location.href : "/");
let wasAbove = false;

export const placeNow = () => history.state?.place ?? null;

/** Null unless the address is a table's link. Its `code` is null if the link is broken. */
export function linkNow() {
  if (onSite() || !/^\/+t\//i.test(location.pathname)) return null;
  return { code: tableIn(location.pathname)?.code ?? null };
}

export function showLink(code) {
  history.replaceState({ above: isAbove() }, "", pathTo(code));
}

export function notePlace(place) {
  const how = place && !isAbove() ? "pushState" : "replaceState";
  wasAbove = Boolean(place) || isAbove();
  history[how]({ above: wasAbove, place }, "", ownPath());
}

/** `moved()` hears of Back and Forward, and says whether that changed anything on the page. */
export function watchHistory(moved) {
  wasAbove = isAbove();
  addEventListener("popstate", () => {
    const cameDown = wasAbove && !isAbove() && !location.hash;
    wasAbove = isAbove();
    // Going home leaves the upper entry behind, which must not cost a press of Back.
    if (!moved() && cameDown) history.back();
  });
}
