// The browser's speech: it finds a voice on this device, and always tells when a breath is over.

import { language } from "../i18n.js";
import { msFor } from "./phrasing.js";

const SEARCH_MS = 3000;
const STARTS_WITHIN_MS = 4000;
const LONGEST_OVERRUN = 2;
const FAILURES_TO_TELL = 3;
const USUAL_REGIONS = { en: "en-us", tr: "tr-tr", ar: "ar-sa", hi: "hi-in" };
/** Apple's joke and robot voices, which it lists first, and eSpeak's thousands of variants. */
const ODD =
  /eloquence|\+|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grand[mp]a|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

const tidy = (tag) => tag.toLowerCase().replace(/_/g, "-");

/** A voice that is not `localService` would send every line to its maker. */
export function bestVoice(voices, code, wishes) {
  const regions = [...wishes.map(tidy).filter((tag) => tag.includes("-")), USUAL_REGIONS[code]];
  const rank = ({ lang, name, voiceURI, default: chosen }) => {
    const region = regions.indexOf(tidy(lang));
    const odd = ODD.test(name) || ODD.test(voiceURI);
    return 1000 * odd + 100 * !chosen + (region < 0 ? regions.length : region);
  };
  const fit = voices.filter((one) => one.localService && tidy(one.lang).split("-")[0] === code);
  return fit.reduce((best, one) => (rank(one) < rank(best) ? one : best), fit[0]) ?? null;
}

export class Engine {
  #changed;
  #found = new Map();
  #searching = null;
  #failures = 0;
  #timer = 0;
  /** Held, since a browser that collects it never tells of its end. */
  #utterance = null;

  constructor(changed) {
    this.#changed = changed;
  }

  /** "ready", "starting", "no-speech" or "no-voice". The first look starts the search. */
  get status() {
    if (!globalThis.speechSynthesis) return "no-speech";
    if (this.#searching === null) this.#search();
    if (this.#voice) return "ready";
    return this.#searching ? "starting" : "no-voice";
  }

  /** As `status`, but it starts no search: Firefox on Linux may complain of one to the player. */
  get known() {
    return this.#searching === null ? "unsought" : this.status;
  }

  get failing() {
    return this.#failures >= FAILURES_TO_TELL;
  }

  /** A voice may have been installed, and Safari does not say so. */
  lookAgain() {
    this.#found.clear();
  }

  /** iOS speaks only once it has been asked to during a touch. */
  unlock() {
    if (this.status !== "ready" || this.#utterance) return false;
    speechSynthesis.speak(this.#made("", { volume: 0 }));
    return true;
  }

  /** Calls `over` once, unless it is stopped first. */
  speak(text, manner, over) {
    const utterance = this.#made(text, manner);
    const end = (failed) => {
      if (this.#utterance !== utterance) return;
      this.#failures = failed ? this.#failures + 1 : 0;
      clearTimeout(this.#timer);
      this.#utterance = null;
      over();
    };
    const giveUpAfter = (ms, failed) => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        utterance.onend = utterance.onerror = null;
        speechSynthesis.cancel();
        end(failed);
      }, ms);
    };
    utterance.onstart = () => {
      if (this.#utterance === utterance) giveUpAfter(LONGEST_OVERRUN * msFor(text) + 1000, false);
    };
    utterance.onend = () => end(false);
    utterance.onerror = ({ error }) => end(!["interrupted", "canceled"].includes(error));
    this.#utterance = utterance;
    // Some voices speak without telling of their start.
    giveUpAfter(Math.max(STARTS_WITHIN_MS, msFor(text) + 1000), true);
    if (speechSynthesis.paused) speechSynthesis.resume();
    speechSynthesis.speak(utterance);
  }

  stop() {
    clearTimeout(this.#timer);
    if (!this.#utterance) return;
    this.#utterance = null;
    speechSynthesis.cancel();
  }

  #made(text, manner) {
    const voice = this.#voice;
    const lang = voice.lang.replace(/_/g, "-");
    return Object.assign(new SpeechSynthesisUtterance(text), { voice, lang }, manner);
  }

  get #voice() {
    const code = language();
    if (!this.#found.has(code)) {
      this.#found.set(code, bestVoice(speechSynthesis.getVoices(), code, navigator.languages));
    }
    return this.#found.get(code);
  }

  #search() {
    const again = () => {
      this.lookAgain();
      this.#changed();
    };
    this.#searching = true;
    // Before iOS 16 it is no event target, and has its voices from the start.
    speechSynthesis.addEventListener?.("voiceschanged", again);
    setTimeout(() => {
      this.#searching = false;
      again();
    }, SEARCH_MS);
  }
}
