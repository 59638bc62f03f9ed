// How a thing that was said looks, in a bubble or in the log.

import { wordsFor } from "../i18n.js";
import { canvas, loadSheet } from "../mascots/sheet.js";
import { el, picture } from "../ui/dom.js";

const EMOTES = {
  happy: "note",
  laugh: "sparkle",
  wow: "alarm",
  sad: "cloud",
  think: "question",
  love: "heart",
};
const GIFTS = { tea: "/art/pond/tea.svg", flower: "/art/tiles/joker.svg" };

export const giftArt = (gift) => gift in GIFTS && picture(GIFTS[gift]);

export function emoteArt(emote, words) {
  const node = canvas("emote", "-26 -26 52 52", { role: "img", "aria-label": words });
  loadSheet("mascots", "emotes").then((parts) =>
    node.append(parts.get(EMOTES[emote]).cloneNode(true)),
  );
  return node;
}

/** What was typed runs its own way. A sentence of the game's runs the way of its language. */
export function spoken({ kind, what, words, direction }) {
  if (kind === "chat") return el("bdi", {}, words);
  if (kind === "emote" && what in EMOTES) return emoteArt(what, wordsFor("emotes", what));
  if (kind === "phrase") return el("span", { dir: document.dir }, wordsFor("phrases", what));
  return el("span", { dir: direction }, words);
}

export function logLine(said) {
  const { kind, what, name } = said;
  // A gift's sentence names the giver itself.
  const lead = kind === "gift" ? giftArt(what) : el("b", {}, el("bdi", {}, name));
  const caption = kind === "emote" && what in EMOTES && wordsFor("emotes", what);
  const seen = caption && el("span", { "aria-hidden": "true" }, caption);
  return el("li", { "data-kind": kind }, lead, spoken(said), seen);
}
