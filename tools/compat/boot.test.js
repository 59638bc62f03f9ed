import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "acorn";
import { entry, inOrder, targets } from "./support.js";

const BOOT = new URL("../../assets/okey_assets/web/js/boot.js", import.meta.url);
const boot = readFileSync(BOOT, "utf8");

test("boot.js is ES5", () => {
  assert.doesNotThrow(() => parse(boot, { ecmaVersion: 5 }));
});

test("boot.js turns away just the browsers that are older than those listed", () => {
  const signs = [...boot.matchAll(/\bhas\("(.+?)", "(.+?)"\)/g)].map(
    ([, name, value]) =>
      entry(["css", "properties", name, value]) ?? entry(["css", "properties", name]),
  );
  for (const { browser, version } of targets) {
    const since = signs.map(({ support }) => [support[browser]].flat()[0].version_added);
    assert.equal(Number(since.sort(inOrder).pop()), Number(version), browser);
  }
});
