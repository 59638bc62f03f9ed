// Tells the table aloud: the prompt, hints and refusals, the moves and their penalties.

import { _ } from "../i18n.js";
import { byKeys } from "../ui/focus-ring.js";
import { topPanel } from "../ui/modal.js";
import { joined } from "./phrasing.js";
import { FOCUS, NEWS, voice } from "./voice.js";

export const TEACHING = "teaching";
const [PROMPT, REMARK, RECITAL] = ["prompt", "remark", "recital"];
const TELLINGS = 2;
const STUCK_MS = 25_000;
const WARNING_SECONDS = 8;

export class Teller {
  #scene;
  #unwatch;
  #state = voice.state;
  /** What the line showed last: `{words, routine}`. */
  #prompt = { words: "" };
  #times = new Map();
  #step = "";
  #thisStep = new Set();
  #greeted = "";
  #said = {};
  #taught = null;
  #stuck = 0;
  #hurry = 0;
  #pressed = () => this.#waitForStuck();

  constructor(scene) {
    this.#scene = scene;
    this.#unwatch = voice.watch(() => {
      if (voice.state === this.#state) return;
      this.#state = voice.state;
      this.#thisStep.clear();
      this.#said = {};
      queueMicrotask(() => scene.draw());
    });
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, this.#pressed, true);
  }

  close() {
    this.#unwatch();
    for (const timer of [this.#stuck, this.#hurry]) clearTimeout(timer);
    for (const type of ["pointerdown", "keydown"]) removeEventListener(type, this.#pressed, true);
    voice.drop(PROMPT, TEACHING, REMARK, RECITAL, NEWS);
  }

  /** Call before the update's moves are told. */
  follow({ reply_to: ownMove, view, clock }) {
    // The player has gone on, and does not want to hear what came before.
    if (ownMove) voice.drop(NEWS, FOCUS, REMARK, RECITAL);
    clearTimeout(this.#hurry);
    if (clock?.seat !== view.seat || clock.seconds < WARNING_SECONDS) return;
    const warn = () => {
      if (!this.#scene.app.table.clock) return;
      voice.heed();
      voice.say(_("Your time is nearly up!"));
    };
    this.#hurry = setTimeout(warn, 1000 * (clock.seconds - WARNING_SECONDS));
  }

  /** One who sees the table hears only what the others show, so no tile of their own rack. */
  move(words, { event, seat }) {
    const { view, app, quiet } = this.#scene;
    const mine = seat === view.seat;
    if (!byKeys() && (mine || quiet || event === "drew")) return;
    const { person, mascot } = app.table.seats[seat] ?? {};
    // A move of one's own is not said again if the next key cuts it short.
    voice.say(words, mine ? "hops" : (!person && mascot) || "person", mine ? "" : NEWS);
  }

  deal(words) {
    if (byKeys() && !this.#scene.quiet) voice.say(words, "hops", NEWS);
  }

  penalty(words) {
    voice.say(words, "hops", NEWS);
  }

  recite(words) {
    voice.say(words, "hops", RECITAL);
  }

  /** After each drawing. `words` is the prompt, and one that is `routine` is soon cut down. */
  draw(words, routine) {
    const { view, remark, advice, news, quiet } = this.#scene;
    this.#prompt = { words, routine };
    const myTurn = view.can.length > 0;
    const step = [view.hand, myTurn && view.turns_played, myTurn && view.must_draw].join();
    if (step !== this.#step) {
      this.#step = step;
      this.#thisStep.clear();
      voice.drop(PROMPT);
      this.#waitForStuck();
    }
    const taught = this.#taught;
    this.#taught = advice;
    if (taught && !advice) voice.drop(TEACHING);
    if (!voice.on) return;
    this.#tellOnce("news", Object.values(news.unread).join(" "), "played");
    this.#tellOnce("remark", remark, REMARK);
    if (advice && advice !== this.#said.advice) {
      voice.drop(PROMPT);
      this.#thisStep.add(words);
      voice.say(advice.words, "hops", TEACHING);
    }
    this.#said.advice = advice;
    if (myTurn && !quiet && !advice && !remark && !topPanel()) this.#tellPrompt();
  }

  #tellOnce(kind, words, topic) {
    if (words && words !== this.#said[kind]) voice.say(words, "hops", topic);
    this.#said[kind] = words;
  }

  #tellPrompt() {
    const { words, routine } = this.#prompt;
    if (this.#thisStep.has(words)) return;
    this.#thisStep.add(words);
    const times = this.#times.get(words) ?? 0;
    this.#times.set(words, times + 1);
    const { hand, turns_played: turns } = this.#scene.view;
    const greeting = this.#greeted !== `${hand}:${turns}` && _("Your turn!");
    this.#greeted = `${hand}:${turns}`;
    if (!routine) voice.say(joined(greeting, words), "hops", PROMPT);
    else voice.say(times < TELLINGS ? words : greeting || "", "hops", PROMPT);
  }

  #waitForStuck() {
    clearTimeout(this.#stuck);
    if (!voice.on) return;
    const remind = () => {
      const { last, advice, quiet } = this.#scene;
      if (voice.speaking) return this.#waitForStuck();
      if (!last?.view.can.length || quiet || topPanel() || document.hidden) return;
      voice.say(advice?.words ?? this.#prompt.words, "hops", PROMPT);
    };
    this.#stuck = setTimeout(remind, STUCK_MS);
  }
}
