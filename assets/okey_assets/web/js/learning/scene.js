// One position of a lesson: the real table, showing what the tutor says.

import { lendHelps } from "../helps.js";
import { celebrate } from "../table/flights.js";
import { TableScene } from "../table/scene.js";
import { play } from "../ui/sound.js";
import { CardView } from "./cards.js";
import { Demonstration } from "./demonstration.js";
import { LessonHud } from "./hud.js";
import { Marks } from "./marks.js";
import { LessonGestures, LessonMoves, RackReports } from "./moves.js";
import { openLessonMenu, openLessonResult } from "./panels.js";
import { Speech } from "./speech.js";

const APPLAUSE_SECONDS = 2.5;
/** Hops speaks of the marks, and gives all the advice himself. */
const HELPS = {
  fit_marks: true,
  throw_warning: true,
  pile_browsing: true,
  advice: false,
  take_back: false,
};

export class LessonScene extends TableScene {
  quiet = true;
  /** The host's last word on what Hops says and shows. */
  tutor = null;
  /** How many times the tutor has spoken of this position. */
  heard = 0;
  reports = new RackReports(this);
  marks = new Marks(this);
  speech = new Speech(this);
  #card = new CardView(this);
  #demonstration = new Demonstration(this);

  constructor(lesson, tutor) {
    super(lesson, { Hud: LessonHud, Moves: LessonMoves, Gestures: LessonGestures });
    this.#take(tutor);
    this.node.classList.add("lesson");
    this.node.querySelector(".stack").prepend(this.speech.node, this.#card.node);
  }

  /** Whether the hand is played for real, with the table's own questions and prompts. */
  get isReal() {
    return this.tutor.deed === "play";
  }

  hear(tutor) {
    const before = this.tutor;
    this.#take(tutor);
    this.heard++;
    if (tutor.sound) play(tutor.sound);
    if (tutor.sound || tutor.words !== before.words) this.remark = "";
    if (tutor.sound) this.speech.again();
    // A tile that was only to be found is put down, so that the next step begins as it is told.
    if (tutor.done !== before.done && before.deed === "touch") this.hand.chosen = null;
    this.draw();
    if (before.deed && !tutor.deed && !this.view.result) this.#applaud();
  }

  /** The others' chatter would cover Hops' words, or talk over them. */
  update(update) {
    const reactions = update.reactions?.filter(({ mood, last_words: last }) => mood || last);
    super.update({ ...update, reactions });
  }

  draw() {
    if (!this.last || !this.node.isConnected) return;
    const { deed, done, card } = this.tutor;
    Object.assign(this.node.dataset, { lesson: this.tutor.lesson, deed: deed ?? "", done });
    this.node.classList.toggle("carded", Boolean(card));
    this.speech.draw();
    this.#card.draw();
    super.draw();
    this.speech.aim();
    this.marks.draw();
    this.#demonstration.draw();
    this.reports.make();
  }

  drawRack() {
    super.drawRack();
    this.marks.drawOnRack();
  }

  explain(words) {
    const watched = this.tutor.deed && !this.isReal && this.view.can.length > 0;
    if (!watched || !this.app.send({ type: "slip", words })) super.explain(words);
  }

  goOn() {
    this.moves.tellTutor({ type: "go_on", done: this.tutor.done });
  }

  openMenu() {
    openLessonMenu(this);
  }

  openResult() {
    if (!this.tutor.over) openLessonResult(this);
  }

  close() {
    super.close();
    this.speech.close();
    this.#demonstration.close();
    lendHelps(null);
  }

  #take(tutor) {
    this.tutor = tutor;
    lendHelps({ ...HELPS, auto_sort: tutor.auto_sort });
  }

  #applaud() {
    celebrate("petal");
    for (const seat of this.seats.all.keys()) {
      this.seats.act(seat, seat === this.speech.seat ? "cheer" : "clap", APPLAUSE_SECONDS);
    }
  }
}
