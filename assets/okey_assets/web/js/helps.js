// The kinds of help that can be switched on and off in this browser.

import { getStored, setStored } from "./storage.js";

/** Hops' help, which is off until it is asked for. */
export const SWITCHES = ["advice", "auto_sort", "take_back"];
/** What a real table lacks, which is on until an expert switches it off. */
export const AIDS = ["fit_marks", "throw_warning", "pile_browsing"];

export const helps = (kind) => getStored(kind, AIDS.includes(kind)) !== false;
export const setHelp = (kind, on) => setStored(kind, on);
