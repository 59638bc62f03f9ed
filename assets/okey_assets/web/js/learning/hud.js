// A lesson's buttons: the ways back and on, the dots, and those of the table that the step offers.

import { _ } from "../i18n.js";
import { Hud } from "../table/hud.js";
import { signed } from "../table/moves.js";
import { button, el, iconButton, picture, refresh, write } from "../ui/dom.js";
import { justAppeared } from "../ui/presses.js";
import { keyOf } from "./spots.js";

/** A child's second tap on Next is slow, and must not press what has taken its place. */
const SLOW_TAP_MS = 700;

export const nextLabel = (words) => [words, picture("/art/lessons/next.svg", "img.arrow")];

export class LessonHud extends Hud {
  #scene;
  #title = el("h1.lesson-title");
  #dots = el(".dots", { role: "img" });
  #tools = el(".tools");
  #skip = el(".talk-tool");
  /** The step whose Next is showing. */
  #nextAt = null;
  top = [this.#tools, el(".lesson-way", {}, this.#title, this.#dots), this.#skip];

  constructor(scene) {
    super(scene);
    this.#scene = scene;
  }

  draw() {
    const { node, tutor } = this.#scene;
    super.draw();
    const hidden = tutor.hidden.map(keyOf);
    const [counter, sorts, actions] = this.bottom;
    for (const each of [...sorts.children, ...counter.querySelectorAll(".plate")]) {
      each.hidden = hidden.includes(each.dataset.key);
    }
    node.dataset.row = this.#row;
    const nextAt = tutor.next ? tutor.done : null;
    if (nextAt !== this.#nextAt) for (const row of [sorts, actions]) justAppeared(row, SLOW_TAP_MS);
    this.#nextAt = nextAt;
  }

  drawTop() {
    const scene = this.#scene;
    const { title, steps, tries, done, step_back: canGoBack } = scene.tutor;
    write(this.#title, title);
    const stepBack = () => {
      if (scene.tutor.step_back) scene.moves.tellTutor({ type: "step_back" });
      else scene.tell(_("This is the first step."));
    };
    const back = iconButton("step-back", _("One step back"), "/art/icons/undo.svg", stepBack);
    back.classList.toggle("resting", !canGoBack);
    refresh(this.#tools, [
      iconButton("menu", _("Menu"), "/art/icons/menu.svg", () => scene.openMenu()),
      back,
    ]);
    refresh(this.#skip, [button("skip", signed("skip", _("Skip")), scene.app.course.onward)]);
    const count = steps + tries;
    const dot = (_none, at) => {
      const look = (at < done && "done") || (at === done && "now") || (at >= steps && "try");
      return el(look ? `i.${look}` : "i");
    };
    refresh(this.#dots, Array.from({ length: count }, dot));
    const values = { number: Math.min(done + 1, count), count };
    this.#dots.setAttribute("aria-label", _("Step {number} of {count}", values));
  }

  /** Hops has his own bubble, and the table's line is left only what he leaves unsaid. */
  drawLine() {
    const { isReal, speech } = this.#scene;
    this.line.hidden = !isReal || Boolean(speech.words);
    if (!this.line.hidden) super.drawLine();
  }

  buttons() {
    const scene = this.#scene;
    const { next, hidden, put_off: putOff } = scene.tutor;
    if (next) {
      const label = nextLabel(_("Next"));
      return [{ key: "next", label, action: () => scene.goOn(), ready: true }];
    }
    if (scene.view.result) return [];
    // Finish would first ask its question.
    const finish = () => scene.moves.play({ move: "finish", tile: scene.view.rack[0] });
    const early = (each) => ({
      ...each,
      ready: each.ready ? undefined : each.ready,
      action: each.key === "finish" ? finish : each.action,
    });
    return scene.game
      .buttons()
      .filter((each) => each && !hidden.includes(each.key))
      .map((each) => (putOff.includes(each.key) ? early(each) : each));
  }

  /** The row under the rack of an upright phone, where Hops' words leave room for only one. */
  get #row() {
    const { tutor, isReal, view } = this.#scene;
    if (tutor.next) return "next";
    if (isReal)
      return ["finish", "show"].some((kind) => view.can.includes(kind)) ? "actions" : "sorts";
    return tutor.hidden.includes("runs") || view.rules.game === "101" ? "actions" : "sorts";
  }
}
