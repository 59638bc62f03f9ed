import assert from "node:assert/strict";
import { test } from "node:test";
import { findings } from "./findings.js";

// Each is a file's kind, its text, and the feature that must be found in it, or null for none.
const CASES = [
  ["css", ".a { .b { color: red } }", "nesting"],
  ["css", ".a { &:hover { color: red } }", "nesting"],
  ["css", ".a { @media (hover: hover) { color: red } }", "nesting"],
  ["css", ".a { --tile: calc(100cqw / 3) }", "container_query_length_units"],
  ["css", ".a { container-type: inline-size }", "container-type"],
  ["css", ".a { height: 100dvh }", "viewport_percentage_units_dynamic"],
  ["css", ".a { height: 2lh }", "lh"],
  ["css", ".a { align-content: safe center }", "safe"],
  ["css", ".a { place-items: safe center }", "safe"],
  ["css", ".a { display: flex; justify-content: end }", "end"],
  ["css", ".a:has(b) { color: red }", "has"],
  ["css", ".a, .b:focus-visible { color: red }", "focus-visible"],
  ["css", ".a::backdrop { color: red }", "backdrop"],
  ["css", "@keyframes a { to { translate: 0 1px } }", "translate"],
  ["css", ".a { color: color-mix(in srgb, red, blue) }", "color-mix"],
  ["css", ".a { user-select: none }", "user-select"],
  ["css", ".a { overflow: clip }", "clip"],
  ["css", ".a { overflow-wrap: anywhere }", "anywhere"],
  ["css", "@media (width < 500px) { .a { color: red } }", "range_syntax"],
  ["css", "@layer a { .a { color: red } }", "layer"],
  ["css", ".a:is(.b, .c) { -webkit-user-select: none; inset: 0; width: min(1px, 2vw) }", null],
  ["html", "<div popover></div>", "popover"],
  ["js", "export const last = (list) => list.at(-1);", "at"],
  ["js", "[1].findLast(Boolean);", "findLast"],
  ["js", "export const sorted = (list) => list.toSorted();", "toSorted"],
  ["js", "new Map().keys().map(String);", "map"],
  ["js", 'Object.hasOwn({}, "a");', "hasOwn"],
  ["js", "structuredClone({});", "structuredClone"],
  ["js", "crypto.randomUUID();", "randomUUID"],
  ["js", "AbortSignal.timeout(1);", "timeout_static"],
  ["js", "const { wakeLock } = navigator;", "wakeLock"],
  ["js", 'new BroadcastChannel("a");', "BroadcastChannel"],
  ["js", "export const open = (node) => node.showModal();", "showModal"],
  ["js", "export const still = (node) => { node.inert = true; };", "inert"],
  ["js", 'export const move = (node) => { node.style.translate = "1px"; };', "translate"],
  ["js", "export const pop = (node) => node.animate({ scale: [0, 1] }, 1);", "scale"],
  ["js", "document.body.animate([{ rotate: 0 }], 1);", "rotate"],
  ["js", 'document.querySelector("a:has(b)");', "has"],
  ["js", 'el("p", { inert: "" });', "inert"],
  ["js", "/(?<=a)b/.test();", "lookbehind_assertion"],
  ["js", "class A { static {} }", "initialization_blocks"],
  ["js", 'import a from "./a.json" with { type: "json" };', "import_attributes"],
  ["js", "export class A { #a = 1; at() { return this.#a ?? new A().at(); } }", null],
  ["js", "export const when = (tap) => [tap.at, ...[1].flatMap(String)];", null],
];

const nameOf = (at) => `/case-${at}.${CASES[at][0]}`;
const found = findings(new Map(CASES.map(([, text], at) => [nameOf(at), text])));

CASES.forEach(([, text, feature], at) => {
  test(text, () => {
    const names = found.filter(({ file }) => file === nameOf(at)).map((each) => each.feature);
    if (feature)
      assert.ok(
        names.some((name) => name.endsWith(`.${feature}`)),
        names.join(),
      );
    else assert.deepEqual(names, []);
  });
});
