// One lesson, from the press until it is left: its line to the tutor, and the screen that shows it.
//
// To its table it stands in for the app. So a lesson holds no seat, and leaves nothing behind.

import { notePlace } from "../address.js";
import { Connection } from "../connection.js";
import { DeviceProgress } from "../device/loading.js";
import { _, language } from "../i18n.js";
import { profile } from "../menus/profile.js";
import { Progress } from "../menus/progress.js";
import { shapeFor } from "../rack/packing.js";
import { onSite } from "../site.js";
import { closeDialogs, notice } from "../ui/dialog.js";
import { el, fill } from "../ui/dom.js";
import { Attention } from "./attention.js";
import { lessonList, noteBegun, noteDone, noteOpen } from "./progress.js";
import { openReward } from "./reward.js";
import { LessonScene } from "./scene.js";

export class Lesson {
  name = "lesson";
  node = el(".lesson-screen");
  /** The host's last `table` message. */
  table = null;
  memory = new Map();
  #app;
  #scene = null;
  #connection = null;
  #progress = null;
  #attention = null;
  #place;
  /** A position's `table` and `update` wait for its first `tutor`, so that it is shown whole. */
  #coming = null;
  #welcomed = false;
  #open = true;

  /** `course` has its `name` and `game`, the `list` that it is in, and `onward` and `toList`. */
  constructor(app, course) {
    this.#app = app;
    this.course = course;
  }

  open(place) {
    this.#place = place;
    const Panel = onSite() ? DeviceProgress : Progress;
    this.#progress = new Panel(_("Setting the table…"), _("Cancel"), () => this.#giveUp());
    const hello = () => ({
      type: "lesson",
      lesson: this.course.name,
      shape: shapeFor(this.course.game, innerWidth, innerHeight),
      place: this.#place,
      ...profile(),
    });
    this.#connection = new Connection(hello, (message) => this.#receive(message));
  }

  send(message) {
    return this.#connection.send(message);
  }

  ask(message) {
    return this.#connection.ask(message);
  }

  goHome() {
    this.#app.goHome();
  }

  setLanguage(code) {
    return this.#app.setLanguage(code);
  }

  languageChanged() {
    this.send({ type: "language", language: language() });
  }

  draw() {
    this.#scene?.draw();
  }

  close() {
    this.#open = false;
    noteOpen(undefined);
    this.#connection.close();
    this.#attention?.close();
    this.#scene?.close();
  }

  #receive(message) {
    const { type, words } = message;
    if (type === "welcome") this.#welcome();
    else if (type === "table") this.#setTable(message);
    else if (type === "update" && this.#coming) this.#coming.updates.push(message);
    else if (type === "update") this.#scene.update(message);
    else if (type === "tutor") this.#hear(message);
    else if (type === "lost") this.#lost();
    else if (type === "ended") this.#ended(words);
    else if (type === "notice" || type === "refused") notice(words);
  }

  #welcome() {
    this.#welcomed = true;
    notice("");
  }

  #setTable(table) {
    if (this.#welcomed || table.game !== (this.#coming?.table ?? this.table).game) {
      this.#coming = { table, updates: [] };
    } else if (!this.#coming) this.table = table;
    this.#welcomed = false;
  }

  #hear(tutor) {
    if (this.#coming) this.#showPosition(tutor);
    else this.#scene.hear(tutor);
    if (tutor.place !== this.#place || this.#progress) this.#keep(tutor.place);
    this.#progress = null;
    if (tutor.finished) noteDone(this.course.name);
    if (tutor.over) this.#reward();
  }

  #showPosition(tutor) {
    const { table, updates } = this.#coming;
    this.#coming = null;
    this.table = table;
    this.#scene?.close();
    this.#progress?.close();
    if (this.#progress) this.#app.show(this);
    else closeDialogs();
    noteBegun();
    this.#scene = new LessonScene(this, tutor);
    fill(this.node, this.#scene.node);
    for (const update of updates) this.#scene.update(update);
    this.#attention ??= new Attention(this);
    this.#attention.begin(this.#scene);
    this.#scene.hear(tutor);
  }

  /** Nothing is left to do at the table, so closing the panel leads to the list. */
  async #reward() {
    this.#connection.close();
    const list = await lessonList().catch(() => this.course.list);
    const shut = () => this.#open && this.course.toList();
    if (this.#open) openReward(this, list, shut);
  }

  #keep(place) {
    this.#place = place;
    noteOpen({ lesson: this.course.name, place });
    try {
      notePlace({ lesson: this.course.name, place });
    } catch {
      // Safari limits how often the history may change. The next place will be kept.
    }
  }

  #lost() {
    if (this.#progress) this.#progress.say(_("No answer yet. Trying again…"));
    else notice(_("Hops will be back in a moment. Your place is kept."), { lasting: true });
  }

  #ended(words) {
    // The place itself may be what was refused.
    noteOpen(undefined);
    if (this.#progress) {
      this.#progress.close();
      this.#giveUp();
    } else this.goHome();
    notice(words);
  }

  /** Whatever was showing when this was asked for is still there. */
  #giveUp() {
    this.#connection.close();
    if (!(this.#app.screen instanceof Lesson)) notePlace(null);
  }
}
