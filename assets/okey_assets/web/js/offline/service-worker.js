// The static site's service worker. The build puts it beside index.html, under a line that sets
// `self.EDITION` to `{id, types, files: {path: sha256}}`. Firefox needs it to be one plain script.
//
// It serves the `current` edition, which need not be its own. It gathers its own beside that, as
// `next`, and only a page that is between games has the two change places. So a new worker can
// take over at any time, and it must go on understanding older pages and what they have kept.

const { EDITION } = self;
const HOME = new URL("./", location.href).href;
const NAME = `pond-okey-1 ${new URL(HOME).pathname}`;
const FOLDERS = /^(app|pyodide)-[^/]+\//;
const AT_ONCE = 4;
const STALLED_MS = 30_000;
const NEVER_STARTED_MS = 60_000;

const keyOf = (path, hash) => `${HOME}kept/file/${hash}.${path.split(".").pop()}`;
const keysOf = ({ files }) => Object.entries(files).map(([path, hash]) => keyOf(path, hash));
const opened = () => caches.open(NAME);

// What is kept

const RECORD = `${HOME}kept/editions`;
let record = null;
let lastChange = Promise.resolve();

/** `{editions: {id: edition}, current, next, unanswered}`. An edition is listed once it is whole. */
function readRecord() {
  record ??= opened()
    .then((cache) => cache.match(RECORD))
    .then((response) => response.json())
    .catch(() => ({ editions: {}, current: null, next: null, unanswered: null }));
  return record;
}

/** One at a time. `change(record)` gives the fields that differ. */
function changeRecord(change) {
  const done = lastChange.then(async () => {
    const before = await readRecord();
    const after = { ...before, ...(await change(before)) };
    await (await opened()).put(RECORD, new Response(JSON.stringify(after)));
    record = Promise.resolve(after);
  });
  lastChange = done.catch(() => {});
  return done;
}

async function keptKeys() {
  return new Set((await (await opened()).keys()).map(({ url }) => url));
}

/** It looks, since another site on this host may have emptied every cache. */
async function status() {
  const [{ editions, current, next }, kept] = await Promise.all([readRecord(), keptKeys()]);
  const isWhole = (id) => id in editions && keysOf(editions[id]).every((key) => kept.has(key));
  return { ready: isWhole(current), newest: isWhole(next) ? next : null };
}

// Serving

async function answer(request, path) {
  const { editions, current } = await readRecord();
  // A tab's own edition is known by the folder that it asks for.
  const searched = FOLDERS.test(path) ? Object.values(editions) : [editions[current]];
  const hash = searched.map((edition) => edition?.files[path]).find(Boolean);
  const kept = hash && (await caches.match(keyOf(path, hash), { cacheName: NAME }).catch(() => {}));
  return kept || fetch(request);
}

async function openPage(event) {
  const { current, next, unanswered } = await readRecord();
  const mayBeStuck = current && current !== EDITION.id;
  // An edition whose page cannot start can never ask for the one that mends it.
  if (mayBeStuck) {
    const silent = unanswered && Date.now() - unanswered > NEVER_STARTED_MS;
    const stuck = silent && !(await isHeld("playing"));
    const change = stuck
      ? { current: next, unanswered: null }
      : { unanswered: unanswered ?? Date.now() };
    await changeRecord(() => change).catch(() => {});
    if (unanswered) event.waitUntil(gather());
  }
  const { ready } = await status().catch(() => ({}));
  const kept = () => answer(event.request, "index.html");
  return ready ? kept() : fetch(event.request).catch(kept);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (!["GET", "HEAD"].includes(request.method) || !address.startsWith(HOME)) return;
  const path = address.slice(HOME.length) || "index.html";
  if (path === "index.html" && request.mode === "navigate") event.respondWith(openPage(event));
  // Anything else under this path may be another site's.
  else if (path in EDITION.files || FOLDERS.test(path)) event.respondWith(answer(request, path));
});

// Gathering

async function matches(blob, hash) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") === hash;
}

