// Which screen is showing, and the seat that this browser holds.

import { Connection } from "./connection.js";
import { HANDLERS } from "./handlers.js";
import { _, language, pickLanguage } from "./i18n.js";
import { Home } from "./menus/home.js";
import { Lobby } from "./menus/lobby.js";
import { getStored, setStored } from "./storage.js";
import { TableScene } from "./table/scene.js";
import { Talk } from "./table/talk.js";
import { ask, closeDialogs, notice, redrawDialogs } from "./ui/dialog.js";
import { fill } from "./ui/dom.js";

const HOST_LOST_AFTER_TRIES = 5;
const SEAT_IS_GONE = ["bad_token", "no_such_table", "removed", "closed", "expired"];
const PANELS_OF_THE_TABLE = ["house", "people", "result", "standings"];

export class App {
  /** The server's last `table` message. */
  table = null;
  talk = null;
  screen = null;
  /** This person's public id, from a server that gives one. */
  you = null;
  #presses = new Map();
  #connection = null;
  #hello = null;
  #skipsLobby = false;

  start() {
    const code = location.pathname.match(/^\/t\/([^/]+)/)?.[1];
    const held = code && getStored("seat")?.code === code;
    this.#show(new Home(this, held ? null : code));
    if (held) this.resume();
  }

  resume() {
    this.enter({ type: "resume", ...getStored("seat") });
  }

  enter(hello) {
    this.#connection?.close();
    this.#hello = hello;
    this.#skipsLobby = false;
    this.talk = new Talk(this);
    this.#connection = new Connection(hello, (message) => this.#receive(message));
  }

  /** Open a table, and start it with mascots in the other seats. */
  dealAtOnce(hello) {
    this.enter(hello);
    this.#skipsLobby = true;
  }

  send(message) {
    return this.#connection?.send(message);
  }

  async ask(message) {
    return (await this.#connection?.ask(message)) ?? { type: "lost" };
  }

  /**
   * Send what a button asks for. Resolves with whether it was done, having said why if not.
   * The same press, made again before the answer, is not sent again.
   */
  press(message) {
    const key = JSON.stringify(message);
    if (!this.#presses.has(key)) {
      this.#presses.set(
        key,
        this.#deliver(message).finally(() => this.#presses.delete(key)),
      );
    }
    return this.#presses.get(key);
  }

  async #deliver(message) {
    const connection = this.#connection;
    const answer = await connection?.confirm(message);
    if (answer?.type === "done") return true;
    if (answer && connection === this.#connection) notice(whyNot(answer));
    return false;
  }

  leave(type = "leave") {
    this.send({ type });
    setStored("seat", null);
    this.goHome();
  }

  goHome() {
    this.#connection?.close();
    this.#connection = this.table = null;
    history.replaceState(null, "", "/");
    notice("");
    this.#show(new Home(this, null));
  }

  async setLanguage(code) {
    try {
      await pickLanguage(code);
    } catch {
      return notice(unreachable());
    }
    this.send({ type: "language", language: language() });
    this.screen.draw();
    redrawDialogs();
  }

  #receive(message) {
    if (message.type === "unreachable") notice(unreachable());
    else if (message.type === "lost") notice(stillTrying(message.tries), { lasting: true });
    else HANDLERS[message.type]?.(this, message);
  }

  welcomed({ code, token, you }) {
    this.you = you ?? null;
    setStored("seat", { code, token });
    history.replaceState(null, "", `/t/${code}`);
    notice("");
  }

  showTable(table) {
    const sameGame = table.game === this.table?.game && table.seat === this.table.seat;
    this.table = table;
    if (this.#skipsLobby) this.#startAlone();
    else if (table.phase === "lobby") {
      if (this.screen instanceof Lobby) this.screen.draw();
      else this.#show(new Lobby(this));
    } else if (this.screen instanceof TableScene && sameGame) this.screen.draw();
    else this.#show(new TableScene(this));
    redrawDialogs(...PANELS_OF_THE_TABLE);
  }

  async #startAlone() {
    this.#skipsLobby = false;
    const { type } = await this.ask({ type: "start" });
    if (type === "refused" && this.table) this.showTable(this.table);
  }

  ended({ why, words }) {
    const seated = this.table !== null || this.#hello.type === "resume";
    // Someone who mistyped a code keeps what they typed.
    if (!seated) return notice(words);
    if (SEAT_IS_GONE.includes(why)) setStored("seat", null);
    this.goHome();
    ask(_("Back to the pond"), [words], [{ key: "done", label: _("Done") }]);
  }

  #show(screen) {
    this.screen?.close?.();
    closeDialogs();
    this.screen = screen;
    document.body.dataset.screen = screen.name;
    fill(document.getElementById("screen"), screen.node);
    screen.draw();
  }
}

function unreachable() {
  return _("The game cannot be reached. Check that you are on the same network as its host.");
}

function stillTrying(tries) {
  if (tries < HOST_LOST_AFTER_TRIES) return _("The connection was lost. Trying again…");
  return _("The host is not answering. Your seat is kept, and we are still trying.");
}

function whyNot({ type, words, sent }) {
  if (type === "refused") return words;
  if (sent) return _("The connection was lost, so that may not have been done.");
  return _("That was not done, because there is no connection. Try again in a moment.");
}
