import { App } from "./app.js";
import { _, startLanguage } from "./i18n.js";
import { notice } from "./ui/dialog.js";
import { drawPond } from "./ui/pond.js";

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

drawPond(document.getElementById("pond"));
start();