/** A slow line is given all the time that it needs, for as long as bytes keep arriving. */
async function download(url, cache) {
  const stopper = new AbortController();
  let timer = 0;
  const wait = (promise) => {
    clearTimeout(timer);
    timer = setTimeout(() => stopper.abort(), STALLED_MS);
    return promise;
  };
  try {
    const { body } = await wait(fetch(url, { cache, signal: stopper.signal, priority: "low" }));
    const [reader, parts] = [body.getReader(), []];
    for (let part = await wait(reader.read()); !part.done; part = await wait(reader.read())) {
      parts.push(part.value);
    }
    return new Blob(parts);
  } finally {
    clearTimeout(timer);
  }
}

async function keepFile(path, hash, given) {
  const url = HOME + path;
  const sources = [
    () => given.get(url),
    () => download(url, "default"),
    () => download(url, "reload"),
  ];
  for (const source of sources) {
    const blob = await source();
    if (!blob || !(await matches(blob, hash))) continue;
    const headers = { "Content-Type": EDITION.types[path.split(".").pop()] };
    return (await opened()).put(keyOf(path, hash), new Response(blob, { headers }));
  }
  throw new Error(`${path} is not the file that was built`);
}

async function keepFiles(given) {
  const kept = await keptKeys();
  const missing = Object.entries(EDITION.files);
  let failure = null;
  const work = async () => {
    while (missing.length && !failure) {
      const [path, hash] = missing.shift();
      if (kept.has(keyOf(path, hash))) continue;
      kept.add(keyOf(path, hash));
      await keepFile(path, hash, given).catch((error) => {
        failure ??= error;
      });
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (failure) throw failure;
}

let gathering = null;

/** `given` has files that a page has fetched already, by URL. Resolves with what went wrong, if anything. */
function gather(given = new Map()) {
  const run = async () => {
    try {
      await keepFiles(given);
      const { ready } = await status();
      await changeRecord(({ editions, current }) => ({
        editions: { ...editions, [EDITION.id]: EDITION },
        current: ready ? current : EDITION.id,
        next: EDITION.id,
      }));
      await sweep();
      return null;
    } catch (error) {
      const full = error.name === "QuotaExceededError";
      // Part of an edition is of no use, and the stored games need the room.
      if (full) await removeFilesBut(Object.values((await readRecord()).editions));
      return full ? "full" : "network";
    }
  };
  gathering ??= run().finally(() => {
    gathering = null;
  });
  return gathering;
}

/** Each tab holds a lock named for its edition, and `playing` in a game. Without locks, any may. */
async function isHeld(what) {
  if (!navigator.locks) return (await self.clients.matchAll()).length > 1;
  return (await navigator.locks.query()).held.some(({ name }) => name === `${NAME} ${what}`);
}

async function sweep() {
  await changeRecord(async ({ editions, current, next }) => {
    const wanted = {};
    for (const [id, edition] of Object.entries(editions)) {
      if (id === current || id === next || (await isHeld(id))) wanted[id] = edition;
    }
    return { editions: wanted };
  });
  await removeFilesBut(Object.values((await readRecord()).editions));
}

async function removeFilesBut(editions) {
  const wanted = new Set([RECORD, ...editions.flatMap(keysOf)]);
  const [cache, kept] = await Promise.all([opened(), keptKeys()]);
  await Promise.all([...kept].filter((key) => !wanted.has(key)).map((key) => cache.delete(key)));
}

// What a page asks. Each is answered with the status.

const REQUESTS = {
  async hello() {
    if ((await readRecord()).unanswered) await changeRecord(() => ({ unanswered: null }));
  },
  gather: async ({ files }) => ({ trouble: await gather(files) }),
  async take() {
    const { newest } = await status();
    if (newest) await changeRecord(() => ({ current: newest }));
  },
};

addEventListener("message", (event) => {
  const reply = async () => {
    const more = await REQUESTS[event.data.type](event.data);
    return { ...(await status()), ...more };
  };
  const refused = () => ({ ready: false, newest: null, trouble: "full" });
  const send = (answered) => event.ports[0].postMessage(answered);
  event.waitUntil(reply().catch(refused).then(send));
});
addEventListener("install", () => self.skipWaiting());
addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
