// Which screen is showing, and the table that this page is at.

import { linkNow, notePlace, showLink } from "./address.js";
import { Call } from "./call/call.js";
import { startRuntime } from "./device/start.js";
import { Entering, stillTrying, unreachable } from "./entering.js";
import { Errands } from "./errands.js";
import { Claims } from "./far/claims.js";
import { isHostedHere, watchOverGuests } from "./far/host-leaving.js";
import { hosting } from "./far/hosting.js";
import { HANDLERS } from "./handlers.js";
import {
  dropSeat,
  heldSeat,
  holdSeat,
  noteMoved,
  noteSeen,
  noteTable,
  saysGone,
  watchSeats,
} from "./held-seats.js";
import { _, language, pickLanguage } from "./i18n.js";
import { endAttempt, THIS_TAB } from "./identity.js";
import { Home } from "./menus/home.js";
import { Parting } from "./menus/leaving.js";
import { Lobby } from "./menus/lobby.js";
import { profile } from "./menus/profile.js";
import { wishFor } from "./menus/starting.js";
import { offerSeats, sayWhyNotIn, sayWhyOut } from "./menus/turned-away.js";
import { followAddress } from "./navigation.js";
import { Requests } from "./requests.js";
import { farCode, invitationAt, isFar, onDevice, onSite } from "./site.js";
import { TableScene } from "./table/scene.js";
import { Talk } from "./table/talk.js";
import { closeDialogs, notice, redrawDialogs } from "./ui/dialog.js";
import { fill } from "./ui/dom.js";
import { betweenPresses } from "./ui/steady.js";
import { keepAwake } from "./ui/wake-lock.js";
import { Wishes } from "./wishes.js";

const PANELS_OF_THE_TABLE = [
  "inviting-sheet",
  "call",
  "house",
  "people",
  "removing",
  "result",
  "standings",
];

