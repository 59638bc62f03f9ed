// The menu of a game or a lesson: a list of ways, each of which closes it.

import { openDialog } from "./dialog.js";
import { button, el, picture } from "./dom.js";

/** `draw()` gives the `heading`, the label of the way `back`, and `[key, label, action, art]` items. */
export function openWays(draw) {
  openDialog("menu", (close) => {
    const { heading, items, back, plain = false } = draw();
    const way = ([key, label, action, art]) =>
      button(key, [!plain && art && picture(`/art/${art}.svg`, "img.sign"), label], () => {
        close();
        action();
      });
    return {
      heading,
      body: el(".ways", {}, items.filter(Boolean).map(way)),
      foot: button("done", back, close, ".go"),
    };
  });
}
