// The line that is being typed. It leaves the box only once the table has heard it.

import { _, about } from "../i18n.js";
import { button, el, write } from "../ui/dom.js";

export class ChatBox {
  #app;
  #input = el("input", { name: "chat", dir: "auto", autocomplete: "off", enterkeyhint: "send" });
  #send = button("send", "", () => this.#submit(), ".go");
  #reason = el("p.unsent", { role: "alert" });
  #sending = false;
  /** The last line that was sent and not confirmed. */
  #inDoubt = "";
  node = el("form", {}, this.#input, this.#send, this.#reason);

  constructor(app) {
    this.#app = app;
    this.node.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    // Taking the focus would put a phone's keyboard away between two lines.
    this.#send.addEventListener("mousedown", (event) => event.preventDefault());
  }

  draw() {
    this.node.hidden = !this.#app.table.chat;
    this.#input.maxLength = about.limits.chat;
    this.#input.placeholder = _("Chat");
    this.#input.setAttribute("aria-label", _("Chat"));
    write(this.#send, _("Send"));
  }

  /** A line whose answer was lost with the connection turns out to have arrived. */
  arrived(what) {
    if (what === this.#inDoubt.replace(/\s+/g, " ")) this.#clear(this.#inDoubt);
  }

  async #submit() {
    const what = this.#input.value.trim();
    if (!what || this.#sending) return;
    this.#setSending(true);
    write(this.#reason, "");
    const tell = (words) => write(this.#reason, words);
    const done = await this.#app.press({ type: "say", kind: "chat", what }, tell);
    this.#setSending(false);
    if (done) this.#clear(what);
    else this.#inDoubt = what;
  }

  #setSending(sending) {
    this.#sending = sending;
    this.#send.classList.toggle("resting", sending);
    this.#send.setAttribute("aria-busy", sending);
  }

  // On a slow line, the next sentence may have been begun already.
  #clear(sent) {
    const typed = this.#input.value.trimStart();
    if (typed.startsWith(sent)) this.#input.value = typed.slice(sent.length).trimStart();
    this.#inDoubt = "";
    write(this.#reason, "");
  }
}
