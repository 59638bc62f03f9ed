// A reason drawn in tiles: clusters of `{tile, role}`, as in the server's `advice`.

import { el } from "./dom.js";
import { tileArt, tileNames } from "./tile.js";

/** Tiles side by side. The one at `meant`, if any, is the one to act on. */
export function cluster(tiles, good, meant = -1) {
  return {
    tiles: tiles.map((tile, at) => ({ tile, role: at === meant ? "meant" : "held" })),
    good,
  };
}

export function tilePicture(clusters, okey) {
  const drawn = clusters.map(({ tiles, good }) => {
    const faces = tiles.map(({ tile, role }) =>
      el("span.pictured", { "data-role": role }, tileArt(tile, okey)),
    );
    return el(good ? "span.cluster.good" : "span.cluster", {}, faces);
  });
  const tiles = clusters.flatMap((each) => each.tiles.map(({ tile }) => tile));
  const attributes = {
    role: "img",
    "aria-label": tileNames(tiles.filter(Boolean), okey),
    "--cells": tiles.length + 0.5 * clusters.length,
  };
  return el(".tile-picture", attributes, drawn);
}
