// The lessons that there are, and which of them have been finished on this device.

import { fetchJson, language } from "../i18n.js";
import { getStored, setStored } from "../storage.js";

const KEY = "lessons";
const VERSION = 1;
const lists = new Map();
/** What is finished while a newer release's list must be left alone. */
const unkept = new Set();

/** `{okey, lessons}` in the page's language. It rejects if the list cannot be fetched. */
export async function lessonList() {
  const code = language();
  if (!lists.has(code)) lists.set(code, await fetchJson(`/lessons/${code}.json`));
  return lists.get(code);
}

/** Whether a newer release has written what is stored. */
export const isFromNewer = () => getStored(KEY)?.version > VERSION;

/** The names of the finished lessons. */
export function lessonsDone() {
  const stored = getStored(KEY);
  const kept = stored?.version === VERSION && Array.isArray(stored.done) ? stored.done : [];
  return [...new Set([...kept.filter((name) => typeof name === "string"), ...unkept])];
}

/** Whether any lesson has ever been opened here. */
export const hasBegun = () => getStored(KEY) !== null;

export function noteBegun() {
  if (!hasBegun()) setStored(KEY, { version: VERSION, done: [] });
}

/** Its place is dropped, or a tab that is closed on the reward would open there again. */
export function noteDone(name) {
  if (isFromNewer()) unkept.add(name);
  else setStored(KEY, { version: VERSION, done: [...new Set([...lessonsDone(), name])] });
}

/** `{lesson, place}` for as long as a lesson is open, and so still there if its tab is closed. */
export function noteOpen(open) {
  if (hasBegun() && !isFromNewer()) setStored(KEY, { version: VERSION, done: lessonsDone(), open });
}

/** How far this lesson had come, if its tab was closed in the middle of it. */
export function placeIn(name) {
  const { version, open } = getStored(KEY) ?? {};
  const kept = version === VERSION && open?.lesson === name && typeof open.place === "string";
  return kept ? open.place : undefined;
}

export function dueAmong(lessons) {
  const done = lessonsDone();
  return lessons.find(({ name }) => !done.includes(name)) ?? null;
}

/** The first that is not finished. Null if all are, or if the list cannot be fetched. */
export async function nextLesson() {
  try {
    return dueAmong((await lessonList()).lessons);
  } catch {
    return null;
  }
}
