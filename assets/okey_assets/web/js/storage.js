// What this browser remembers. Where storage is blocked, it lasts until the page closes.

const PREFIX = "okey-1:";
const thisPage = new Map();

export function getStored(key, otherwise = null) {
  if (thisPage.has(key)) return thisPage.get(key) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function setStored(key, value) {
  thisPage.set(key, value);
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The game plays on without it.
  }
}
