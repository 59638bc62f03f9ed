// Written text made fit for the ear: joined, cut into breaths, and timed.

import { about, language } from "../i18n.js";

const STOPPED = /[.!?…؟।:]\u2069?$/;
/** Chrome gives up on an utterance of more than about 15 seconds. */
const BREATH = 140;

/** Headings, labels and sentences as one text, with a stop after each. */
export function joined(...parts) {
  const stop = language() === "hi" ? "।" : ".";
  const lines = parts.flatMap((part) => (part || "").split("\n")).map((line) => line.trim());
  return lines
    .filter(Boolean)
    .map((line) => (STOPPED.test(line) ? line : line + stop))
    .join(" ");
}

export const sentences = (text) => (text ? text.replace(/([.!?…؟।])\s+/g, "$1\n").split("\n") : []);

/** Without the marks that only steer the eye, or that a speech engine would take for markup. */
export function plain(text) {
  return (text.includes("\n") ? joined(text) : text)
    .replace(/−/g, "-")
    .replace(/ · /g, ", ")
    .replace(/<|>|\[\[|\]\]|\p{Cc}/gu, " ")
    .replace(/[\p{Cf}\p{Cs}]/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Whole sentences, a few at a time. One that is too long is cut at its commas, or its words. */
export function breaths(text) {
  const found = [];
  for (const part of sentences(text).flatMap(shortened)) {
    const last = found.length - 1;
    if (last >= 0 && found[last].length + part.length < BREATH) found[last] += ` ${part}`;
    else found.push(part);
  }
  return found;
}

function shortened(sentence) {
  if (sentence.length <= BREATH) return [sentence];
  const clauses = sentence.replace(/([,،;:])\s+/g, "$1\n").split("\n");
  return clauses.flatMap((clause) => (clause.length > BREATH ? clause.split(" ") : [clause]));
}

/** About how long it takes to say, for a browser that never tells when it has finished. */
export function msFor(text) {
  const pace = about.reading;
  const count = (marks) => text.match(marks)?.length ?? 0;
  const letters = text.length + (pace.letters_in_a_digit - 1) * count(/\d/g);
  const pauses = sentences(text).length + count(/[,،:]/g) / 2;
  return 1000 * (letters / pace.letters_a_second + pauses * pace.pause_seconds);
}
