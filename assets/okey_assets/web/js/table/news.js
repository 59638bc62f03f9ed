// What a player must not miss, such as a turn that a bot played for them. It stays on the table,
// through a reload too, until they put it away or play a turn of their own.

import { _ } from "../i18n.js";
import { el, iconButton, refresh } from "../ui/dom.js";

export class News {
  node = el(".news", { role: "alert" });
  #scene;

  constructor(scene) {
    this.#scene = scene;
  }

  /** The words by their kind. They would mislead in another hand. */
  get unread() {
    const { hand, unread } = this.#scene.app.memory.get("news") ?? {};
    return hand === this.#hand ? unread : {};
  }

  add(kind, words) {
    this.#keep({ ...this.unread, [kind]: words });
  }

  follow({ reply_to: ownMove, events }) {
    const { played, ...rest } = this.unread;
    if (played && ownMove && events.some(({ event }) => event === "threw")) this.#keep(rest);
  }

  draw() {
    const words = Object.values(this.unread).join(" ");
    const putAway = () => this.#keep({});
    refresh(this.node, [
      words && el("p", { dir: document.dir }, words),
      words && iconButton("news", _("Close"), "/art/icons/close.svg", putAway),
    ]);
  }

  get #hand() {
    return `${this.#scene.app.table.game}:${this.#scene.view.hand}`;
  }

  #keep(unread) {
    this.#scene.app.memory.set("news", { hand: this.#hand, unread });
    this.#scene.draw();
  }
}
