// As much of IndexedDB and Web Locks as the shelf uses, with the ways in which they fail.

/** `fault` is `forbidden`, `hanging`, `full` or null. `drop()` closes connections, as Safari does. */
export function fakeIndexedDB() {
  const stores = { games: new Map(), results: new Map(), records: new Map() };
  const disk = { ...stores, fault: null, connections: [] };
  disk.drop = () => disk.connections.map((connection) => connection.close());
  const failure = (name) => Object.assign(new Error(name), { name });

  function transact(db, name) {
    const requests = [];
    const changes = [];
    const ask = (read) => requests[requests.push({ read }) - 1];
    const objects = {
      get: (key) => ask(() => stores[name].get(key)),
      getAll: () => ask(() => [...stores[name].values()]),
      getAllKeys: () => ask(() => [...stores[name].keys()]),
      put: (value, key) => changes.push([key, structuredClone(value)]),
      delete: (key) => changes.push([key, null]),
    };
    const transaction = { db, objectStore: () => objects };
    const run = () => {
      for (const request of requests) {
        request.result = structuredClone(request.read());
        request.onsuccess?.();
      }
      if (disk.fault === "full" && changes.some(([, value]) => value)) {
        transaction.error = failure("QuotaExceededError");
        return transaction.onabort();
      }
      for (const [key, value] of changes) {
        if (value) stores[name].set(key, value);
        else stores[name].delete(key);
      }
      transaction.oncomplete();
    };
    if (disk.fault !== "hanging") process.nextTick(run);
    return transaction;
  }

  globalThis.indexedDB = {
    open() {
      if (disk.fault === "forbidden") throw failure("SecurityError");
      let closed = false;
      const db = {
        close: () => {
          closed = true;
        },
        transaction(name) {
          if (closed) throw failure("InvalidStateError");
          return transact(db, name);
        },
      };
      disk.connections.push(db);
      const request = { result: db };
      if (disk.fault !== "hanging") process.nextTick(() => request.onsuccess());
      return request;
    },
  };
  return disk;
}

export function fakeLocks() {
  const holders = new Map();
  const aborted = () => Object.assign(new Error("aborted"), { name: "AbortError" });
  return {
    request: (name, { steal }, hold) =>
      new Promise((resolve, reject) => {
        if (holders.has(name) && !steal) return resolve(hold(null));
        holders.get(name)?.(aborted());
        holders.set(name, reject);
        hold({ name }).then(() => resolve(holders.get(name) === reject && holders.delete(name)));
      }),
  };
}

/** Lets every transaction that can end do so. */
export const idle = () => new Promise(setImmediate);
