// The look of a tile, from its name: "R5", "F", "R6=K12" on the 101 table, or null for a back.

import { _, N_ } from "../i18n.js";
import { el } from "./dom.js";

const NAMES = {
  R: N_("red {number}"),
  Y: N_("yellow {number}"),
  B: N_("blue {number}"),
  K: N_("black {number}"),
};

export function tileName(written, okey) {
  const [tile, face = tile] = written.split("=");
  if (tile === "F" && okey) return _("false joker as {tile}", { tile: tileName(okey) });
  if (tile === "F") return _("false joker");
  const name = _(NAMES[face[0]], { number: Number(face.slice(1)) });
  if (tile === okey && face !== tile) return _("the okey as {tile}", { tile: name });
  return tile === okey ? _("{tile}, the okey", { tile: name }) : name;
}

export function tileArt(written, okey) {
  if (!written) return el("span.tile.back");
  const [tile, standsFor = tile] = written.split("=");
  const face = tile === "F" ? okey : standsFor;
  const node = el(`span.tile.${face[0]}`, { "data-tile": written }, el("b", {}, face.slice(1)));
  node.classList.toggle("joker", tile === "F");
  node.classList.toggle("okey", tile === okey);
  node.classList.toggle("teen", face.length > 2);
  return node;
}

export function tileNames(tiles, okey) {
  return tiles.map((tile) => tileName(tile, okey)).join(", ");
}

export function strip(tiles, okey) {
  const faces = tiles.map((tile) => tileArt(tile, okey));
  const selector = tiles.length > 5 ? "span.strip.long" : "span.strip";
  return el(selector, { role: "img", "aria-label": tileNames(tiles, okey) }, faces);
}

export function strips(blocks, okey, selector = "div.strips") {
  return el(
    blocks[2]?.length > 1 ? `${selector}.many` : selector,
    {},
    blocks.map((block) => strip(block, okey)),
  );
}
