// The strip beside a crowded table, which says how many sets are out of sight and leads to them.

import { _ } from "../i18n.js";
import { el, isOver, write } from "../ui/dom.js";

const SLACK_PIXELS = 3;
const EDGE_PIXELS = 12;
const NUDGE_MS = 300;

export class MoreSets {
  #above = el("span.above");
  #below = el("span.below");
  node = el(
    "button.more-sets",
    { type: "button", "data-key": "more-sets", "data-repeats": "", hidden: "" },
    this.#above,
    this.#below,
  );
  #pane;
  #buttons;
  #way = 0;
  #nudging = 0;

  /** `pane` is what scrolls, and `buttons` is the living list of the sets in it. */
  constructor(pane, buttons) {
    this.#pane = pane;
    this.#buttons = buttons;
    pane.addEventListener("scroll", () => this.draw());
    pane.addEventListener("transitionend", () => this.draw());
    this.node.addEventListener("click", (event) => this.#turnPage(event));
  }

  /** -1 for a set that is above what shows, 1 for one below it, and 0 for one in sight. */
  sideOf(set) {
    const [box, pane] = [set, this.#pane].map((node) => node.getBoundingClientRect());
    if (box.top < pane.top - SLACK_PIXELS) return -1;
    return box.bottom > pane.bottom + SLACK_PIXELS ? 1 : 0;
  }

  draw() {
    if (this.node.hidden) return;
    const [above, below] = [this.#beyond(-1), this.#beyond(1)];
    for (const [node, sets] of [
      [this.#above, above],
      [this.#below, below],
    ]) {
      write(node, sets.length ? `+${sets.length}` : "");
      node.classList.toggle(
        "wanted",
        sets.some((set) => set.matches(".lit, .advised")),
      );
    }
    this.node.classList.toggle("both", above.length > 0 && below.length > 0);
    const count = above.length + below.length;
    this.node.setAttribute("aria-label", _("More sets: {count}", { count }));
  }

  /** A carried tile that rests on the strip, or at the top or the foot of the sets, scrolls them. */
  follow(point) {
    const way = point && !this.node.hidden ? this.#wayFrom(point) : 0;
    if (way === this.#way) return;
    this.#way = way;
    clearInterval(this.#nudging);
    const nudge = () => {
      this.#pane.scrollTop += way * (this.#buttons[0]?.offsetHeight ?? 0);
    };
    if (way) this.#nudging = setInterval(nudge, NUDGE_MS);
  }

  #beyond(side) {
    return this.#buttons.filter((set) => this.sideOf(set) === side);
  }

  #wayFrom(point) {
    const { top, bottom } = this.#pane.getBoundingClientRect();
    if (isOver(this.node, point)) return point.y < (top + bottom) / 2 ? -1 : 1;
    const aimed = (set) => set.matches(".lit") && !this.sideOf(set) && isOver(set, point);
    if (!isOver(this.#pane, point) || this.#buttons.some(aimed)) return 0;
    return (point.y > bottom - EDGE_PIXELS) - (point.y < top + EDGE_PIXELS);
  }

  /** Down, unless the upper count is pressed. From the foot it goes round to the top. */
  #turnPage({ detail, clientX: x, clientY: y }) {
    const pane = this.#pane;
    const page = pane.clientHeight - (this.#buttons[0]?.offsetHeight ?? 0);
    if (detail && this.#wayFrom({ x, y }) < 0 && this.#beyond(-1).length) pane.scrollTop -= page;
    else pane.scrollTop = this.#beyond(1).length ? pane.scrollTop + page : 0;
  }
}
