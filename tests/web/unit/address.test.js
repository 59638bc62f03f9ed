import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { linkNow, notePlace, placeNow, showLink, watchHistory } from "#web/address.js";

const SITE = "https://pond.test/pond/okey/";
let [entries, at, busy] = [[], 0, false];

function go(steps) {
  at += steps;
  Object.assign(location, { href: entries[at].url, pathname: new URL(entries[at].url).pathname });
  if (entries[at].url.startsWith(location.origin) && steps) dispatchEvent(new Event("popstate"));
}

globalThis.history = {
  get state() {
    return entries[at].state;
  },
  replaceState(state, _title, url) {
    entries[at] = { state, url: new URL(url, location.href).href };
    go(0);
  },
  pushState(...entry) {
    entries.length = ++at;
    this.replaceState(...entry);
  },
  back: () => go(-1),
};

function open(url) {
  document.documentElement.hasAttribute = () => url === SITE;
  [entries, at] = [[{ url: "https://before.test/" }, { url, state: null }], 1];
  go(0);
}

open(SITE);
watchHistory(() => busy);
beforeEach(() => {
  open(SITE);
  busy = true;
});

test("on the site a table is one step above home, at the same address", () => {
  notePlace({ table: "123456" });
  assert.deepEqual([placeNow(), location.href], [{ table: "123456" }, SITE]);
  go(-1);
  assert.deepEqual([placeNow(), location.href], [null, SITE]);
  go(1);
  assert.deepEqual(placeNow(), { table: "123456" });
});

test("however many games are played, one press of Back leaves the first screen", () => {
  for (const table of ["111111", "222222", "333333"]) {
    notePlace({ table });
    notePlace(null);
  }
  busy = false;
  go(-1);
  assert.equal(location.href, "https://before.test/");
});

test("on a server only a table that others may join is in the address", () => {
  open("https://pond.test/");
  showLink("123456");
  assert.deepEqual([linkNow(), entries.length], [{ code: "123456" }, 2]);
  notePlace({ table: "654321" });
  assert.deepEqual([linkNow(), location.pathname], [null, "/"]);
});
