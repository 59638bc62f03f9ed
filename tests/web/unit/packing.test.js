import assert from "node:assert/strict";
import { test } from "node:test";
import { packed, piecesFor, shapeFor } from "#web/rack/packing.js";
import { piece, Rack } from "#web/rack/rack.js";
import { written } from "./rack-cases.js";

const blockOf = (text) => text.split(" ").map((tile) => piece(tile));
const pack = (text, tiers, columns) => packed(text.split(" | ").map(blockOf), { tiers, columns });
const WINDOWS = [
  [844, 390],
  [1280, 720],
  [390, 844],
  [390, 664],
  [820, 1180],
];

test("a sideways window has two tiers, and an upright one more", () => {
  const shapes = (game) => WINDOWS.map((size) => Object.values(shapeFor(game, ...size)).join("x"));
  assert.deepEqual(shapes("classic"), ["2x14", "2x16", "3x8", "3x8", "3x12"]);
  assert.deepEqual(shapes("101"), ["2x16", "2x16", "4x8", "3x11", "3x12"]);
});

test("blocks stand in order with a gap between them", () => {
  const rack = pack("R1 R2 R3 | K5 K5 | Y7 Y8 Y9", 2, 6);
  assert.deepEqual(rack.rows(), ["R1 R2 R3 . K5 K5", "Y7 Y8 Y9 . . ."]);
});

test("an earlier block goes down a tier if that lets all stand whole", () => {
  const rack = pack("R1 R2 | K1 K2 | Y1 Y2 Y3 | B1 B2 B3", 2, 6);
  assert.deepEqual(rack.rows(), ["R1 R2 . Y1 Y2 Y3", "K1 K2 . B1 B2 B3"]);
});

test("a run too long for a tier is cut in even parts", () => {
  const rack = pack("R1 R2 R3 R4 R5 R6", 2, 5);
  assert.deepEqual(rack.rows(), ["R1 R2 R3 . .", "R4 R5 R6 . ."]);
});

test("when room is short the last block is broken up, and not the first", () => {
  const rack = pack("R1 R2 R3 | K1 K2 K3 | Y1 B9", 2, 5);
  assert.deepEqual(rack.rows(), ["R1 R2 R3 . Y1", "K1 K2 K3 . B9"]);
});

test("a full rack gives up every gap", () => {
  assert.deepEqual(pack("R1 | R2 | R3 | R4", 2, 2).rows(), ["R1 R2", "R3 R4"]);
});

test("no window loses a tile, however the largest hand is cut into blocks", () => {
  for (const [game, count] of Object.entries({ classic: 15, 101: 22 })) {
    const tiles = Array.from({ length: count }, (_tile, at) => piece(`R${at}`));
    for (const shape of WINDOWS.map((size) => shapeFor(game, ...size))) {
      for (let size = 1; size <= count; size++) {
        const blocks = tiles.flatMap((_tile, at) =>
          at % size ? [] : [tiles.slice(at, at + size)],
        );
        const rack = packed(blocks, shape);
        assert.ok(rack.hasShape(shape));
        assert.deepEqual(
          written([rack.pieces])[0].split(" ").sort(),
          tiles.map((held) => held.tile).sort(),
        );
      }
    }
  }
});

test("the server's blocks are made of the rack's own pieces, each twin once", () => {
  const rack = Rack.fromRows(["K5 B7* R1", "K5 . Y2"]);
  const blocks = piecesFor(rack, [["K5", "K5"], ["R13"], ["R1", "B7"]]);
  assert.deepEqual(written(blocks), ["K5 K5", "R1 B7*", "Y2"]);
  assert.ok(rack.pieces.every((held) => blocks.flat().includes(held)));
});
