// The aids that a real table lacks, which an expert may switch off in this browser.

import { getStored, setStored } from "./storage.js";

/** `aid` is "fit_marks", "throw_warning" or "pile_browsing". */
export const helps = (aid) => getStored(aid) !== false;
export const setHelp = (aid, on) => setStored(aid, on);
