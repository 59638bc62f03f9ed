// The drawings and rig of a mascot or of a person's animal, fetched once.

import { fetchJson } from "../i18n.js";
import { asset } from "../site.js";
import { atTempo } from "./clip.js";

const WITH_A_TILE = ["reach", "throw"];
const sheets = new Map();
const rigs = new Map();

export function svg(tag, attributes = {}) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

export function canvas(name, viewBox, aria = { "aria-hidden": "true" }) {
  const round = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return svg("svg", { class: name, viewBox, ...aria, ...round });
}

function cached(cache, name, load) {
  if (!cache.has(name)) {
    cache.set(name, load(name));
    cache.get(name).catch(() => cache.delete(name));
  }
  return cache.get(name);
}

/** The parts of a sheet, by name. Their gradients are put in the page, under the sheet's name. */
export const loadSheet = (folder, name) => cached(sheets, name, () => readSheet(folder, name));

export async function loadRig(folder, name) {
  const load = (file) => cached(rigs, `/art/${folder}/${file}.json`, fetchJson);
  const [rig, shared] = await Promise.all([load(name), folder === "animals" ? load("moods") : {}]);
  const moods = { ...rig.moods };
  for (const [mood, clip] of Object.entries(shared)) {
    moods[mood] ??= WITH_A_TILE.includes(mood) ? clip : atTempo(clip, rig.tempo);
  }
  return { ...rig, moods };
}

async function readSheet(folder, name) {
  const response = await fetch(asset(`/art/${folder}/${name}.svg`));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  const source = (await response.text())
    .replaceAll(' id="', ` id="${name}-`)
    .replaceAll("url(#", `url(#${name}-`)
    .replaceAll(' display="none"', "");
  const root = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  const paints = svg("svg", { class: "paints", "aria-hidden": "true" });
  paints.append(...root.querySelectorAll("defs"));
  document.body.append(paints);
  const parts = new Map();
  for (const part of root.querySelectorAll(":scope > g")) {
    parts.set(part.id.slice(name.length + 1), part);
    part.removeAttribute("id");
  }
  return parts;
}
