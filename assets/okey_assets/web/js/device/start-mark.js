// A phone that has no memory for the runtime ends the whole page, and loads it again. The mark
// that is left behind is the only sign of that, and stops it from happening over and over.

const KEY = "okey:starting-python";

export function markStart() {
  // A page that is left, or put out of sight, may be ended for any reason.
  addEventListener("pagehide", unmarkStart);
  document.addEventListener("visibilitychange", unmarkStart);
  try {
    if (!document.hidden) sessionStorage.setItem(KEY, "1");
  } catch {}
}

/** Returns whether there was a mark. */
export function unmarkStart() {
  try {
    const marked = sessionStorage.getItem(KEY) !== null;
    sessionStorage.removeItem(KEY);
    return marked;
  } catch {
    return false;
  }
}
