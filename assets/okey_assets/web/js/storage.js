// What this browser remembers. Where storage is blocked, it lasts until the page closes.

const PREFIX = "okey-1:";
/** Only what could not be written, so that whatever another tab writes is seen. */
const unwritten = new Map();

export function getStored(key, otherwise = null) {
  if (unwritten.has(key)) return unwritten.get(key) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Null removes the key. Returns whether the change will outlast the page. */
export function setStored(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unwritten.delete(key);
    return true;
  } catch {
    unwritten.set(key, value);
    return false;
  }
}

/** Whether anything would be forgotten if the page closed now. */
export const hasUnstored = () => [...unwritten.values()].some((value) => value !== null);

export function storedKeys(start) {
  const keys = new Set(unwritten.keys());
  try {
    for (let at = 0; at < localStorage.length; at++) {
      const key = localStorage.key(at);
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // The game plays on without it.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/** Calls `changed` when another tab writes a key that starts so, or clears them all. */
export function watchStored(start, changed) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX + start)) changed();
  });
}
