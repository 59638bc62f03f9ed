// The menu at the table.

import { helps } from "../helps.js";
import { _ } from "../i18n.js";
import { openKeys } from "../keys/shortcuts.js";
import { openHelp } from "../menus/help.js";
import { openLeaders } from "../menus/leaders.js";
import { askToLeave, comeBackLater } from "../menus/leaving.js";
import { openRuleBook } from "../menus/rule-book.js";
import { seatCards } from "../menus/seat-cards.js";
import { hostChoices, openSettings } from "../menus/settings.js";
import { isolatedCode } from "../numbers.js";
import { downloadTable } from "../saved/download.js";
import { openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { byKeys } from "../ui/focus-ring.js";
import { openPiles } from "./sheets.js";

const hasKeys = () => byKeys() || matchMedia("(hover: hover)").matches;

export function openMenu(scene) {
  const { app } = scene;
  const panel = (heading, body) => () => openDialog("house", () => ({ heading, body: body() }));
  const seats = () => [seatCards(app), app.table.hosting && hostChoices(app)];
  openDialog("menu", (close) => {
    const item = (key, label, action) =>
      button(key, label, () => {
        close();
        action();
      });
    const code = isolatedCode(app.table.code);
    // The talk button is out of reach behind a result.
    const talk = [_("Say something"), el("span.unread", {}, app.talk.unread || "")];
    return {
      heading: _("Table {code}", { code }),
      body: el(".ways", {}, [
        scene.view.result && item("say", talk, () => app.talk.open()),
        helps("pile_browsing") && item("piles", _("Thrown tiles"), () => openPiles(scene)),
        item("rules", _("Rules"), () => openRuleBook(app)),
        item("help", _("Help for me"), () =>
          openHelp((kind) => scene.coaching.helpChanged(kind), { people: !app.table.alone }),
        ),
        hasKeys() && item("keys", _("Keys"), () => openKeys(scene)),
        item("seats", _("Seats"), panel(_("Seats"), seats)),
        item("leaders", _("Leaderboard"), openLeaders),
        item("download", _("Download the record"), () => downloadTable(app)),
        item("settings", _("Settings"), () => openSettings(app)),
        app.table.phase === "playing" &&
          item("later", _("Come back later"), () => comeBackLater(app)),
        item("leave", _("Leave"), () => askToLeave(app)),
      ]),
      foot: button("done", _("Back to the game"), close, ".go"),
    };
  });
}
