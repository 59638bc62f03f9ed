// The game's own sounds. A browser stays silent until the first touch.

import { getStored } from "../storage.js";

const TAKES = { clack: 4, draw: 4, flip: 4, pick: 4, slot: 4, sort: 3, plop: 3 };
const buffers = new Map();
let context = null;

addEventListener("click", () => {
  if (!getStored("sound", true)) return;
  context ??= new AudioContext();
  context.resume();
});

export async function play(name) {
  if (context?.state !== "running" || !getStored("sound", true)) return;
  const file = `/sounds/${name}-${1 + Math.floor(Math.random() * (TAKES[name] ?? 1))}.ogg`;
  if (!buffers.has(file)) buffers.set(file, load(file));
  const buffer = await buffers.get(file);
  if (!buffer) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain: 0.7 })).connect(context.destination);
  source.start();
}

async function load(file) {
  try {
    return await context.decodeAudioData(await (await fetch(file)).arrayBuffer());
  } catch {
    // Older Safari cannot decode Ogg, and nothing in the game is told by sound alone.
    return null;
  }
}
