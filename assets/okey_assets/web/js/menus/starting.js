// From a press on a game to its table.

import { getStored, setStored } from "../storage.js";

export const level = () => getStored("level", "medium");
export const setLevel = (to) => setStored("level", to);
export const welcome = (then) => then();

export function startGame(app, rules) {
  welcome(() => app.playAlone(rules, level()));
}
