import assert from "node:assert/strict";
import { test } from "node:test";
import { bestVoice } from "#web/speech/engine.js";
import { breaths, plain } from "#web/speech/phrasing.js";
import { NEWS, Voice } from "#web/speech/voice.js";
import "./voices.js";
import { stopTime, stored } from "./browser.js";

const { speechSynthesis: synthesis, spoken } = globalThis;
const VOICES = synthesis.voices;
const heard = () => spoken.splice(0).map(([text]) => text);

function listening(t, { voices = VOICES, on = true, touched = true } = {}) {
  const pass = stopTime(t);
  Object.assign(synthesis, { voices, stalls: true, current: null });
  stored.clear();
  heard();
  const voice = new Voice();
  if (on) voice.switchTo(true);
  if (touched) voice.touch();
  const toTheEnd = () => {
    while (voice.speaking) synthesis.finish();
    return heard();
  };
  return { voice, pass, toTheEnd };
}

test("it is silent until it is switched on, but reads a line that is asked for", (t) => {
  const { voice, toTheEnd } = listening(t, { on: false });
  voice.say("Your turn!");
  voice.repeat("Throw red 5.");
  assert.deepEqual(toTheEnd(), ["Throw red 5."]);
});

test("a line waits for the first touch, and for voices that come late", (t) => {
  const { voice, pass } = listening(t, { voices: [], touched: false });
  voice.say("Hello.");
  synthesis.voices = VOICES;
  synthesis.dispatchEvent(new Event("voiceschanged"));
  assert.deepEqual([heard(), voice.speaking], [[], false]);
  voice.touch();
  pass(0);
  assert.deepEqual(spoken, [["Hello.", 1.15, "near"]]);
});

test("with no voice on the device for the language, it says so and stays off", (t) => {
  const { voice, pass } = listening(t, { voices: VOICES.filter(({ name }) => name !== "near") });
  voice.say("Hello.");
  pass(5000);
  assert.match(voice.whyOff, /no voice of its own/);
  assert.deepEqual([voice.on, voice.speaking, heard()], [false, false, []]);
});

test("the player's region is preferred, and a joke voice comes last", () => {
  const listed = [
    ["Albert", "en-US"],
    ["Samantha", "en-US"],
    ["Daniel", "en_GB"],
  ].map(([name, lang]) => ({ name, lang, voiceURI: name, localService: true }));
  assert.equal(bestVoice(listed, "en", ["en-GB", "en"]).name, "Daniel");
  assert.equal(bestVoice(listed, "en", ["tr-TR"]).name, "Samantha");
  assert.equal(bestVoice(listed, "ar", ["en-US"]), null);
});

test("the answer to a press cuts in, and a move that it cut short is told again", (t) => {
  const { voice, toTheEnd } = listening(t);
  voice.say("Pip threw red 5.", "pip", NEWS);
  voice.say("Your turn!");
  voice.heed();
  voice.say("Draw first.");
  assert.ok(spoken[0][1] > spoken[1][1], "Pip's voice is higher");
  assert.deepEqual(toTheEnd(), ["Pip threw red 5.", "Draw first.", "Pip threw red 5."]);
});

test("a line replaces its topic, is not doubled, and can be heard again", (t) => {
  const { voice, toTheEnd } = listening(t);
  voice.say("Wait.");
  voice.say("Wait.");
  voice.say("Draw.", "hops", "prompt");
  voice.say("Throw.", "hops", "prompt");
  assert.deepEqual(toTheEnd(), ["Wait.", "Throw."]);
  voice.repeat();
  assert.deepEqual(toTheEnd(), ["Wait.", "Throw."]);
});

test("of moves that it is behind with, only the last six are told", (t) => {
  const { voice, toTheEnd } = listening(t);
  for (let move = 0; move < 10; move++) voice.say(`${move}`, "pip", NEWS);
  assert.equal(toTheEnd().join(""), "0456789");
});

test("a browser that never tells of a line's end holds nothing up", (t) => {
  const { voice, pass } = listening(t);
  for (const line of ["One.", "Two.", "Three.", "Four."]) voice.say(line);
  synthesis.current.onstart();
  pass(20_000);
  assert.deepEqual([heard().length, voice.speaking, voice.failing], [4, false, true]);
  voice.say("Five.");
  synthesis.finish();
  assert.equal(voice.failing, false);
});

test("a long text is cut into breaths with no word lost, and has no markup", () => {
  const text = `Short. ${"A clause, ".repeat(30)}${"word ".repeat(60)}end.`;
  assert.equal(breaths(text).join(" "), text);
  assert.ok(breaths(text).every(({ length }) => length <= 140));
  assert.equal(plain("\u2068Ada\u2069 · −2 <mark> [[rate 9]]"), "Ada, -2 mark rate 9");
});
