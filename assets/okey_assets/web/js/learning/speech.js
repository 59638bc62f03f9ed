// Hops' bubble: his line and its picture, with his mouth moving and his voice reading it.

import { speakerButton } from "../speech/controls.js";
import { voice } from "../speech/voice.js";
import { centreOf, el, refresh, write } from "../ui/dom.js";
import { topPanel } from "../ui/modal.js";
import { play } from "../ui/sound.js";
import { tilePicture } from "../ui/tile-pictures.js";

const TOPIC = "lesson";
const LETTERS_A_SECOND = 22;
const LISTEN_EVERY_MS = 400;
const TO_NOTICE_MS = 3000;

export class Speech {
  #words = el("p", { role: "status" });
  #picture = el(".said-in-tiles");
  #speaker = el(".speaker");
  #bubble = el(".hops-says", {}, el("div", {}, this.#words, this.#picture), this.#speaker);
  node = el(".speech", {}, this.#bubble);
  #scene;
  /** The line that was last shown, and the one that was last given to the voice. */
  #shown = "";
  #read = "";
  #talksUntil = 0;
  #mouth = setInterval(() => {
    this.#moveMouth();
    this.#endRemark();
  }, LISTEN_EVERY_MS);

  constructor(scene) {
    this.#scene = scene;
    this.seat = scene.app.table.seats.findIndex(({ mascot }) => mascot === "hops");
  }

  get words() {
    return this.#scene.remark || this.#scene.tutor.words;
  }

  /** The same wrong try gets the same answer, and that is said again. */
  again() {
    this.#shown = this.#read = "";
    voice.drop(TOPIC);
  }

  draw() {
    const { tutor, remark, view } = this.#scene;
    const { words } = this;
    const picture = remark ? [] : tutor.picture;
    this.#bubble.classList.toggle("silent", !words);
    this.#bubble.dir = document.dir;
    // A silent bubble keeps its last line and so its room, or 101's sets would jump at each move.
    if (words) {
      write(this.#words, words);
      refresh(this.#picture, [picture.length > 0 && tilePicture(picture, view.okey)]);
      refresh(this.#speaker, [voice.available && speakerButton(() => this.words, TOPIC)]);
    }
    if (words && words !== this.#shown) {
      this.#talksUntil = performance.now() + (1000 * words.length) / LETTERS_A_SECOND;
      this.#moveMouth();
      if (!voice.on && !tutor.sound) play("hops");
    }
    this.#shown = words;
    this.readAloud();
  }

  /** Turn the bubble's tail to Hops, once the table is laid out. */
  aim() {
    const { x } = centreOf(this.#scene.seats.all[this.seat].figure);
    const { left } = this.#bubble.getBoundingClientRect();
    this.#bubble.style.setProperty("--hops", `${x - left}px`);
    this.node.parentElement.style.setProperty("--room", `${this.node.clientWidth}px`);
  }

  /** A line waits for any panel to close, and for read aloud to be switched on. */
  readAloud() {
    const { tutor, remark } = this.#scene;
    const { words } = this;
    if (!voice.on) this.#read = "";
    if (!voice.on || topPanel() || words === this.#read) return;
    this.#read = words;
    if (words && (remark || tutor.speak)) voice.say(words, "hops", TOPIC);
  }

  close() {
    clearInterval(this.#mouth);
    voice.drop(TOPIC);
  }

  /** What the table said in passing gives way to the step's own sentence. */
  #endRemark() {
    const over = performance.now() > this.#talksUntil + TO_NOTICE_MS && !voice.speaking;
    if (over && this.#scene.remark) this.#scene.tell("");
  }

  #moveMouth() {
    const { seats, tutor } = this.#scene;
    const talking = voice.saying?.topic === TOPIC || performance.now() < this.#talksUntil;
    // He cheers once the steps are done.
    if (talking && tutor.deed) seats.all[this.seat].puppet.keepOn("talk", LISTEN_EVERY_MS / 800);
  }
}
