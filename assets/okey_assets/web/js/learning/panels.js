// A lesson's menu, and the result of a hand that ends in one.

import { _ } from "../i18n.js";
import { openKeys } from "../keys/shortcuts.js";
import { openRules } from "../menus/rule-book.js";
import { openSettings } from "../menus/settings.js";
import { handSheet } from "../table/hand-sheet.js";
import { signed } from "../table/moves.js";
import { winningRack } from "../table/result.js";
import { openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { hasKeys } from "../ui/focus-ring.js";
import { openWays } from "../ui/menu.js";
import { BETWEEN_TAPS_MS } from "../ui/presses.js";
import { nextLabel } from "./hud.js";

export function openLessonMenu(scene) {
  const { app: lesson } = scene;
  openWays(() => ({
    heading: scene.tutor.title,
    items: [
      ["lessons", _("All lessons"), lesson.course.toList, "lessons/cards"],
      ["home", _("Back to the pond"), () => lesson.goHome(), "icons/home"],
      ["rules", _("Rules"), openRules, "menu/book"],
      ["settings", _("Settings"), () => openSettings(lesson), "menu/cog"],
      hasKeys() && ["keys", _("Keys"), () => openKeys(scene)],
    ],
    back: signed("play", _("Back to the lesson")),
  }));
}

export function openLessonResult(scene) {
  scene.penalties.clear();
  const draw = (close) => {
    const { view, verdict } = scene.last;
    const goOn = () => {
      close();
      scene.goOn();
    };
    return {
      heading: verdict.headline,
      body: [winningRack(view, scene.hand), el("p", {}, verdict.reason), handSheet(scene)],
      foot: button("next", nextLabel(_("Next")), goOn, ".go"),
    };
  };
  openDialog("result", draw, { settlingMs: BETWEEN_TAPS_MS, firm: true });
}
