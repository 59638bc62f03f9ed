// Asking for the next hand or a rematch, and who else has.

import { _, listOf } from "../i18n.js";
import { welcome } from "../menus/welcome.js";
import { button, el, picture, refresh, write } from "../ui/dom.js";

const names = (seats) => ({ names: listOf(seats.map(({ name }) => name)) });

/** Who has asked, who is waited for, and who has come for the next game. */
export function whoIsReady({ seats, seat: mine, phase }) {
  const others = seats.filter((seat, at) => seat.person && at !== mine);
  const ready = others.filter((seat) => seat.ready);
  const awaited = others.filter((seat) => !seat.ready && !seat.away);
  const coming = seats.filter((seat) => seat.coming).map((seat) => ({ name: seat.coming }));
  const lines = [];
  if (ready.length && phase === "over") lines.push(_("Wants to play again: {names}", names(ready)));
  else if (ready.length) lines.push(_("Ready: {names}", names(ready)));
  if (coming.length) lines.push(_("Joining the next game: {names}", names(coming)));
  if (seats[mine].ready && awaited.length) lines.push(_("Waiting for {names}…", names(awaited)));
  return lines;
}

/**
 * The line and the button at a panel's foot. They are made once and stay where they are, so that
 * news from another seat neither spoils a press under way nor slides a new button beneath it.
 */
export class GoingOn {
  line = el("p.who-is-ready", { role: "status" });
  button;
  #app;
  #label;
  #words = el("span");
  #tick = picture("/art/icons/tick.svg", "img.sign");
  #sending = false;
  #whyNot = "";
  #drawnFor = null;

  constructor(app, type, label) {
    this.#app = app;
    this.#label = label;
    this.button = button(type, [this.#tick, this.#words], () => this.#press(type), ".go");
  }

  draw() {
    const { table } = this.#app;
    // The reason stands until the server has been heard from again.
    if (table !== this.#drawnFor) this.#whyNot = "";
    this.#drawnFor = table;
    const { ready } = table.seats[table.seat];
    const company = table.seats.filter((seat) => seat.person || seat.coming).length > 1;
    const lines = this.#whyNot ? [this.#whyNot] : whoIsReady(table);
    this.line.classList.toggle("failed", Boolean(this.#whyNot));
    this.line.hidden = !company && !lines.length;
    refresh(
      this.line,
      lines.map((line) => el("span", {}, line)),
    );
    write(this.#words, _(this.#label));
    this.#tick.hidden = !ready;
    this.button.classList.toggle("resting", this.#waits);
    this.button.setAttribute("aria-disabled", this.#waits);
    this.button.setAttribute("aria-busy", this.#sending);
  }

  // A guest who has asked, and is then lent the host's role, can start the game.
  get #waits() {
    const { seats, seat, hosting, phase } = this.#app.table;
    return this.#sending || (seats[seat].ready && !(hosting && phase === "over"));
  }

  #press(type) {
    if (this.#waits) return;
    if (type === "rematch" && this.#app.table.alone)
      welcome((level) => this.#send({ type, level }));
    else this.#send({ type });
  }

  async #send(message) {
    this.#sending = true;
    this.#whyNot = "";
    this.draw();
    await this.#app.press(message, (words) => {
      this.#whyNot = words;
    });
    this.#sending = false;
    if (this.button.isConnected) this.draw();
  }
}
