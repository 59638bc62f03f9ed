// Tells the tutor when the learner is listening or looking elsewhere, and offers to read aloud.

import { offerVoice } from "../speech/controls.js";
import { voice } from "../speech/voice.js";
import { byKeys } from "../ui/focus-ring.js";
import { topPanel } from "../ui/modal.js";

export class Attention {
  #lesson;
  #scene = null;
  #told = "";
  #offers;
  #stop = new AbortController();
  #panels = new MutationObserver(() => this.#look());
  #unwatch = voice.watch(() => this.#look());

  constructor(lesson) {
    this.#lesson = lesson;
    this.#offers = lesson.course.name === lesson.course.list.lessons[0].name;
    this.#panels.observe(document.body, { childList: true });
    for (const type of ["visibilitychange", "keyup", "pointerup"]) {
      document.addEventListener(type, () => this.#look(), { signal: this.#stop.signal });
    }
  }

  /** A position may come from a new host, which has been told nothing. */
  begin(scene) {
    this.#scene = scene;
    this.#told = "";
    this.#look();
  }

  close() {
    this.#stop.abort();
    this.#panels.disconnect();
    this.#unwatch();
  }

  #look() {
    // A voice may be found late, and the question must not come in mid-drag.
    if (this.#offers && voice.available && !topPanel() && !this.#scene.inHand.length) {
      this.#offers = false;
      offerVoice();
    }
    const paused = document.hidden || Boolean(topPanel());
    this.#scene.speech.readAloud();
    const learner = { type: "learner", keys: byKeys(), speaking: voice.speaking, paused };
    const text = JSON.stringify(learner);
    if (text !== this.#told && this.#lesson.send(learner)) this.#told = text;
  }
}
