// The marked places at the ends of the 101 table's sets, where an okey can go or a hint means.

import { _ } from "../i18n.js";
import { clamp, least } from "../numbers.js";
import { centreOf, el, isOver } from "../ui/dom.js";
import { tileNames } from "../ui/tile.js";

const NEAR_PIXELS = 22;
/** In tiles. A place with less room than this lies on its set's corner, below the numeral. */
const NARROWEST = 0.58;

const keyOf = ({ set, low }) => `place:${set}:${low ? "low" : "high"}`;

export class Places {
  #scene;
  /** Each is `{node, play}`, by its key. */
  #marks = new Map();

  constructor(scene) {
    this.#scene = scene;
  }

  /** Mark the place of each play that is `open` to the player, and of each that is `advised`. */
  draw(open, advised) {
    const { sets, view } = this.#scene;
    const placed = [...advised, ...open].filter(({ place }) => place && sets.buttonOf(place.set));
    const plays = new Map(placed.map((play) => [keyOf(play.place), play]));
    for (const [key, { node }] of this.#marks) {
      if (plays.has(key)) continue;
      node.remove();
      this.#marks.delete(key);
    }
    const boxes = plays.size ? view.sets.map((_set, at) => boxOf(sets.buttonOf(at))) : [];
    for (const [key, play] of plays) {
      const node = this.#marks.get(key)?.node ?? this.#made(key);
      const { set, low } = play.place;
      const tiles = tileNames(view.sets[set].tiles, view.okey);
      const name = low ? _("Before {tiles}", { tiles }) : _("After {tiles}", { tiles });
      const meant = advised.some(({ place }) => place && keyOf(place) === key);
      node.setAttribute("aria-label", name);
      node.classList.toggle("meant", meant);
      node.disabled = !open.includes(play);
      const box = besideSet(boxes, play.place, sets.cloth.clientWidth, plays);
      for (const [side, pixels] of Object.entries(box)) node.style[side] = `${pixels}px`;
      this.#marks.set(key, { node, play });
    }
  }

  /** The `{node, play}` of the open place that is this node. */
  of(target) {
    return this.#open.find(({ node }) => node === target);
  }

  /** The same for the place meant by this point. Each half of a set answers for its end. */
  near(point) {
    const { sets, view } = this.#scene;
    const under = view.sets.findIndex((_set, at) => isOver(sets.buttonOf(at), point));
    const reached = this.#open.filter(({ node, play: { place } }) => {
      if (under >= 0) return place.set === under || isOver(node, point);
      return [node, sets.buttonOf(place.set)].some((each) => isOver(each, point, NEAR_PIXELS));
    });
    const distance = ({ node }) => {
      const { x, y } = centreOf(node);
      return [Math.hypot(x - point.x, y - point.y)];
    };
    return reached.length ? least(reached, distance) : undefined;
  }

  get #open() {
    return [...this.#marks.values()].filter(({ node }) => !node.disabled);
  }

  #made(key) {
    const node = el("button.set-end", { type: "button", "data-key": key });
    this.#scene.sets.cloth.append(node);
    return node;
  }
}

/** Where a set is going to stand, even while it slides there. */
function boxOf(node) {
  const [x, y] = ["--x", "--y"].map((name) => Number.parseFloat(node.style.getPropertyValue(name)));
  const { offsetWidth: width, offsetHeight: height, childElementCount: tiles } = node;
  return { left: x - width / 2, right: x + width / 2, y, height, tile: width / tiles };
}

/** A tile wide if there is room, which two places that face each other share. */
function besideSet(boxes, { set, low }, clothWidth, marked) {
  const own = boxes[set];
  const gaps = boxes.map((other, at) => {
    const gap = low ? own.left - other.right : other.left - own.right;
    if (at === set || gap < -1 || Math.abs(other.y - own.y) > own.height * 0.9) return own.tile;
    return marked.has(keyOf({ set: at, low: !low })) ? gap / 2 : gap;
  });
  const room = clamp(Math.min(...gaps, low ? own.left : clothWidth - own.right) - 1, 0, own.tile);
  const width = Math.max(room, NARROWEST * own.tile);
  const left = low ? own.left - room : own.right + room - width;
  const height = room < width ? width : own.height;
  return { left, top: own.y + own.height / 2 - height, width, height };
}
