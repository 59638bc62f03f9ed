// A page at a table with a call, over the stand-ins of webrtc.js.

import assert from "node:assert/strict";
import { Call } from "#web/call/call.js";
import * as engine from "#web/call/mesh.js";
import { setStored } from "#web/storage.js";
import { settle, stopTime } from "./browser.js";
import {
  answerPrompt,
  freshMedia,
  liveTracks,
  loudspeakers,
  media,
  openPeers,
  SDP,
} from "./webrtc.js";
import "./voices.js";

export const ICE = [{ urls: ["stun:stun.pond.test"] }];
export const MINUTE = 60_000;
// The game's own AudioContext is no part of this.
setStored("sound", false);

/** This page has seat 0. `ids` are the seats' places in the call, and a negative one is muted. */
export function table(ids, fields = {}) {
  const seats = ids.map((id, seat) => ({
    id: `person${seat}`,
    call: id ? { id: Math.abs(id), muted: id < 0 } : null,
  }));
  return { voice: true, seat: 0, seats, ...fields };
}

export function seated(t, { load = async () => engine, kept = new Map() } = {}) {
  freshMedia();
  const passTimers = stopTime(t);
  const clock = { now: 0 };
  t.mock.method(Date, "now", () => clock.now);
  const sent = [];
  const app = {
    memory: kept,
    answer: "calling",
    send: (message) => sent.push(message),
    ask: async (message) => sent.push(message) && { type: app.answer },
  };
  const call = new Call(app, load);
  t.after(() => call.tableLeft());
  call.welcomed();
  call.follow(table([null, 3, 7]));
  const pass = async (ms) => {
    // No levels are read in a hidden page, which spares the test the time.
    document.hidden = ms >= MINUTE;
    for (let left = ms; left > 0; left -= 5000) {
      clock.now += Math.min(left, 5000);
      passTimers(Math.min(left, 5000));
      await settle();
    }
    document.hidden = false;
  };
  const admit = async (ids = [5, 3, 7], ice = ICE) => {
    call.calling({ id: ids[0], ice });
    call.follow(table(ids));
    await settle();
  };
  const signal = async (from, fields) => {
    call.signal({ from, leg: 1, ...fields });
    await settle();
  };
  const offer = (from, leg = 1, sdp = SDP) => signal(from, { leg, sdp: { type: "offer", sdp } });
  const answer = (from, leg = 1, sdp = SDP) => signal(from, { leg, sdp: { type: "answer", sdp } });
  const taken = (type) => sent.splice(0).filter((message) => message.type === type);
  return { call, app, clock, pass, admit, signal, offer, answer, taken };
}

/** As member 5, which has offered to 3 in seat 1 and waits for 7 in seat 2. */
export async function joined(t, options) {
  const page = seated(t, options);
  page.call.join();
  await answerPrompt();
  await page.admit();
  return page;
}

export async function connected(t, options) {
  const page = await joined(t, options);
  await page.answer(3);
  await page.offer(7);
  for (const peer of media.peers) peer.become("connected");
  page.taken();
  return page;
}

export const links = (call) => [1, 2].map((seat) => call.of(seat).link);
export const heard = () =>
  loudspeakers().flatMap((one) => (one.muted || one.paused ? [] : [one.seat]));

export function assertNothingIsHeld() {
  const running = media.contexts.filter(({ state }) => state !== "closed");
  assert.deepEqual([liveTracks(), openPeers(), loudspeakers(), running], [[], [], [], []]);
}
