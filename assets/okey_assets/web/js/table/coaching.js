// The help that comes unasked: Sort for me when a tile arrives, and Hops' advice at each decision.

import { helps } from "../helps.js";
import { voice } from "../speech/voice.js";
import { reducedMotion } from "../ui/dom.js";
import { play } from "../ui/sound.js";

// Tiles in the air land where the rack had their places, so it is sorted after them.
const DEAL_MS = 1400;
const DRAW_MS = 400;
const REMARK_MS = 3500;

const pause = (ms) => new Promise((done) => setTimeout(done, reducedMotion() ? 0 : ms));

export class Coaching {
  #scene;
  #open = true;
  /** The last sort, which advice waits for so that it points at tiles that stay put. */
  #tidying = Promise.resolve();
  #remarkTimer = 0;

  constructor(scene) {
    this.#scene = scene;
  }

  /** `gesture` is how the player made the move, if this update answers one. */
  follow({ events, view, kept }, before, gesture) {
    const fetched = ({ event, seat }) => seat === view.seat && /^(drew|took)$/.test(event);
    const newHand = view.hand !== before?.view.hand;
    if (newHand && !kept) this.#tidying = this.#tidy(events.length ? DEAL_MS : 0);
    else if (events.some(fetched) && !gesture.slot) this.#tidying = this.#tidy(DRAW_MS);
    return this.#advise();
  }

  /** What has just been switched on begins at once, and what is off stops. */
  helpChanged(kind) {
    const scene = this.#scene;
    if (scene.advice?.unasked && !helps("advice")) scene.advice = null;
    if (kind === "auto_sort" || kind === "experience") this.#tidying = this.#tidy(0);
    scene.draw();
    return this.#advise();
  }

  close() {
    this.#open = false;
    clearTimeout(this.#remarkTimer);
  }

  async #tidy(afterMs) {
    const scene = this.#scene;
    const { app, hand, view } = scene;
    if (!helps("auto_sort") || view.result) return;
    const tilesOf = (block) => block.map(({ tile }) => tile);
    const standing = () => JSON.stringify(hand.rack.blocks().map(tilesOf));
    const [stood, blocks] = [standing(), hand.rack.blocks().map(tilesOf)];
    const asked = app.ask({ type: "sort", by: "tidy", blocks });
    const [answer] = await Promise.all([asked, pause(afterMs)]);
    // Tiles never move under a finger, or after the player has moved them.
    const busy = scene.inHand.length || scene.placing.active || standing() !== stood;
    if (!this.#open || answer.type !== "sorted" || busy) return;
    hand.sortInto(answer.blocks);
    if (standing() !== stood) play("slot");
    if (answer.remark) this.#remark(answer.remark);
  }

  #remark(words) {
    const scene = this.#scene;
    scene.tell(words);
    clearTimeout(this.#remarkTimer);
    this.#remarkTimer = setTimeout(() => scene.remark === words && scene.tell(""), REMARK_MS);
  }

  async #advise() {
    const scene = this.#scene;
    const about = scene.last;
    const wanted = () =>
      this.#open &&
      scene.last === about &&
      helps("advice") &&
      !scene.advice &&
      !scene.moves.waiting;
    if (!about.view.can.length || !helps("advice")) return;
    await this.#tidying;
    // The rest of a Do it or an Add all follows at once, and needs no advice.
    await new Promise((done) => setTimeout(done));
    if (!wanted()) return;
    const advice = await scene.app.ask({ type: "teach" });
    if (advice.type !== "advice" || advice.step !== about.step) return;
    if (!wanted() || scene.placing.active) return;
    scene.advice = { ...advice, unasked: true };
    if (!voice.on) play("hops");
    scene.draw();
  }
}
