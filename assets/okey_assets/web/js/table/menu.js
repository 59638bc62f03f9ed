// The menu at the table.

import { hasCall, openCall } from "../call/panel.js";
import { openDisclosure } from "../far/disclosure.js";
import { isHostedHere } from "../far/host-leaving.js";
import { openInvitation } from "../far/inviting.js";
import { helps } from "../helps.js";
import { _, wordsFor } from "../i18n.js";
import { openKeys } from "../keys/shortcuts.js";
import { openHelp } from "../menus/help.js";
import { openLeaders } from "../menus/leaders.js";
import { askToGiveUp, askToLeave, backToThePond, comeBackLater } from "../menus/leaving.js";
import { openRuleBook } from "../menus/rule-book.js";
import { seatCards } from "../menus/seat-cards.js";
import { hostChoices, openSettings } from "../menus/settings.js";
import { isolatedCode } from "../numbers.js";
import { downloadTable } from "../saved/download.js";
import { onSite } from "../site.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { hasKeys } from "../ui/focus-ring.js";
import { openWays } from "../ui/menu.js";
import { openPiles } from "./sheets.js";

/** Only a table that others may join on a server is known by its code. */
export function tableTitle({ alone, rules, code }) {
  if (alone || onSite()) return wordsFor("games", rules.game);
  return _("Table {code}", { code: isolatedCode(code) });
}

export function openMenu(scene) {
  openWays(() => ({
    heading: tableTitle(scene.app.table),
    items: itemsFor(scene),
    back: _("Back to the game"),
    // The art is for a child, alone with the mascots.
    plain: !scene.app.table.alone,
  }));
}

function itemsFor(scene) {
  const { app } = scene;
  const { alone } = app.table;
  const help = () => openHelp((kind) => scene.coaching.helpChanged(kind), { people: !alone });
  // The talk button is out of reach behind a result.
  const talk = [_("Say something"), el("span.unread", {}, app.talk.unread || "")];
  return [
    !alone && scene.view.result && ["say", talk, () => app.talk.open()],
    helps("pile_browsing") && [
      "piles",
      _("Thrown tiles"),
      () => openPiles(scene),
      "help/pile_browsing",
    ],
    hasCall(app) && ["call", _("Voice chat"), () => openCall(app)],
    ["rules", _("Rules"), () => openRuleBook(app), "menu/book"],
    ["help", _("Help for me"), help, "help/advice"],
    hasKeys() && ["keys", _("Keys"), () => openKeys(scene)],
    !alone && ["seats", _("Seats"), () => openSeats(app)],
    ...(alone ? [] : withCompany(app)),
    ["download", _("Download the record"), () => downloadTable(app), "icons/download"],
    ["settings", _("Settings"), () => openSettings(app), "menu/cog"],
    ...waysOut(app),
  ];
}

function withCompany(app) {
  if (!onSite()) return [["leaders", _("Leaderboard"), openLeaders]];
  return [
    ["invite", _("Invite friends"), () => openInvitation(app)],
    ["privacy", _("Who sees what"), openDisclosure],
  ];
}

function waysOut(app) {
  const playing = app.table.phase === "playing";
  if (isHostedHere(app.table)) return [["leave", _("Leave"), () => askToLeave(app)]];
  if (!app.table.alone) {
    return [
      playing && ["later", _("Come back later"), () => comeBackLater(app)],
      ["leave", _("Leave"), () => askToLeave(app)],
    ];
  }
  if (!playing) return [["leave", _("Back to the pond"), () => backToThePond(app), "menu/home"]];
  return [
    ["later", _("Save and leave"), () => backToThePond(app), "menu/home"],
    ["leave", _("Give it up"), () => askToGiveUp(app), "menu/bin"],
  ];
}

function openSeats(app) {
  openDialog("house", () => ({
    heading: _("Seats"),
    body: [seatCards(app), app.table.hosting && hostChoices(app)],
  }));
}
