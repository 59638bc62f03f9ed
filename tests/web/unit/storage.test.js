import assert from "node:assert/strict";
import { test } from "node:test";
import { getStored, setStored } from "#web/storage.js";
import { stored } from "./browser.js";

test("what release 1.0.0 stored is read, and is written the same way", () => {
  stored.set("okey-1:seat", '{"code":"123456"}');
  assert.deepEqual(getStored("seat"), { code: "123456" });
  setStored("name", "İpek");
  assert.equal(stored.get("okey-1:name"), '"İpek"');
});

test("a value that is missing, cleared or damaged is the usual one, but false is kept", () => {
  stored.set("okey-1:damaged", "{");
  stored.set("okey-1:sound", "false");
  setStored("cleared", null);
  const keys = ["missing", "cleared", "damaged", "sound"];
  assert.deepEqual(
    keys.map((key) => getStored(key, "usual")),
    ["usual", "usual", "usual", false],
  );
});

test("where storage is blocked a value lasts as long as the page", (t) => {
  for (const name of ["getItem", "setItem"]) {
    t.mock.method(localStorage, name, () => {
      throw new Error("blocked");
    });
  }
  setStored("avatar", "heron");
  assert.deepEqual([getStored("avatar"), getStored("rules")], ["heron", null]);
});
