// The house rules, a topic at a time.

import { _ } from "../i18n.js";
import { openDialog, redrawDialogs } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { optionsOf, tabs } from "../ui/form.js";
import { houseChoice, offered, presetChoice } from "./rules.js";

/** `current()` gives the rules as they stand, which the server may change meanwhile. */
export function openHouseRules(current, changed) {
  let shown = null;
  const turnTo = (id) => {
    shown = id;
    redrawDialogs("house");
  };
  const draw = (close) => {
    const rules = current();
    const { topics } = offered(rules.game);
    const topic = topics.find(({ id }) => id === shown) ?? topics[0];
    const rows = topic.rules.map((key) => houseChoice(rules, key, changed));
    return {
      heading: _("House rules"),
      body: [
        presetChoice(rules, changed),
        topics.length > 1 && tabs("topic", optionsOf(topics), topic.id, turnTo),
        el(".topic", {}, rows),
      ],
      foot: button("done", _("Done"), close, ".go"),
    };
  };
  openDialog("house", draw);
}
