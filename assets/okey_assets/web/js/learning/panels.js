// A lesson's menu, and the result of a hand that ends in one.

import { _ } from "../i18n.js";
import { openKeys } from "../keys/shortcuts.js";
import { openRules } from "../menus/rule-book.js";
import { openSettings } from "../menus/settings.js";
import { handSheet } from "../table/hand-sheet.js";
import { signed } from "../table/moves.js";
import { winningRack } from "../table/result.js";
import { openDialog } from "../ui/dialog.js";
import { button, el, picture } from "../ui/dom.js";
import { hasKeys } from "../ui/focus-ring.js";
import { BETWEEN_TAPS_MS } from "../ui/presses.js";
import { nextLabel } from "./hud.js";

const pictured = (path, words) => [picture(path, "img.sign"), words];
export const listLabel = () => pictured("/art/lessons/cards.svg", _("All lessons"));

export function openLessonMenu(scene) {
  const { app: lesson } = scene;
  openDialog("menu", (close) => {
    const item = (key, label, action) =>
      button(key, label, () => {
        close();
        action();
      });
    return {
      heading: scene.tutor.title,
      body: el(".ways", {}, [
        item("lessons", listLabel(), lesson.course.toList),
        item("home", signed("home", _("Back to the pond")), () => lesson.goHome()),
        item("rules", pictured("/art/menu/book.svg", _("Rules")), openRules),
        item("settings", pictured("/art/menu/cog.svg", _("Settings")), () => openSettings(lesson)),
        hasKeys() && item("keys", _("Keys"), () => openKeys(scene)),
      ]),
      foot: button("done", signed("play", _("Back to the lesson")), close, ".go"),
    };
  });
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
