import { App } from "./app.js";
import { _, startLanguage } from "./i18n.js";
import { notice } from "./ui/dialog.js";
import { ringFocusForKeys } from "./ui/focus-ring.js";
import { drawPond } from "./ui/pond.js";
import { guardPresses } from "./ui/presses.js";
import { followKeyboard } from "./ui/viewport.js";

const RETRY_MS = 2000;

async function start() {
  try {
    await startLanguage();
  } catch {
    notice(_("The connection was lost. Trying again…"), { lasting: true });
    setTimeout(start, RETRY_MS);
    return;
  }
  notice("");
  new App().start();
}

guardPresses();
followKeyboard();
ringFocusForKeys();
drawPond(document.getElementById("pond"));
start();
