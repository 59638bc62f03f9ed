// Seats a hand with a kept rack, and gives its rows in each of a list of windows.

import { Hand } from "#web/rack/hand.js";
import { setStored } from "#web/storage.js";
import { resize } from "./browser.js";

export function turned({ game, okey, rows, windows }) {
  setStored("rack", null);
  const app = { table: { code: "123456", game: 1 }, send() {}, ask: async () => ({}) };
  const hand = new Hand(app, () => {});
  const rack = rows.join(" ").match(/\w+/g);
  const view = { hand: 1, can: ["throw"], rack, okey, rules: { game } };
  const seen = windows.map((size, at) => {
    resize(...size);
    if (at) hand.reshape();
    else hand.adopt({ view, kept: rows.join("/") });
    return hand.rack.rows();
  });
  hand.close();
  return seen;
}
