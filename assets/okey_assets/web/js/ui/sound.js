// The game's own sounds and music. A browser stays silent until the first touch.

import { getStored } from "../storage.js";

const TAKES = { clack: 4, draw: 4, flip: 4, pick: 4, slot: 4, sort: 3, plop: 3 };
const FANFARE = /^(fanfare|finish|drawn|podium)/;
const MUSIC_GAINS = [0, 0.15, 0.35, 0.8];
const DUCKED = 0.2;
const buffers = new Map();
let context = null;
let music = null;

/** It is off until it is asked for, or every phone round a table would play it. */
const musicLevel = () => getStored("music", 0);

addEventListener("click", () => {
  if (getStored("sound", true) || musicLevel()) {
    context ??= new AudioContext();
    context.resume();
  }
  followMusicLevel();
});
document.addEventListener("visibilitychange", () => {
  if (document.hidden) context?.suspend();
  else context?.resume();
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
  if (music && FANFARE.test(name)) {
    const { gain } = music.duck;
    gain.cancelScheduledValues(0);
    gain.setTargetAtTime(DUCKED, context.currentTime, 0.08);
    gain.setTargetAtTime(1, context.currentTime + buffer.duration, 0.6);
  }
}

function followMusicLevel() {
  const gain = MUSIC_GAINS[musicLevel()];
  if (gain) {
    music ??= startMusic();
    music.volume.gain.setTargetAtTime(gain, context.currentTime, 0.2);
  } else if (music) {
    music.stop();
    music = null;
  }
}

function startMusic() {
  const source = new AudioBufferSourceNode(context, { loop: true });
  const [volume, duck] = [0, 1].map((gain) => new GainNode(context, { gain }));
  source.connect(volume).connect(duck).connect(context.destination);
  const hour = new Date().getHours();
  const piece = hour >= 6 && hour < 19 ? "afternoon" : "evening";
  const started = load(`/sounds/music_${piece}-1.ogg`).then((buffer) => {
    source.buffer = buffer;
    source.start();
  });
  return { volume, duck, stop: () => started.then(() => source.stop()) };
}

async function load(file) {
  try {
    return await context.decodeAudioData(await (await fetch(file)).arrayBuffer());
  } catch {
    // Older Safari cannot decode Ogg, and nothing in the game is told by sound alone.
    return null;
  }
}
