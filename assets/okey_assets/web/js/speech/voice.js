// Hops' voice: which lines are said, in what order, and which give way.

import { _, language, N_ } from "../i18n.js";
import { getStored, setStored } from "../storage.js";
import { Engine } from "./engine.js";
import { breaths, plain } from "./phrasing.js";

/** The topic of a control's or a tile's name, which `repeat` passes over. */
export const FOCUS = "focus";
/** The topic of moves. They add up, and one that is cut short is said again. */
export const NEWS = "news";

const MOST_NEWS = 6;
const MOST_REPEATED = 3;
/** The answer to a press may have to come from the table's host. */
const ANSWERS_WITHIN_MS = 1000;
const REASONS = {
  "no-speech": N_("This browser cannot read aloud."),
  "no-voice": N_("This device has no voice of its own for this language."),
};

/** People, and any other mascot, have the voice as it comes. */
const PITCHES = { hops: 1.15, pip: 1.6, shelly: 0.7 };

export class Voice {
  #engine = new Engine(() => this.#advance());
  #watchers = new Set();
  /** Each is `{text, who, topic, left}`, where `left` is the breaths still to say. */
  #waiting = [];
  #current = null;
  #last = [];
  #language = null;
  #answering = 0;
  #touched = false;
  #unlocked = false;

  /** True, false, or null if the player has never been asked. */
  get wished() {
    return getStored("read_aloud");
  }

  /** Whether Hops reads without being asked. */
  get on() {
    return this.wished === true && !this.whyOff;
  }

  /** Whether a voice has been found for the language. Voices come late: see `watch`. */
  get available() {
    return this.#engine.status === "ready";
  }

  /** Empty if there is a voice for the language, and while one is being looked for. */
  get whyOff() {
    const reason = REASONS[this.#engine.status];
    return reason ? _(reason) : "";
  }

  /** Whether the last few lines all came to nothing. The next is still tried. */
  get failing() {
    return this.#engine.failing;
  }

  /** It differs whenever `on`, `available`, `whyOff` or `failing` does. */
  get state() {
    return [this.on, this.#engine.known, this.failing].join();
  }

  /** It always comes to an end, whatever the browser does, so it is safe to wait for. */
  get speaking() {
    return this.#current !== null;
  }

  /** The line that is being said, as `{text, who, topic}`, or null. */
  get saying() {
    return this.#current;
  }

  /** Calls `changed` as speech starts, ends or is switched, and when voices come. Returns its undoing. */
  watch(changed) {
    this.#watchers.add(changed);
    return () => this.#watchers.delete(changed);
  }

  switchTo(on) {
    setStored("read_aloud", on);
    this.lookAgain();
    this.hush();
  }

  lookAgain() {
    this.#engine.lookAgain();
  }

  /** Say it in its turn, or at once if it answers a press. It replaces any line on its topic. */
  say(text, who = "hops", topic = "") {
    if (!this.on || (topic !== NEWS && this.#has(text))) return;
    if (topic && topic !== NEWS) {
      this.#remove((line) => line.topic === topic);
      this.#last = this.#last.filter((line) => line.topic !== topic);
    }
    this.addTo(topic, text, who);
  }

  /** As `say`, but what is already on the topic stands. */
  addTo(topic, text, who = "hops") {
    if (this.on) this.#add({ text, who, topic });
    this.#advance();
  }

  /** The player asks to hear this, or else the last lines, even with read aloud off. */
  repeat(text = "", who = "hops", topic = "") {
    const lines = text ? [{ text, who }] : [...this.#last];
    if (this.whyOff || !lines.length) return;
    this.#remove(() => true);
    for (const line of lines) this.#add({ ...line, topic });
    this.#advance();
  }

  /** Whatever is being said on these topics, or is waiting to be, is out of date. */
  drop(...topics) {
    this.#remove((line) => topics.includes(line.topic));
    this.#advance();
  }

  hush() {
    this.#remove(() => true);
    this.#advance();
  }

  /** The player is pressing something, so the next line cuts in. */
  heed() {
    clearTimeout(this.#answering);
    this.#answering = setTimeout(() => {
      this.#answering = 0;
    }, ANSWERS_WITHIN_MS);
  }

  /** A browser is silent until a touch or a key, so lines wait for one. Call this during each. */
  touch() {
    this.#touched = true;
    if (this.wished && !this.#unlocked) this.#unlocked = this.#engine.unlock();
    // What this press makes stale is dropped first.
    if (this.#waiting.length && !this.#current) setTimeout(() => this.#advance());
  }

  get #lines() {
    return [this.#current, ...this.#waiting].filter(Boolean);
  }

  #has(text) {
    return this.#lines.some((line) => line.text === plain(text ?? ""));
  }

  #add({ text: written, who, topic }) {
    const text = plain(written ?? "");
    if (!text) return;
    this.#followLanguage();
    const line = { text, who, topic, left: breaths(text) };
    const cutsIn = this.#answering && topic !== NEWS;
    if (cutsIn) this.#cutIn();
    // After a move, the game has gone past whatever was pressed.
    clearTimeout(this.#answering);
    this.#answering = 0;
    if (topic !== FOCUS) {
      const goesOn = !cutsIn && this.#lines.some((said) => said.topic !== FOCUS);
      this.#last = [...(goesOn ? this.#last : []), line].slice(-MOST_REPEATED);
    }
    this.#waiting.splice(cutsIn ? 0 : this.#waiting.length, 0, line);
    const stale = this.#waiting.filter((said) => said.topic === NEWS).slice(0, -MOST_NEWS);
    this.#remove((said) => stale.includes(said));
  }

  #cutIn() {
    const news = this.#lines.filter(({ topic }) => topic === NEWS);
    this.#remove(() => true);
    this.#waiting = news.map((line) => ({ ...line, left: breaths(line.text) }));
  }

  #remove(stale) {
    this.#waiting = this.#waiting.filter((line) => !stale(line));
    if (!this.#current || !stale(this.#current)) return;
    this.#current = null;
    this.#engine.stop();
  }

  #followLanguage() {
    if (this.#language === language()) return;
    this.#language = language();
    this.#remove(() => true);
    this.#last = [];
  }

  #advance() {
    this.#followLanguage();
    if (this.#lines.length && this.whyOff) this.#remove(() => true);
    if (!this.#current && this.#waiting.length && this.#touched && this.available) {
      this.#current = this.#waiting.shift();
      this.#breathe(this.#current);
    }
    for (const changed of [...this.#watchers]) changed();
  }

  #breathe(line) {
    this.#engine.speak(line.left.shift(), { pitch: PITCHES[line.who] ?? 1 }, () => {
      if (line.left.length && this.#language === language() && this.available) {
        return this.#breathe(line);
      }
      this.#current = null;
      this.#advance();
    });
  }
}

export const voice = new Voice();

// A drag makes no click, and iOS counts only the touch's end.
for (const type of ["touchend", "click", "keydown"]) {
  addEventListener(type, () => voice.touch(), { capture: true });
}
for (const type of ["pointerup", "keydown"])
  addEventListener(type, () => voice.heed(), { capture: true });
// Speech would outlast the page.
addEventListener("pagehide", () => voice.hush());
