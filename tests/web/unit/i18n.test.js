import assert from "node:assert/strict";
import { test } from "node:test";
import { _, language, ngettext, pickLanguage, startLanguage, wordsFor } from "#web/i18n.js";
import { getStored, setStored } from "#web/storage.js";
import { tileName } from "#web/ui/tile.js";

const arabicForm = (n) => (n < 3 ? n : n % 100 >= 3 && n % 100 <= 10 ? 3 : n % 100 >= 11 ? 4 : 5);
const CATALOGUES = {
  en: { direction: "ltr", messages: {}, plurals: [] },
  tr: {
    direction: "ltr",
    messages: { Finish: "Bitir", "{name} wins!": "{name} kazandı!" },
    plurals: [],
  },
  ar: {
    direction: "rtl",
    messages: { "{n} hand": ["zero", "one", "two", "few {n}", "many {n}", "other {n}"] },
    plurals: Array.from({ length: 200 }, (_form, n) => arabicForm(n)),
  },
};
const languages = Object.keys(CATALOGUES).map((id) => ({ id }));
const hands = (n) => ngettext("{n} hand", "{n} hands", n, { n });

globalThis.fetch = async (path) => {
  const [, code] = path.match(/(?:words|about)\/(\w+)/) ?? [];
  const about = { languages, avatars: [{ id: "otter", words: `otter in ${code}` }] };
  const body = path.includes("/about/") ? about : { language: code, ...CATALOGUES[code] };
  return { ok: !code || code in CATALOGUES, status: 500, json: async () => body };
};

test("the first of the browser's languages that the game speaks is used, or else English", async () => {
  setStored("language", null);
  navigator.languages = ["de-DE", "tr-TR", "ar"];
  await startLanguage();
  assert.equal(_("Finish"), "Bitir");
  navigator.languages = ["de"];
  await startLanguage();
  assert.equal(_("Finish"), "Finish");
});

test("a picked language beats the browser's, and sets the page's direction", async () => {
  navigator.languages = ["tr"];
  await pickLanguage("ar");
  await startLanguage();
  assert.deepEqual({ ...document.documentElement }, { lang: "ar", dir: "rtl" });
  assert.equal(wordsFor("avatars", "otter"), "otter in ar");
  assert.equal(wordsFor("avatars", "yeti"), "yeti");
});

test("a language that cannot be fetched changes nothing", async () => {
  await pickLanguage("tr");
  await assert.rejects(pickLanguage("hi"), /answered 500/);
  assert.deepEqual([language(), getStored("language")], ["tr", "tr"]);
});

test("a text with no translation stays English, even one that every object has", async () => {
  await pickLanguage("tr");
  assert.deepEqual([_("Not yet"), _("constructor")], ["Not yet", "constructor"]);
});

test("values go in as they are, and a missing one leaves its placeholder", async () => {
  await pickLanguage("en");
  assert.equal(_("{a} {b} {c}", { a: "$& {b}", b: 0 }), "$& {b} 0 {c}");
});

test("a name that runs against its sentence is isolated, and a number is not", async () => {
  await pickLanguage("tr");
  assert.equal(_("{name} wins!", { name: "Ada" }), "Ada kazandı!");
  assert.equal(_("{name} wins!", { name: "ليلى" }), "\u2068ليلى\u2069 kazandı!");
  await pickLanguage("ar");
  assert.equal(_("{name} {n}", { name: "Ada", n: 25 }), "\u2068Ada\u2069 25");
});

test("plurals follow the language's table, which repeats by the hundred", async () => {
  await pickLanguage("ar");
  assert.deepEqual([0, 2, 7, 11].map(hands), ["zero", "two", "few 7", "many 11"]);
  assert.deepEqual([202, 303, 1011].map(hands), ["other 202", "few 303", "many 1011"]);
  await pickLanguage("en");
  assert.deepEqual([0, 1, 2].map(hands), ["0 hands", "1 hand", "2 hands"]);
});

test("a tile is named by its colour, and an okey by what it stands for", async () => {
  await pickLanguage("en");
  const names = ["K13", "F", "B7", "B7=R2"].map((tile) => tileName(tile, "B7"));
  assert.deepEqual(names, [
    "black 13",
    "false joker as blue 7",
    "blue 7, the okey",
    "the okey as red 2",
  ]);
});
