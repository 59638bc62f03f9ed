// Shows that something asked of the server is on its way, once the line is slow enough to notice.

import { _ } from "../i18n.js";
import { el } from "../ui/dom.js";
import { lastPressed } from "../ui/presses.js";

const RING_AFTER_MS = 150;
const WORDS_AFTER_MS = 1200;

/** The answer, with a ring turning where the player pressed until it comes. */
export async function whileSending(scene, answer) {
  const point = lastPressed();
  const ring = el(".sending", point ? { "--x": `${point.x}px`, "--y": `${point.y}px` } : {});
  const words = _("Waiting for the table to answer…");
  const timers = [
    setTimeout(() => document.body.append(ring), RING_AFTER_MS),
    setTimeout(() => scene.tell(words), WORDS_AFTER_MS),
  ];
  const answered = await answer;
  for (const timer of timers) clearTimeout(timer);
  ring.remove();
  if (scene.remark === words) scene.tell("");
  return answered;
}
