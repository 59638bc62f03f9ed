// From a press on a game to its table.

import { level } from "../experience.js";
import { heldSeats } from "../held-seats.js";
import { continueGame, savedGames } from "../saved/games.js";
import { profile } from "./profile.js";

/** A game just like it, in which the player has not yet moved, is gone back to and not doubled. */
export async function startGame(app, rules) {
  const wish = wishFor(rules, level());
  const twin = heldSeats().find(({ unplayed }) => unplayed === wish);
  const saved =
    twin && (await savedGames()).find(({ code, fault }) => code === twin.code && !fault);
  if (saved) continueGame(app, saved);
  else app.playAlone(rules, level());
}

export const wishFor = (rules, skill) => JSON.stringify([rules, skill, profile()]);
