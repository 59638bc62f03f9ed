// What this browser has seen at a table, kept so that a reload forgets nothing.

import { getStored, setStored } from "../storage.js";

const KEY = "seen";
const VERSION = 1;
const TABLES_KEPT = 8;
/** Several times what a hand needs. A far host must not fill the storage. */
const MOST_LETTERS = 64_000;

function tables() {
  const stored = getStored(KEY);
  return stored?.version === VERSION && Array.isArray(stored.tables) ? stored.tables : [];
}

/** A code is used again once its table has gone, so a little of the token tells them apart. */
export function memoryOf({ code, token }) {
  const id = `${code}:${token?.slice(0, 6)}`;
  const own = { ...tables().find((table) => table?.id === id), id };
  return {
    get: (part) => own[part],
    set(part, value) {
      own[part] = value;
      if (JSON.stringify(own).length > MOST_LETTERS || getStored(KEY)?.version > VERSION) return;
      const others = tables().filter((table) => table?.id !== id);
      setStored(KEY, { version: VERSION, tables: [own, ...others].slice(0, TABLES_KEPT) });
    },
  };
}
