// Shows the runtime's progress: quietly on the home page, and in a panel for whoever waits for it.

import { _, language } from "../i18n.js";
import { Progress } from "../menus/progress.js";
import { notice, openDialog } from "../ui/dialog.js";
import { button, el, refill, write } from "../ui/dom.js";
import { runtime } from "./runtime.js";
import { isTroubled, remedy, restartingWords, troubleWords } from "./trouble.js";

const paragraphs = (words) => words.map((text) => el("p", {}, text));
const troubleText = (words) => el(".trouble", { role: "alert" }, paragraphs(words));

class Meter {
  #bar = el(".bar", { role: "progressbar" }, el("i"));
  #words = el("span", { "aria-hidden": "true" });
  node = el(".meter", {}, this.#bar, this.#words);

  /** Returns the node. */
  draw() {
    const { fraction } = runtime.state;
    const format = { style: "percent", numberingSystem: "latn" };
    const percent = fraction.toLocaleString(language(), format);
    const words =
      fraction < 1 ? _("Loading the game… {percent}", { percent }) : _("Waking the mascots…");
    write(this.#words, words);
    this.#bar.setAttribute("aria-label", words);
    this.#bar.setAttribute("aria-valuenow", Math.round(fraction * 100));
    this.#bar.style.setProperty("--done", fraction);
    this.node.classList.toggle("whole", fraction === 1);
    return this.node;
  }
}

/** Like Progress, for a table on this device. It waits for as long as the runtime takes. */
export class DeviceProgress extends Progress {
  #unwatch;

  constructor(heading, way, dismissed) {
    // To ask for a game is to ask for another try.
    if (runtime.state.why !== "gone") runtime.retry();
    runtime.start();
    const meter = new Meter();
    const parts = (close) => {
      if (!isTroubled()) return runtime.state.phase === "loading" ? { body: meter.draw() } : {};
      const { heading, words } = troubleWords();
      const cure = remedy();
      const foot = [cure, button("cancel", cure ? way : _("Done"), close)];
      return { heading, body: troubleText(words), foot };
    };
    const gone = () => {
      this.#unwatch();
      dismissed();
    };
    super(heading, way, gone, parts);
    // Only the meter follows the bytes, so that Cancel stays under a finger.
    let { phase } = runtime.state;
    this.#unwatch = runtime.watch((state) => {
      if (state.phase === phase) meter.draw();
      else this.redraw();
      ({ phase } = state);
    });
  }

  close() {
    this.#unwatch();
    super.close();
  }
}

/** For a runtime that fails under a game. `leave` is called if the player does not try again. */
export function sayStopped(leave) {
  const draw = (close) => {
    if (!isTroubled()) return null;
    const { heading, words } = troubleWords();
    const foot = [remedy(), button("pond", _("Back to the pond"), close)];
    return { heading, body: troubleText(words), foot };
  };
  const closed = () => (isTroubled() ? leave() : notice(restartingWords(), { lasting: true }));
  openDialog("stopped", draw, { firm: true, closed });
}

function explain() {
  openDialog("stopped", (close) => {
    if (!isTroubled()) return null;
    const { heading, words } = troubleWords();
    return { heading, body: paragraphs(words), foot: [remedy(), button("done", _("Done"), close)] };
  });
}

let line = null;

/** The home page's line, which is empty once all is well. Ask again when the language changes. */
export function loadingLine() {
  if (!line) {
    line = { node: el(".loading-line"), meter: new Meter() };
    runtime.watch(loadingLine);
  }
  const { node, meter } = line;
  if (isTroubled()) refill(node, button("trouble", troubleWords().heading, explain, ".trouble"));
  else refill(node, runtime.state.phase === "loading" && meter.draw());
  return node;
}
