// The table: it holds the parts, and draws them from the server's last update.

import { CallAtTable } from "../call/at-table.js";
import { noteGame } from "../experience.js";
import { helps } from "../helps.js";
import { _ } from "../i18n.js";
import { TableKeys } from "../keys/table.js";
import { piecesMeant } from "../rack/advice.js";
import { Gestures } from "../rack/gestures.js";
import { Hand } from "../rack/hand.js";
import { RackView } from "../rack/view.js";
import { Teller } from "../speech/teller.js";
import { closeDialog, dropQuestion, redrawDialogs } from "../ui/dialog.js";
import { el, fill } from "../ui/dom.js";
import { play } from "../ui/sound.js";
import { Board } from "./board.js";
import { Chatter } from "./chatter.js";
import { Classic } from "./classic.js";
import { Coaching } from "./coaching.js";
import { direct } from "./director.js";
import { Hud } from "./hud.js";
import { openMenu } from "./menu.js";
import { Moves } from "./moves.js";
import { pieceName } from "./names.js";
import { Narrator } from "./narrator.js";
import { News } from "./news.js";
import { Okey101 } from "./okey101.js";
import { hasParty, openParty } from "./party.js";
import { Penalties } from "./penalties.js";
import { Placing } from "./placing.js";
import { Pointing } from "./pointing.js";
import { openResult } from "./result.js";
import { Seats } from "./seats.js";
import { Sets } from "./sets.js";
import { Showing } from "./showing.js";
import { Tempo } from "./tempo.js";

/** An upright page lower than this has no room on the felt for the far piles. */
const ROOMY_PIXELS = 780;
const PARTY_AFTER_MS = 300;
const RESULT_AFTER_MS = 900;

