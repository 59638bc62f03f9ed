// Everyone at the table: their figure, name, score and clock, and what they say.

import { _, language, ngettext } from "../i18n.js";
import { number } from "../numbers.js";
import { el, fill, reducedMotion, write } from "../ui/dom.js";
import { puppetOf } from "../ui/people.js";

const PLACES = { 2: ["across"], 3: ["right", "left"], 4: ["right", "across", "left"] };
const FEW_TILES = 3;
const HURRY_SECONDS = 5;
const AT_NOUGHT_MS = 1500;
const BUBBLE_MS = 4000;

class Seat {
  name = el("bdi.name");
  score = el("span.score", { dir: "ltr", role: "img" });
  note = el("span.note");
  held = el("span.held", { role: "img" });
  opening = el("span.opening");
  clock = el("span.clock", { role: "timer" });
  gift = el("span.gift");
  figure = el(".figure");
  plate = el(".nameplate", {}, this.name, this.score);
  bubble = el(".bubble", { role: "status" });
  bubbleTimer = 0;

  constructor(place, person) {
    // Nobody sees their own seat's figure, so its art is not fetched.
    this.puppet = place === "mine" ? null : puppetOf(person);
    fill(this.figure, this.puppet?.node);
    const facts = el(".facts", {}, this.held, this.opening);
    const stand = el(".stand", {}, this.clock, this.plate, facts, this.note, this.gift);
    this.node = el(`.seat.${place}`, { role: "group" }, this.figure, stand, this.bubble);
    this.figure.addEventListener("click", () => this.puppet?.play("poked"));
  }
}

export class Seats {
  #app;
  #clockTimer = 0;
  // What came while the page slept is read late, so its seconds are stale. This asks afresh.
  #woken = () => {
    if (document.hidden || !this.#app.table.clock) return;
    this.#app.send({ type: "language", language: language() });
  };

  constructor(app) {
    const { seats, seat: mine, rules } = app.table;
    this.#app = app;
    this.all = seats.map((person, at) => {
      const place = ["mine", ...PLACES[seats.length]][(at - mine + seats.length) % seats.length];
      const seat = new Seat(place, person);
      if (rules.teams) seat.node.classList.add(`team${at % 2}`);
      return seat;
    });
    this.nodes = this.all.map((seat) => seat.node);
    document.addEventListener("visibilitychange", this.#woken);
  }

  close() {
    document.removeEventListener("visibilitychange", this.#woken);
    this.startClock(null);
  }

  draw(view) {
    this.all.forEach((seat, at) => {
      const person = this.#app.table.seats[at];
      const acting = at === view.turn && !view.result;
      write(seat.name, at === view.seat ? _("You") : person.name);
      write(seat.score, number(view.scores[at]));
      // One's own seat may be at the page's very top, and the result's button has the tick.
      write(seat.note, at === view.seat ? "" : noteOn(person));
      if (view.rules.game === "101") drawFacts(seat, view.rack_sizes[at], view.openings[at]);
      seat.node.setAttribute("aria-label", person.name);
      seat.node.setAttribute("aria-current", acting);
      const points = { points: number(view.scores[at]) };
      const score = ngettext(
        "{points} point",
        "{points} points",
        Math.abs(view.scores[at]),
        points,
      );
      seat.score.setAttribute("aria-label", score);
      seat.node.classList.toggle("acting", acting);
      seat.node.classList.toggle("away", person.away);
      seat.puppet?.play(acting ? "think" : "idle");
    });
  }

  startClock(clock) {
    clearInterval(this.#clockTimer);
    for (const seat of this.all) write(seat.clock, "");
    if (!clock) return;
    const node = this.all[clock.seat].clock;
    // performance.now() stands still while a phone sleeps.
    const ends = Date.now() + 1000 * clock.seconds;
    const tick = () => {
      // With no word from the server, whatever happened then is not known.
      if (Date.now() > ends + AT_NOUGHT_MS) return this.startClock(null);
      const left = Math.max(0, Math.min(clock.of, (ends - Date.now()) / 1000));
      write(node, Math.ceil(left));
      node.style.setProperty("--left", left / clock.of);
      node.classList.toggle("hurry", left <= HURRY_SECONDS);
    };
    node.setAttribute("aria-label", _("Turn clock"));
    tick();
    this.#clockTimer = setInterval(tick, 250);
  }

  say(at, content) {
    const seat = this.all[at];
    fill(seat.bubble, content);
    seat.node.classList.add("speaking");
    const transform = ["scale(0.3)", "scale(1.1)", "scale(1)"];
    if (!reducedMotion()) seat.bubble.animate({ transform }, 260);
    clearTimeout(seat.bubbleTimer);
    seat.bubbleTimer = setTimeout(() => this.hush(at), BUBBLE_MS);
  }

  hush(at) {
    fill(this.all[at].bubble);
    this.all[at].node.classList.remove("speaking");
  }

  act(at, mood, seconds) {
    this.all[at].puppet?.play(mood, seconds);
  }

  watch(point) {
    for (const { puppet } of this.all) puppet?.watch(point);
  }
}

function drawFacts({ held, opening: node }, count, opening) {
  write(held, count);
  held.classList.toggle("few", opening !== null && count <= FEW_TILES);
  held.setAttribute(
    "aria-label",
    ngettext("{count} tile left", "{count} tiles left", count, { count }),
  );
  write(node, opening ? openedWith(opening) : "");
  node.classList.toggle("pairs", opening?.pairs === true);
}

function openedWith({ pairs, value }) {
  if (pairs) return ngettext("{count} pair", "{count} pairs", value, { count: value });
  return _("Opened {points}", { points: value });
}

function noteOn(person) {
  if (person.stand_in) return _("A mascot is playing");
  if (person.away) return _("Away");
  return person.ready ? _("Ready") : "";
}
