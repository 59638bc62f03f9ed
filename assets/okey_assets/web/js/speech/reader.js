// Watches the page, and has Hops read what is new on it. The table tells itself: see teller.js.

import { _ } from "../i18n.js";
import { isForTheBrowser } from "../keys/page.js";
import { keyOf, switchedOn } from "../keys/shortcuts.js";
import { redrawDialogs } from "../ui/dialog.js";
import { byKeys } from "../ui/focus-ring.js";
import { topPanel } from "../ui/modal.js";
import { dipForSpeech } from "../ui/sound.js";
import { showSwitches, switchVoice } from "./controls.js";
import { CONTROL, nameInRow, nameOf, PASSAGE, passagesIn, textOf, waysIn } from "./page-text.js";
import { plain } from "./phrasing.js";
import { FOCUS, NEWS, voice } from "./voice.js";

const [SCENE, WAYS] = ["scene", "ways"];
const RESTS_MS = 600;
const TELLINGS = 2;
const STEERING = /^(Arrow|Tab$|Home$|End$)/;

export function readAloud() {
  new Reader().start();
}

class Reader {
  #observer = new MutationObserver(() => this.#read());
  #state = "";
  #screen = null;
  #top = null;
  #passages = [];
  /** How often each list of buttons has been read out. */
  #told = new Map();
  #ringed = null;
  #focus = { node: null, name: "" };
  #steered = false;
  #resting = { control: null, timer: 0 };

  start() {
    voice.watch(() => this.#followVoice());
    const on = (type, listener) => addEventListener(type, listener, { capture: true });
    on("keydown", (event) => this.#key(event));
    on("focusin", () => this.#steered && this.#nameFocus());
    on("click", (event) => this.#readTouched(event));
    on("pointerover", (event) => event.buttons || this.#restOn(event.target));
    on("pointerdown", (event) => this.#restOn(event.pointerType === "mouse" ? null : event.target));
    for (const type of ["pointerup", "pointercancel"]) on(type, () => this.#restOn(null));
    // A voice may have been added in the device's settings meanwhile.
    document.addEventListener("visibilitychange", () => voice.lookAgain());
    this.#followVoice();
  }

  #followVoice() {
    dipForSpeech(voice.speaking);
    this.#ring();
    if (voice.state === this.#state) return voice.speaking || this.#nameFocusLater();
    this.#state = voice.state;
    showSwitches();
    redrawDialogs("settings", "no-voice");
    this.#observer.disconnect();
    if (!voice.on) this.#top = null;
    else {
      const changes = { childList: true, characterData: true, subtree: true };
      this.#observer.observe(document.body, changes);
      // Whoever switched it on speaks first.
      queueMicrotask(() => this.#read());
    }
  }

  #read() {
    if (!voice.on) return;
    const screen = document.getElementById("screen").firstElementChild;
    const top = topPanel() ?? screen;
    const fresh = top !== this.#top;
    if (screen !== this.#screen && !screen?.matches(".table")) voice.drop(NEWS);
    if (fresh) voice.drop(SCENE, WAYS, FOCUS);
    [this.#screen, this.#top] = [screen, top];
    if (!top || top.matches(".table, .lesson-screen, .aloud")) return;
    const [before, passages] = [fresh ? [] : this.#passages, passagesIn(top)];
    const added = passages.filter((text) => !before.includes(text));
    this.#passages = passages;
    // What only grows is read on. Anything else has made the old text stale.
    if (added.length && before.some((text) => !passages.includes(text))) voice.drop(SCENE);
    for (const text of added) voice.addTo(SCENE, text);
    if (fresh && !byKeys()) this.#readWays(top);
  }

  #readWays(top) {
    const names = waysIn(top).map(nameOf);
    const times = this.#told.get(names.join()) ?? 0;
    this.#told.set(names.join(), times + 1);
    if (times < TELLINGS) for (const name of names) voice.addTo(WAYS, name);
  }

  /** The button that is being named is ringed, so that a child can tell which it is. */
  #ring() {
    const { topic, text } = voice.saying ?? {};
    this.#ringed?.classList.remove("being-read");
    this.#ringed = topic === WAYS && waysIn(this.#top).find((way) => plain(nameOf(way)) === text);
    if (this.#ringed) this.#ringed.classList.add("being-read");
    else this.#ringed = null;
  }

  #readTouched({ target }) {
    if (!voice.on || target.closest(".table, #notice")) return;
    const [control, passage] = [target.closest(CONTROL), target.closest(PASSAGE)];
    if (control?.matches(".choice button") && !control.matches('[data-key^="read_aloud"]')) {
      voice.say(control.textContent, "hops", FOCUS);
    } else if (control) voice.drop(WAYS);
    else if (passage) voice.repeat(textOf(passage), "hops", SCENE);
  }

  /** A mouse that rests on a button, or a finger that is held on one, asks what it is. */
  #restOn(target) {
    const control = voice.on ? target?.closest?.(`:is(${CONTROL}):not(.piece)`) : null;
    if (control && control === this.#resting.control) return;
    clearTimeout(this.#resting.timer);
    const name = () => {
      if (!control.isConnected) return;
      voice.drop(WAYS);
      voice.say(nameInRow(control, null), "hops", FOCUS);
    };
    this.#resting = { control, timer: control && setTimeout(name, RESTS_MS) };
  }

  #key(event) {
    this.#steered = STEERING.test(event.key);
    this.#nameFocusLater();
    if (event.repeat || isForTheBrowser(event)) return;
    const letter = !event.target.matches?.("input") && switchedOn() && keyOf(event);
    if (letter === "V" || event.key === "F2") {
      const wasOn = voice.on;
      switchVoice(!wasOn);
      if (wasOn) voice.repeat(_("I will be quiet. Press V to hear me again."));
    } else if (letter === "L" && voice.on) voice.repeat();
  }

  /** Where the game has put the focus is told last, and as it is by then. */
  #nameFocusLater() {
    if (voice.on && byKeys()) setTimeout(() => voice.speaking || this.#nameFocus());
  }

  #nameFocus() {
    const node = document.activeElement;
    if (!voice.on || !byKeys() || !node?.matches(`${CONTROL}, [aria-label]`)) return;
    const [before, name] = [this.#focus, nameOf(node)];
    this.#focus = { node, name };
    if (name !== before.name) voice.say(nameInRow(node, before.node), "hops", FOCUS);
  }
}
