// Puts a mascot's parts where a pose says, as the desktop's skeleton does.

import { clamp } from "../numbers.js";
import { svg } from "./sheet.js";

function turned([x, y], degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];
const rounded = (numbers) => numbers.map((number) => Number(number.toFixed(2))).join(" ");

export class Figure {
  #holders = new Map();

  constructor(root, rig, parts, emotes) {
    Object.assign(this, { root, rig, parts, emotes });
  }

  draw(pose, gaze) {
    const { rig, parts } = this;
    const stretch = [1 - pose.stretch / 200, 1 + pose.stretch / 100];
    const ground = [0, -pose.lift];
    const onBody = ([x, y]) => plus(ground, turned([x * stretch[0], y * stretch[1]], pose.lean));
    const tilt = clamp(pose.tilt + pose.lean / 2, -8, 8);
    const neck = plus(onBody(rig.neck), [pose.shake + 2.5 * gaze[0], pose.nod + 1.5 * gaze[1]]);
    const arms = Object.entries({ off: -1, lead: 1 }).map(([name, side]) => {
      const [drawing, angle] = [pose[`${name}_arm`], -side * pose[name]];
      const shoulder = onBody([(rig.spine ?? 0) + side * rig.shoulder[0], rig.shoulder[1]]);
      const hand = plus(shoulder, turned([0, rig.arms[drawing]], angle));
      return { name, side, drawing, angle, shoulder, hand };
    });
    const drawLayer = (layer) => {
      const { pivot = [0, 0], follow = [0, 0], unless = [], wag = 0, perk = 0 } = layer;
      const hidden =
        [pose.eyes, pose.form, pose.prop].some((drawing) => unless.includes(drawing)) ||
        (layer.puffs && pose.puff < 0.3);
      const part = parts.get(`${layer.part}-${pose[layer.by]}`) ?? parts.get(layer.part);
      const offset = [0, 1].map((at) => pivot[at] - rig.neck[at] + follow[at] * gaze[at]);
      const [place, angle, scale] = {
        head: [plus(neck, turned(offset, tilt)), tilt, [layer.puffs ? pose.puff : 1]],
        body: [onBody(pivot), pose.lean, stretch],
        hand: [arms[0].hand, 0, [1]],
        ground: [ground, 0, [1]],
      }[layer.on];
      const turn = wag * pose.wag + perk * pose.perk;
      this.#put(layer, hidden ? null : part, place, angle + turn, scale, pivot);
    };
    for (const layer of rig.layers) if (layer.on !== "hand") drawLayer(layer);
    for (const { name, side, drawing, angle, shoulder } of arms) {
      this.#put(name, parts.get(`arm-${drawing}`), shoulder, angle, [side, 1], rig.shoulder);
    }
    for (const layer of rig.layers) if (layer.on === "hand") drawLayer(layer);
    this.#put("emote", this.emotes.get(pose.emote), rig.emote, 0, [1], [0, 0]);
  }

  #put(key, part, place, angle, scale, pivot) {
    if (!this.#holders.has(key)) this.#holders.set(key, { node: this.root.appendChild(svg("g")) });
    const holder = this.#holders.get(key);
    if (holder.part !== part) holder.node.replaceChildren(...(part ? [part.cloneNode(true)] : []));
    holder.part = part;
    const transform = [
      `translate(${rounded(place)}) rotate(${rounded([angle])})`,
      `scale(${rounded(scale)}) translate(${-pivot[0]} ${-pivot[1]})`,
    ].join(" ");
    if (holder.transform !== transform) holder.node.setAttribute("transform", transform);
    holder.transform = transform;
  }
}
