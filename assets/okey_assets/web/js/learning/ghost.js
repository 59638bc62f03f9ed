// What is drawn in the air over a lesson: the ghost hand and its tile, Hops' arrow, and a key.

import { centreOf, el, fill, picture, translation } from "../ui/dom.js";
import { tileArt } from "../ui/tile.js";
import { clearSide } from "./ghost-pose.js";

const TRAIL_DOTS = 6;
const [USUAL_TILT, LOW_TILT] = [-22, 68];
/** In hands' widths. */
const [APPROACH, OFF_THE_NUMERAL] = [0.9, 0.16];
const KEY_TURNS = { ArrowRight: 0, ArrowDown: 90, ArrowLeft: 180, ArrowUp: -90 };

const boxOf = (node) => node.getBoundingClientRect();

function put(node, point, more = "") {
  node.hidden = !point;
  if (point) node.style.transform = `${translation(point)} ${more}`;
}

export class Ghost {
  #dots = Array.from({ length: TRAIL_DOTS }, () => el("i"));
  #tile = el(".ghost-tile");
  #ring = picture("/art/lessons/press.svg", "img.ring");
  #hand = picture("/art/lessons/hand.svg", "img.hand");
  #actor = el(".actor", {}, this.#tile, this.#ring, this.#hand);
  #arrow = el(".pointer", { hidden: "" }, picture("/art/table/pointer.svg"));
  #key = el(".keycap", { hidden: "" });
  node = el(".ghost", {}, this.#dots, this.#arrow, this.#actor, this.#key);
  #table;
  #keptOff;

  /** `keptOff` selects what its marks cover only if they must. */
  constructor(table, keptOff = ".plate, .hops-says, .advised, .spot .tile, .lit .tag") {
    this.#keptOff = keptOff;
    this.#table = table;
    document.getElementById("air").append(this.node);
  }

  /** `act` is `{from, to, way, tile, okey, pitch}` with nodes for its ends. Either may be null. */
  act(act, pose) {
    this.#actor.hidden = !(act && pose?.alpha > 0);
    const [from, to] = [act?.from, act?.to].map((node) => node && centreOf(node));
    const along = (share) => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share - Math.abs(to.x - from.x) * 0.5 * share * (1 - share),
    });
    const far = to && act.way === "drag" && Math.hypot(to.x - from.x, to.y - from.y) / act.pitch;
    this.#dots.forEach((dot, at) => {
      const share = (at + 1) / (TRAIL_DOTS + 1);
      put(dot, far * Math.min(share, 1 - share) > 0.7 && along(share));
    });
    if (this.#actor.hidden) return;
    const size = this.#hand.offsetWidth;
    // On the lowest tier of a low page it would hang off the bottom.
    const low = from.y + size > boxOf(document.body).bottom;
    const carrying = {
      tip: along,
      tilt: (low && (to?.x > from.x ? 1 : -1) * LOW_TILT) || USUAL_TILT,
    };
    const { tip, tilt } = act.tile ? carrying : this.#press(act.from, size);
    const wrist = { x: -Math.sin((tilt * Math.PI) / 180), y: Math.cos((tilt * Math.PI) / 180) };
    const at = act.tile && !to ? from : tip(pose.along);
    const back = size * (OFF_THE_NUMERAL + APPROACH * (1 - pose.near));
    const finger = { x: at.x + wrist.x * back, y: at.y + wrist.y * back };
    this.#actor.style.opacity = pose.alpha;
    put(this.#hand, finger, `rotate(${tilt}deg) scale(${pose.down ? 0.87 : 1})`);
    put(this.#ring, pose.ring !== null && finger, `scale(${0.4 + 0.8 * pose.ring})`);
    this.#ring.style.opacity = 1 - pose.ring ** 2;
    put(this.#tile, to && act.tile && pose.tile !== null && along(pose.tile));
    this.#tile.style.setProperty("--tile", `${act.pitch}px`);
    if (act.tile && this.#tile.firstChild?.dataset.tile !== act.tile) {
      fill(this.#tile, tileArt(act.tile, act.okey));
    }
  }

  pointAt(node) {
    this.#arrow.hidden = !node;
    if (!node) return;
    const { edge, side } = this.#beside(node, this.#arrow.firstChild.offsetWidth, ".piece");
    put(this.#arrow, edge, `rotate(${side.turn + 180}deg)`);
  }

  /** A picture of the key to press next, beside the thing that has the focus. */
  showKey(key, node) {
    this.#key.hidden = !key;
    if (!key) return;
    if (this.#key.dataset.key !== key) {
      const art = picture(key in KEY_TURNS ? "/art/lessons/next.svg" : "/art/lessons/enter.svg");
      art.style.transform = `rotate(${KEY_TURNS[key] ?? 0}deg)`;
      fill(this.#key, art).dataset.key = key;
    }
    const size = 1.3 * this.#key.offsetWidth;
    const { edge, side } = this.#beside(node, size);
    // Anywhere beside a tile it would hide another.
    const rack = node.closest(".rack");
    if (rack) return put(this.#key, { x: centreOf(node).x, y: boxOf(rack).top - 0.7 * size });
    put(this.#key, { x: edge.x + (side.x * size) / 2, y: edge.y + (side.y * size) / 2 });
  }

  /** A press near the edge, from the side where the hand hides least. */
  #press(target, size) {
    const node = target.querySelector(".heap") ?? target;
    const { edge, side } = this.#beside(node, 0.6 * size);
    const { width, height } = boxOf(node);
    const inside = Math.min(0.27 * size, (side.x ? width : height) / 2);
    const belowTheNumeral = side.x && node !== target ? 0.3 * height : 0;
    const y = edge.y - side.y * inside + belowTheNumeral;
    const tip = () => ({ x: edge.x - side.x * inside, y });
    return { tip, tilt: side.turn || USUAL_TILT };
  }

  #beside(node, size, ...alsoOff) {
    const box = boxOf(node);
    const others = [...this.#table.querySelectorAll([this.#keptOff, ...alsoOff].join())]
      .filter((other) => !node.contains(other) && !other.contains(node))
      .map(boxOf);
    const side = clearSide(box, size, boxOf(document.body), others);
    const { x, y } = centreOf(node);
    return { side, edge: { x: x + (side.x * box.width) / 2, y: y + (side.y * box.height) / 2 } };
  }
}
