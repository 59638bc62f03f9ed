// The kinds of help that can be switched on and off in this browser.

import { getStored, setStored } from "./storage.js";

/** Hops' help, which is off until it is asked for. */
export const SWITCHES = ["advice", "auto_sort", "take_back"];
/** What a real table lacks, which is on until an expert switches it off. */
export const AIDS = ["fit_marks", "throw_warning", "pile_browsing"];

let lent = null;

/** Until it is given null, these stand in for the player's own choices, which are left alone. */
export function lendHelps(kinds) {
  lent = kinds;
}

export const helps = (kind) => lent?.[kind] ?? getStored(kind, AIDS.includes(kind)) !== false;
export const setHelp = (kind, on) => setStored(kind, on);
