// The choices of a game against the mascots. Each is remembered as it is made.

import { level, setLevel } from "../experience.js";
import { _, about } from "../i18n.js";
import { getStored, setStored } from "../storage.js";
import { openDialog, redrawDialogs } from "../ui/dialog.js";
import { button, picture } from "../ui/dom.js";
import { choice } from "../ui/form.js";
import { openHouseRules } from "./house-rules.js";
import { gameNames, rulesChoices, rulesChosenFor } from "./rules.js";
import { startGame } from "./starting.js";
import { welcome } from "./welcome.js";

const redraw = () => redrawDialogs("game-sheet", "house");

export const openSheet101 = (app) =>
  openSheet(
    app,
    () => _("Okey 101"),
    () => "101",
  );

export function openSetUp(app) {
  const game = () => (getStored("game") === "101" ? "101" : "classic");
  const choose = (to) => {
    setStored("game", to);
    redraw();
  };
  const games = () => choice("game", _("Game"), gameNames(), game(), choose);
  openSheet(app, () => _("Set up a table"), game, games);
}

function levelChoice() {
  const levels = about.levels.map(({ id, words }) => [
    id,
    [picture(`/art/help/${id}.svg`, "img.sign"), words],
  ]);
  const choose = (to) => {
    setLevel(to);
    redraw();
  };
  return choice("level", _("Mascots' skill"), levels, level(), choose);
}

function openSheet(app, heading, game, games) {
  const rules = () => rulesChosenFor(game());
  const keep = (chosen) => setStored(`rules_${chosen.game}`, chosen);
  const changed = (chosen) => {
    keep(chosen);
    redraw();
  };
  const play = () => {
    keep(rules());
    startGame(app, rules());
  };
  const draw = () => ({
    heading: heading(),
    body: [games?.(), levelChoice(), ...rulesChoices(rules(), changed)],
    foot: [
      button("house", _("House rules"), () => openHouseRules(rules, changed)),
      button("start", [picture("/art/icons/play.svg", "img.sign"), _("Play")], play, ".go"),
    ],
  });
  // Hops asks first, as an answer may change the level that the sheet shows.
  welcome(() => openDialog("game-sheet", draw, { closed: () => app.screen.drawSeats?.() }));
}
