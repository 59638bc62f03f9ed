// The few choices of a game of 101 against the mascots. Each is remembered as it is made.

import { _, about } from "../i18n.js";
import { getStored, setStored } from "../storage.js";
import { BETWEEN_TAPS_MS, openDialog, redrawDialogs, settle } from "../ui/dialog.js";
import { button } from "../ui/dom.js";
import { choice, optionsOf } from "../ui/form.js";
import { openHouseRules } from "./house-rules.js";
import { profile } from "./profile.js";
import { houseChoice, lengthChoice, presetChoice, table101, teamsChoice } from "./rules.js";

const SLOW_TAP_MS = 1200;
const level = () => getStored("level", "medium");
const remembering = (key) => (value) => {
  setStored(key, value);
  redrawDialogs("sheet-101", "house");
};

export function openSheet101(app) {
  const changed = remembering("rules_101");
  let pressedAt = Number.NEGATIVE_INFINITY;
  const play = ({ timeStamp }) => {
    if (timeStamp - pressedAt < SLOW_TAP_MS) return;
    pressedAt = timeStamp;
    setStored("rules_101", table101());
    app.dealAtOnce({ type: "create", rules: table101(), level: level(), ...profile() });
  };
  const house = ({ target }) => {
    const sheet = target.closest("dialog");
    // The rest of a double tap on Done must not land on the sheet that it uncovers.
    openHouseRules(table101, changed, () => settle(sheet, BETWEEN_TAPS_MS));
  };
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
  openDialog("sheet-101", draw, { settlingMs: BETWEEN_TAPS_MS });
}