export class TableScene {
  name = "table";
  node = el(".table", { hidden: "" });
  /** The server's last `update`. */
  last = null;
  /** The lines of the score sheet, which come only with an update that may change them. */
  scoreSheet = null;
  /** What Teach me said about this position. */
  advice = null;
  /** A line that stands in for the prompt until something else happens. */
  remark = "";
  /** A lesson says what to do itself, so its prompts are not read aloud. */
  quiet = false;
  #hovered = null;
  #width = 0;
  #open = true;
  #resultTimer = 0;
  #resized = () => {
    if (this.last) this.hand.reshape();
    this.draw();
  };

  /** A lesson gives `parts` of its own. */
  constructor(app, parts = { Gestures, Moves, Hud }) {
    this.app = app;
    const { game, players } = app.table.rules;
    Object.assign(this.node.dataset, { game, players });
    this.rackView = new RackView();
    this.hand = new Hand(app, () => this.draw());
    this.gestures = new parts.Gestures(this);
    this.moves = new parts.Moves(this);
    this.game = game === "101" ? new Okey101(this) : new Classic(this);
    this.seats = new Seats(app);
    this.call = new CallAtTable(this);
    this.board = new Board(this);
    this.sets = new Sets(this);
    this.placing = new Placing(this);
    this.hud = new parts.Hud(this);
    this.penalties = new Penalties(this);
    this.news = new News(this);
    this.showing = new Showing(this);
    this.narrator = new Narrator(this);
    this.teller = new Teller(this);
    this.keys = new TableKeys(this);
    this.coaching = new Coaching(this);
    this.pointing = new Pointing(this);
    this.tempo = new Tempo(this);
    this.chatter = new Chatter(this);
    const laid = game === "101" && [this.sets.node, this.penalties.node];
    const notices = el(".notices", {}, this.call.strip.node);
    const stack = el(".stack", {}, laid, this.news.node, notices, this.hud.line);
    const felt = el(".felt", {}, this.board.nodes, stack);
    fill(
      this.node,
      this.hud.top,
      this.seats.nodes,
      felt,
      this.rackView.node,
      this.hud.bottom,
      this.narrator.node,
    );
    this.node.addEventListener("pointerdown", (press) => this.#forgetRemark(press));
    addEventListener("resize", this.#resized);
  }

  get view() {
    return this.placing.seen(this.last.view);
  }

  get guide() {
    const { guide } = this.last;
    return helps("throw_warning") ? guide : { ...guide, warnings: {} };
  }

  can(kind) {
    return this.view.can.includes(kind);
  }

  /** The pieces being dragged, or the one that was tapped. */
  get inHand() {
    const { carried } = this.gestures;
    return carried.length ? carried : [this.hand.chosen].filter(Boolean);
  }

  update(update) {
    const before = this.last;
    const gesture = update.reply_to ? this.moves.gesture : {};
    const animate = direct(this, update.events, gesture);
    if (update.step !== before?.step) dropQuestion();
    this.placing.follow(update);
    this.last = update;
    this.scoreSheet = update.score_sheet ?? this.scoreSheet;
    this.advice = null;
    this.remark = this.showing.remarkAfter(update);
    this.moves.follow(update);
    this.node.hidden = false;
    this.node.dataset.step = update.step;
    this.hand.adopt(update, gesture);
    this.seats.startClock(update.clock);
    this.news.follow(update);
    this.teller.follow(update);
    this.narrator.follow(update, before);
    this.draw();
    animate();
    this.penalties.follow(update, before);
    if (update.view.can.length && !before?.view.can.length) play("turn");
    redrawDialogs("piles", "scores", "result", "standings");
    if (update.view.result && !before?.view.result) {
      this.#endHand(update.events.length > 0);
    } else if (!update.view.result) closeDialog("party");
    this.keys.follow(update, before);
    this.chatter.follow(update);
    this.coaching.follow(update, before, gesture);
    noteGame(update.earned);
  }

  draw() {
    if (!this.last || !this.node.isConnected) return;
    // Not when only the height changes, or the piles would jump as a browser's bars come and go.
    if (innerWidth !== this.#width) {
      this.#width = innerWidth;
      const close = this.view.rules.game === "101" || innerHeight < ROOMY_PIXELS;
      this.node.classList.toggle("close", close);
    }
    this.node.dataset.can = this.view.can.join(" ");
    this.node.dataset.advice = this.advice?.move.move ?? "";
    this.node.classList.toggle("placing", this.hand.chosen !== null);
    this.drawRack();
    if (!this.gestures.carried.length) this.rackView.order(this.hand.rack);
    this.seats.draw(this.view);
    this.board.draw();
    this.hud.draw();
    this.news.draw();
    this.call.draw();
    this.sets.draw();
    this.keys.draw();
    this.pointing.draw();
    this.tempo.keep();
  }

  drawRack() {
    const { hand, gestures, advice, view } = this;
    const { lifting } = this.keys;
    const rack = lifting.preview ?? gestures.preview;
    const { advised, noted } = piecesMeant(hand, hand.setsOn(hand.rack), advice);
    const taken = view.can.length > 0 && view.taken && hand.pieceOf(view.taken);
    const { fits, wins } = helps("fit_marks") ? this.guide : { fits: {}, wins: {} };
    const marks = (held) => {
      const looks = {
        chosen: held === hand.chosen,
        carried: gestures.carried.includes(held),
        lifted: lifting.set.includes(held),
        newest: held === hand.newest,
        advised: held === advised,
        noted: noted.includes(held),
        taken: held === taken,
        fits: held.tile in fits || held.tile in wins,
        wins: held.tile in wins,
      };
      return [...Object.keys(looks).filter((look) => looks[look]), ...this.placing.marksOf(held)];
    };
    const sets = hand.setsOn(rack);
    const about = (held) => {
      const [looks, set] = [marks(held), sets.find((block) => block.includes(held))];
      return { marks: looks, name: pieceName(held, rack.slotOf(held), view.okey, looks, set) };
    };
    this.rackView.draw(rack, view.okey, about, sets);
    if (taken) this.rackView.buttonOf(taken)?.setAttribute("data-note", _("Taken"));
    this.node.style.setProperty("--tiers", rack.tiers.length);
  }

  /** Where these pieces would go if they were let go here: `{node, drop}`, or null. */
  zoneAt(point, pieces) {
    const onBoard = pieces.length === 1 ? this.board.zoneAt(point, pieces) : null;
    return onBoard ?? this.placing.zoneAt(point, pieces) ?? this.sets.zoneAt(point, pieces);
  }

  hover(zone) {
    this.#hovered?.classList.remove("hovered");
    this.#hovered = zone?.node;
    this.#hovered?.classList.add("hovered");
  }

  /** A far table's clock sleeps with its host, and advice gives its room to the line that says so. */
  waitForHost() {
    this.seats.startClock(null);
    this.advice = null;
    this.draw();
  }

  tell(words) {
    this.remark = words;
    this.draw();
  }

  explain(words) {
    play("refuse");
    this.tell(words);
  }

  nameOf(seat) {
    return seat === this.view.seat ? _("You") : this.app.table.seats[seat].name;
  }

  openMenu() {
    openMenu(this);
  }

  openResult() {
    openResult(this);
  }

  close() {
    this.#open = false;
    removeEventListener("resize", this.#resized);
    clearTimeout(this.#resultTimer);
    this.seats.close();
    this.keys.close();
    this.teller.close();
    this.hand.close();
    for (const part of [this.coaching, this.pointing, this.chatter, this.showing]) part.close();
  }

  /** A result that is found on coming back to the table has had its party. */
  #endHand(justNow) {
    const scores = () => this.#open && this.openResult();
    const party = () => this.view.result && openParty(this, scores);
    if (justNow && hasParty(this)) this.#resultTimer = setTimeout(party, PARTY_AFTER_MS);
    else this.#resultTimer = setTimeout(scores, justNow ? RESULT_AFTER_MS : 0);
  }

  /** The line and the sets must stay as they are until the press on them has ended. */
  #forgetRemark({ target }) {
    if (this.remark && !target.closest(".prompt, .sets")) this.tell("");
  }
}
