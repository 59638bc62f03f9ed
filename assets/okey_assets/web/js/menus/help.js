// The switches for the table's aids.

import { helps, setHelp } from "../helps.js";
import { _, N_ } from "../i18n.js";
import { openDialog, redrawDialogs } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { choice, onOff } from "../ui/form.js";

const AIDS = {
  fit_marks: [N_("Fit marks"), N_("In 101, marks your tiles that fit a set on the table.")],
  throw_warning: [
    N_("Throw warning"),
    N_("Asks before you throw an okey, or a tile that costs a penalty."),
  ],
  pile_browsing: [
    N_("Pile browsing"),
    N_("Lets you look at every tile thrown, not just the last."),
  ],
};

export function openHelp(changed) {
  const row = ([aid, [label, note]]) => {
    const choose = (on) => {
      setHelp(aid, on);
      redrawDialogs("help");
      changed();
    };
    return choice(aid, _(label), onOff(), helps(aid), choose, _(note));
  };
  openDialog("help", (close) => ({
    heading: _("Help for me"),
    body: [
      el("p", {}, _("For the feel of a real café table, switch these three off.")),
      Object.entries(AIDS).map(row),
    ],
    foot: button("done", _("Done"), close, ".go"),
  }));
}
