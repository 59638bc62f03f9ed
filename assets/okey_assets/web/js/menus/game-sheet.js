// The few choices of a game of 101 against the mascots. Each is remembered as it is made.

import { _, about } from "../i18n.js";
import { getStored, setStored } from "../storage.js";
import { openDialog, redrawDialogs } from "../ui/dialog.js";
import { button } from "../ui/dom.js";
import { choice, optionsOf } from "../ui/form.js";
import { openHouseRules } from "./house-rules.js";
import { profile } from "./profile.js";
import { houseChoice, lengthChoice, presetChoice, table101, teamsChoice } from "./rules.js";

const level = () => getStored("level", "medium");
const remembering = (key) => (value) => {
  setStored(key, value);
  redrawDialogs("sheet-101", "house");
};

export function openSheet101(app) {
  const changed = remembering("rules_101");
  const play = () => {
    setStored("rules_101", table101());
    const asked = { type: "create", rules: table101(), level: level(), ...profile() };
    app.enter(asked, { skipsLobby: true });
  };
  const house = () => openHouseRules(table101, changed);
  const draw = () => ({
    heading: _("Okey 101"),
    body: [
      presetChoice(table101(), changed),
      teamsChoice(table101(), changed),
      houseChoice(table101(), "rising_opening", changed),
      lengthChoice(table101(), changed),
      choice("level", _("Mascots' skill"), optionsOf(about.levels), level(), remembering("level")),
    ],
    foot: [button("house", _("House rules"), house), button("start", _("Play"), play, ".go")],
  });
  openDialog("sheet-101", draw);
}
