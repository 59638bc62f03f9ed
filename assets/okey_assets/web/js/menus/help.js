// Help for me: the player's experience, and a switch for each kind of help.

import { chooseExperience, experience, level, setLevel } from "../experience.js";
import { AIDS, helps, SWITCHES, setHelp } from "../helps.js";
import { _, about } from "../i18n.js";
import { openDialog, redrawDialogs } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { choice, onOff, optionsOf } from "../ui/form.js";
import { helpArt } from "./welcome.js";

/** `changed` is told what has. With `people` at the table, no throw comes back. */
export function openHelp(changed = () => {}, { people = false } = {}) {
  const then = (kind, action) => (value) => {
    action(value);
    redrawDialogs("help");
    changed(kind);
  };
  const pictured = (art, row) => el(".pictured-choice", {}, helpArt(art), row);
  const row = (kind) => {
    const { words, note } = about.help.kinds[kind];
    const choose = then(kind, (on) => setHelp(kind, on));
    return pictured(kind, choice(kind, words, onOff(), helps(kind), choose, note));
  };
  const card = ({ id, words }) => {
    const node = button(`experience:${id}`, [helpArt(id), words], () =>
      then("experience", chooseExperience)(id),
    );
    node.setAttribute("aria-pressed", id === experience());
    return node;
  };
  const fromHops = () => {
    const [levels, note] = [optionsOf(about.levels), _("From the next game on.")];
    return [
      el(".experiences", {}, about.help.experiences.map(card)),
      ...SWITCHES.filter((kind) => !people || kind !== "take_back").map(row),
      !people &&
        choice("level", _("Mascots' skill"), levels, level(), then("level", setLevel), note),
    ];
  };
  openDialog("help", (close) => ({
    heading: _("Help for me"),
    body: [
      fromHops(),
      el("p", {}, _("For the feel of a real café table, switch these three off.")),
      AIDS.map(row),
    ],
    foot: button("done", _("Done"), close, ".go"),
  }));
}
