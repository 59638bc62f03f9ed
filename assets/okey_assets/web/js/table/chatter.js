// What the mascots say and do at a table played alone. The table chooses; this only shows it.

import { portrait } from "../mascots/puppet.js";
import { voice } from "../speech/voice.js";
import { getStored } from "../storage.js";
import { el } from "../ui/dom.js";
import { play } from "../ui/sound.js";

const TOPIC = "chatter";
const LETTERS_A_SECOND = 30;
/** Tall letters stand out of their line by less than this. */
const CLIPPED_PIXELS = 8;
const MOST_LAST_WORDS = 2;

const chattiness = () => getStored("chatter", "lots");

export class Chatter {
  #scene;

  constructor(scene) {
    this.#scene = scene;
    if (!scene.app.table.alone) return;
    scene.node.classList.add("chatty");
    scene.seats.all.forEach(({ puppet, figure }, seat) => {
      if (puppet) figure.addEventListener("click", () => this.#poke(seat));
    });
  }

  follow({ reactions = [] }) {
    const { seats, node } = this.#scene;
    for (const { seat, mood, words, small_talk: small, last_words: last } of reactions) {
      const busy = () => voice.speaking || node.querySelector(".seat.speaking");
      if (mood) seats.act(seat, mood);
      else if (!last && !(small && (chattiness() !== "lots" || busy()))) this.#say(seat, words);
    }
  }

  /** The lines that follow a finish, for a panel. */
  lastWords() {
    const { last, app } = this.#scene;
    const most = { off: 0, some: 1 }[chattiness()] ?? MOST_LAST_WORDS;
    const line = ({ seat, words }) => {
      const { mascot, name } = app.table.seats[seat];
      return el("p.last-words", {}, portrait(mascot), el("span.unseen", {}, `${name}: `), words);
    };
    const said = (last.reactions ?? []).filter((reaction) => reaction.last_words);
    return said.slice(0, most).map(line);
  }

  close() {
    voice.drop(TOPIC);
  }

  async #poke(seat) {
    const { type, words } = await this.#scene.app.ask({ type: "poke", seat });
    if (type === "poked") this.#say(seat, words);
  }

  #say(seat, words) {
    if (chattiness() === "off") return;
    const { seats, app } = this.#scene;
    const { mascot } = app.table.seats[seat];
    // One at a time, so that a bubble may be wider than its seat.
    for (const at of seats.all.keys()) seats.hush(at);
    const line = el("bdi", { dir: document.dir }, words);
    seats.say(seat, line);
    // Half a joke is worse than none.
    if (line.scrollHeight > line.clientHeight + CLIPPED_PIXELS) seats.hush(seat);
    seats.all[seat].puppet.keepOn("talk", 0.4 + words.length / LETTERS_A_SECOND);
    if (voice.on) voice.say(words, mascot, TOPIC);
    else play(mascot);
  }
}
