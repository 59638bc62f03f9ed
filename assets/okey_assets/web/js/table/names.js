// What a screen reader calls the things on the table, in the words of the desktop's Read aloud.

import { _, N_ } from "../i18n.js";
import { tileName, tileNames } from "../ui/tile.js";

/** What each of a piece's looks means. */
const LOOKS = {
  taken: N_("Taken"),
  advised: N_("Hops means this"),
  wins: N_("can win an okey"),
  fits: N_("fits the table"),
  partner: N_("goes with the okey"),
};

export const listed = (parts) => parts.filter(Boolean).join(", ");

export function placeName({ tier, column }) {
  return _("row {row}, place {number}", { row: tier + 1, number: column + 1 });
}

/** The tile comes first, since the next arrow cuts the rest off. */
export function pieceName(held, slot, okey, looks, set) {
  const meant = looks.filter((look) => look !== "fits" || !looks.includes("wins"));
  return listed([
    tileName(held.shows ?? held.tile, okey),
    held.down && _("face down"),
    set && (set.length === 2 ? _("in a pair") : _("in a set")),
    ...meant.map((look) => LOOKS[look] && _(LOOKS[look])),
    placeName(slot),
  ]);
}

export function setName(at, { tiles }, okey) {
  return _("Set {number}: {tiles}", { number: at + 1, tiles: tileNames(tiles, okey) });
}

export function okeyLine({ indicator, okey }) {
  const names = { indicator: tileName(indicator), okey: tileName(okey) };
  return _("The indicator is {indicator}, so {okey} is the okey: it is wild.", names);
}
