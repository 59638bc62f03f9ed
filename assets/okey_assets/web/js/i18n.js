// The server's gettext catalogue, and its lists in the player's language.

import { asset } from "./site.js";
import { getStored, setStored } from "./storage.js";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
let catalogue = { language: "en", direction: "ltr", messages: {}, plurals: [] };

/** The server's `about`: languages, avatars, phrases, usual rules and limits. */
export const about = {};
export const language = () => catalogue.language;
export const wordsFor = (list, id) => about[list].find((item) => item.id === id)?.words ?? id;

export async function fetchJson(path) {
  const response = await fetch(asset(path));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

/** The language last picked here, or else the first of the browser's that the game speaks. */
export async function startLanguage() {
  const { languages } = await fetchJson("/about/en.json");
  const liked = [getStored("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  await load(liked.find((code) => languages.some(({ id }) => id === code)) ?? "en");
}

export async function pickLanguage(code) {
  await load(code);
  setStored("language", code);
}

async function load(code) {
  const paths = [`/words/${code}.json`, `/about/${code}.json`];
  const [loaded, lists] = await Promise.all(paths.map(fetchJson));
  catalogue = loaded;
  Object.assign(about, lists);
  document.documentElement.lang = catalogue.language;
  document.documentElement.dir = catalogue.direction;
}

const translated = (text) => Object.getOwnPropertyDescriptor(catalogue.messages, text)?.value;

// A name that runs the other way must not reorder the sentence round it.
function isolate(name) {
  const mixed = catalogue.direction === "rtl" || RIGHT_TO_LEFT.test(name);
  return mixed ? `\u2068${name}\u2069` : name;
}

export function interpolate(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = values[name] ?? whole;
    return typeof values[name] === "string" ? isolate(value) : String(value);
  });
}

/** "Ada, Bo and Cem", in the page's language. */
export const listOf = (names) => new Intl.ListFormat(language()).format(names.map(isolate));

export function _(text, values = {}) {
  return interpolate(translated(text) || text, values);
}

export function ngettext(singular, plural, count, values = {}) {
  const form = catalogue.plurals[count < 200 ? count : 100 + (count % 100)];
  return interpolate(translated(singular)?.[form] || (count === 1 ? singular : plural), values);
}

/** Marks a text for the catalogue, to be translated when it is shown. */
export const N_ = (text) => text;
