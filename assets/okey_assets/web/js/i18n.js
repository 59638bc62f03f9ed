// The server's gettext catalogue, and its lists in the player's language.

import { recall, remember } from "./memory.js";

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
let words = { language: "en", direction: "ltr", messages: {}, plurals: [] };

/** The server's /about.json: languages, avatars, phrases, usual rules and limits. */
export const about = {};
export const language = () => words.language;
export const wordsFor = (list, id) => about[list].find((item) => item.id === id)?.words ?? id;

export async function fetchJson(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

/** The language last picked here, or else the first of the browser's that the game speaks. */
export async function startLanguage() {
  const { languages } = await fetchJson("/about.json");
  const liked = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  await load(liked.find((code) => languages.some(({ id }) => id === code)) ?? "en");
}

export async function pickLanguage(code) {
  await load(code);
  remember("language", code);
}

async function load(code) {
  const paths = [`/words/${code}.json`, `/about.json?language=${code}`];
  const [catalogue, lists] = await Promise.all(paths.map(fetchJson));
  words = catalogue;
  Object.assign(about, lists);
  document.documentElement.lang = words.language;
  document.documentElement.dir = words.direction;
}

const translated = (text) => (Object.hasOwn(words.messages, text) ? words.messages[text] : null);

function filled(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = String(values[name] ?? whole);
    // A name that runs the other way must not reorder the sentence round it.
    const mixed = words.direction === "rtl" || RIGHT_TO_LEFT.test(value);
    return mixed && typeof values[name] === "string" ? `\u2068${value}\u2069` : value;
  });
}

export function _(text, values = {}) {
  return filled(translated(text) || text, values);
}

export function ngettext(singular, plural, count, values = {}) {
  const form = words.plurals[count < 200 ? count : 100 + (count % 100)];
  return filled(translated(singular)?.[form] || (count === 1 ? singular : plural), values);
}

/** Marks a text for the catalogue, to be translated when it is shown. */
export const N_ = (text) => text;