export class App {
  /** The server's last `table` message. */
  table = null;
  talk = null;
  screen = null;
  /** This person's public id, from a server that gives one. */
  you = null;
  /** Made at each welcome: what this browser has seen at the table, and its deals' seals. */
  memory = null;
  seals = null;
  call = new Call(this);
  claims = new Claims(this);
  parting = new Parting(() => this.screen.drawSeats?.());
  #seat = null;
  #connection = null;
  #entering = null;
  #wishes = null;
  #requests = null;
  #errands = new Errands((what, code) => onSite() || this.parting.heard(what, code));
  #redraw = betweenPresses(() => {
    if (!this.table) return;
    if (this.screen instanceof Lobby) this.screen.draw();
    redrawDialogs(...PANELS_OF_THE_TABLE);
  });

  start() {
    followAddress(this);
    startRuntime(this);
    watchOverGuests(this);
    watchSeats(() => this.#seatsChanged());
    this.#errands.review();
  }

  get seat() {
    return this.#seat;
  }

  /** What leads to this table on the site, whether this page is its host or a guest. */
  get invitation() {
    return invitationAt(this.#seat) ?? hosting.invitation;
  }

  /** A new game against the mascots, with no lobby and nobody else. */
  playAlone(rules, level) {
    this.enter({ type: "create", alone: true, rules, level, ...profile() });
  }

  resume(code) {
    if (heldSeat(code)) this.enter({ type: "resume", code });
    else notice(_("Your seat at that table is no longer kept."));
  }

  /** To join a far table, give its `invitation` in place of a `code`. */
  enter({ invitation, ...asked }) {
    if (this.#connection) return;
    if (invitation) asked.code = farCode(invitation);
    this.#errands.makeWay(asked);
    this.#wishes = new Wishes((message) => this.#requests.deliver(message), this.#redraw);
    this.talk = new Talk(this);
    notice("");
    this.#entering = new Entering(asked, {
      message: (message) => this.#receive(message),
      cancelled: () => this.#cancel(),
      gaveUp: (words) => this.#notIn({ words, retry: true }),
    });
    this.#connection = this.#entering.connection;
    this.#seat = this.#entering.seat;
    this.#requests = new Requests(this.#connection, asked);
  }

  send(message) {
    return this.#connection?.send(message);
  }

  async ask(message) {
    if (message.type === "move" && this.#seat) noteMoved(this.#seat.code);
    return (await this.#connection?.ask(message)) ?? { type: "lost" };
  }

  /** Send what a button asks for. Resolves with whether it was done, having said why if not. */
  async press(message, tell) {
    return (await this.#requests?.once(message, tell)) ?? false;
  }

  /** Like `press`, for a change to these `fields` of the table, which `wished` shows at once. */
  wish(message, fields) {
    return this.#wishes.make(message, fields);
  }

  get wished() {
    return this.#wishes.over(this.table);
  }

  /** `goodbye` is `leave`, or `close` to end the table for everyone. */
  leave(goodbye = "leave") {
    if (!this.#connection) return;
    const [seat, connection] = [this.#seat, this.#letGo()];
    this.goHome();
    this.giveUp(seat, goodbye, connection);
  }

  giveUp(seat, goodbye = "leave", connection = null) {
    if (!onSite()) this.parting.begin(seat.code, goodbye);
    this.#errands.sayGoodbye(seat, goodbye, connection);
  }

  /** Any seat is kept. */
  goHome() {
    this.#letGo()?.close();
    notePlace(null);
    notice("");
    this.show(new Home(this, null));
    this.table = null;
  }

  /** Give up any try at a table, and the line to one. Any seat is kept, and the screen stays. */
  stepAway() {
    if (this.#entering) this.#cancel();
    this.#letGo()?.close();
    notice("");
  }

  async setLanguage(code) {
    try {
      await pickLanguage(code);
    } catch {
      return notice(unreachable());
    }
    this.send({ type: "language", language: language() });
    this.screen.languageChanged?.();
    this.screen.draw();
    redrawDialogs();
  }

  atTheDoor(message) {
    this.#entering?.atTheDoor(message);
  }

  welcomed({ code, token, you, server }) {
    this.you = you ?? null;
    this.#seat = { code, token, server };
    this.#errands.stop(code);
    const asked = this.#entering?.asked;
    if (asked?.alone) holdSeat(this.#seat, { unplayed: wishFor(asked.rules, asked.level) });
    const alone = asked?.alone ?? heldSeat(code)?.alone;
    holdSeat(this.#seat, { server, alone, goodbye: null, tab: THIS_TAB, seen: Date.now() });
    this.#entering?.welcomed(this.#seat);
    if (alone || onDevice(this.#seat)) notePlace({ table: code });
    else showLink(code);
    notice("");
  }

  showTable(table) {
    const sameGame = table.game === this.table?.game && table.seat === this.table.seat;
    this.table = table;
    noteTable(table);
    this.#entering?.end();
    this.#entering = null;
    if (table.phase === "lobby") {
      if (!(this.screen instanceof Lobby)) this.show(new Lobby(this));
    } else if (this.screen instanceof TableScene && sameGame) this.screen.draw();
    else this.show(new TableScene(this));
    this.#redraw();
  }

  ended(message) {
    const seat = this.#seat;
    if (seat && saysGone(message, seat)) dropSeat(seat);
    if (this.#entering) return this.#notIn(message);
    this.goHome();
    sayWhyOut(message, heldSeat(seat.code), () => this.resume(seat.code), seat);
  }

  #receive(message) {
    if (message.type === "lost") this.call.lineLost();
    if (message.type !== "lost") {
      if (this.#seat) noteSeen(this.#seat.code);
      HANDLERS[message.type]?.(this, message);
    } else if (this.#takenElsewhere()) this.ended({ why: "replaced" });
    else if (this.#entering) this.#entering.lost(message);
    else {
      if (isFar(this.#seat)) this.screen.waitForHost?.();
      notice(stillTrying(message, this.#seat), { lasting: true });
    }
  }

  #notIn(ending) {
    const { asked, hello, held, away } = this.#entering;
    const again = () => this.enter(asked);
    const seatWasGone = held !== null && saysGone(ending, held);
    if (!ending.retry) endAttempt(hello.attempt);
    this.#letGo().close();
    this.table = null;
    // The table may still be there, or the code may now be another's.
    if (seatWasGone && asked.type === "join") return again();
    if (!linkNow()) notePlace(null);
    else if (seatWasGone) this.show(new Home(this, asked.code));
    if (away.length) offerSeats(ending, away, (claim) => this.enter({ ...asked, claim }));
    else sayWhyNotIn(ending, held, again, asked);
    this.#errands.review();
  }

  #cancel() {
    const entering = this.#entering;
    this.#letGo();
    this.table = null;
    this.#errands.callOff(entering);
    if (entering.seat) notePlace(null);
    this.#errands.review();
  }

  /** Returns the connection, which is no longer this page's. */
  #letGo() {
    this.call.tableLeft();
    const connection = this.#connection;
    this.#entering?.end();
    this.#connection = this.#entering = this.#seat = null;
    this.#requests?.end();
    return connection;
  }

  #seatsChanged() {
    if (this.#takenElsewhere()) this.ended({ why: "replaced" });
    if (!this.#entering) this.#errands.review(this.#seat?.code);
    this.parting.review();
    this.screen.drawSeats?.();
  }

  // A tab that has lost its line cannot be told so by the server, and must not take the seat back.
  #takenElsewhere() {
    // On this device the shelf says so, and a tab that has only asked has taken nothing.
    if (!this.#seat || onDevice(this.#seat) || this.#connection.live) return false;
    const held = heldSeat(this.#seat.code);
    return held !== null && (held.tab !== THIS_TAB || Boolean(held.goodbye));
  }

  show(screen) {
    this.screen?.close?.();
    closeDialogs();
    this.screen = screen;
    document.body.dataset.screen = screen.name;
    fill(document.getElementById("screen"), screen.node);
    screen.draw();
    keepAwake(screen.name !== "home", { hosting: isHostedHere(this.table) });
  }
}
