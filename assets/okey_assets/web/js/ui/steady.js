// A button that is redrawn while a finger is on it loses the press, so redrawing can wait.

const CLICK_WITHIN_MS = 150;
const LONGEST_HOLD_MS = 1500;

/** Returns a function that calls `draw` now or, during a press, when the press is over. */
export function betweenPresses(draw) {
  let [timer, owed] = [0, false];
  const release = () => {
    clearTimeout(timer);
    timer = 0;
    if (!owed) return;
    owed = false;
    draw();
  };
  const holdFor = (ms) => {
    clearTimeout(timer);
    timer = setTimeout(release, ms);
  };
  addEventListener("pointerdown", () => holdFor(LONGEST_HOLD_MS), true);
  addEventListener("pointerup", () => holdFor(CLICK_WITHIN_MS), true);
  addEventListener("pointercancel", release, true);
  addEventListener("click", release);
  return () => {
    owed = true;
    if (!timer) release();
  };
}
