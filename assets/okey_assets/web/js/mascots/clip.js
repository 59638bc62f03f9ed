// Keyframes, read as the desktop reads them: dials glide from key to key, and swaps pick a drawing.

import { lastOf } from "../lists.js";

const DIALS =
  "lift stretch lean tilt nod shake lead off aim puff wag perk stare gaze_x gaze_y".split(" ");
const SWAPS = {
  eyes: "open",
  brows: "rest",
  mouth: "smile",
  lead_arm: "rest",
  off_arm: "rest",
  emote: "none",
  form: "out",
  prop: "held",
};

const smooth = (share) => share * share * (3 - 2 * share);

export const lengthOf = (clip) => lastOf(clip.keys).at;
export const stillOf = (clip) => clip.still ?? lengthOf(clip) / 2;

export function atTempo(clip, tempo) {
  const keys = clip.keys.map((key) => ({ ...key, at: key.at / tempo }));
  return { keys, loop_from: (clip.loop_from ?? 0) / tempo, still: stillOf(clip) / tempo };
}

export function poseAt(clip, seconds) {
  const [from, end] = [clip.loop_from ?? 0, lengthOf(clip)];
  const time = seconds > end ? from + ((seconds - from) % (end - from)) : seconds;
  const latest = (name) => lastOf(clip.keys.filter((key) => name in key && key.at <= time));
  const pose = {};
  for (const [name, usual] of Object.entries(SWAPS)) {
    pose[name] = latest(name)?.[name] ?? usual;
  }
  for (const name of DIALS) {
    const last = latest(name) ?? { at: 0, [name]: 0 };
    const next = clip.keys.find((key) => name in key && key.at > time);
    const share = next ? smooth((time - last.at) / (next.at - last.at)) : 0;
    pose[name] = last[name] + ((next ?? last)[name] - last[name]) * share;
  }
  return pose;
}

export function blended(before, pose, share) {
  const mixed = { ...pose };
  for (const name of DIALS)
    mixed[name] = before[name] + (pose[name] - before[name]) * smooth(share);
  return mixed;
}
