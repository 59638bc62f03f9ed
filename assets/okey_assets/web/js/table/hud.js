// The buttons round the table, and the line that says what to do now.

import { _, N_ } from "../i18n.js";
import { portrait } from "../mascots/puppet.js";
import { backToThePond } from "../menus/leaving.js";
import { number } from "../numbers.js";
import { speakerButton } from "../speech/controls.js";
import { TEACHING } from "../speech/teller.js";
import { voice } from "../speech/voice.js";
import { button, el, iconButton, measure, refresh, write } from "../ui/dom.js";
import { strip } from "../ui/tile.js";
import { tableTitle } from "./menu.js";
import { signed } from "./moves.js";
import { openScores } from "./sheets.js";
import { reasonCard } from "./teaching.js";

const SORTS = [
  ["runs", N_("Runs"), ["R4", "R5", "R6"]],
  ["groups", N_("Groups"), ["R7", "B7", "K7"]],
  ["pairs", N_("Pairs"), ["B3", "B3"]],
  ["colours", N_("Colours"), ["Y2", "Y5", "Y9"]],
];

function teamTotals({ seat, totals }) {
  const line = (name, at) =>
    el(`p.team${at % 2}`, {}, name, el("b", { dir: "ltr" }, number(totals[at])));
  return el(".teams", {}, line(_("Us"), seat), line(_("Them"), (seat + 1) % totals.length));
}

export class Hud {
  #scene;
  #title = el("h1.unseen");
  #tools = el(".tools");
  #talk = el("div");
  #corner = el(".talk-tool", {}, this.#talk);
  #words = el("span", { role: "status" });
  #speaker = el("span.speaker");
  #prompt = el(
    "p.prompt",
    { onclick: () => this.#scene.moves.putLineAway() },
    portrait("hops"),
    this.#words,
    this.#speaker,
  );
  #counter = el(".counter");
  #sorts = el(".sorts");
  #actions = el(".actions");
  #reason = el(".reason", { onclick: () => this.#scene.moves.dismissHint() });
  top = [this.#title, this.#tools, this.#corner];
  line = el(".line-up", {}, this.#reason, this.#prompt);
  bottom = [this.#counter, this.#sorts, this.#actions];

  constructor(scene) {
    this.#scene = scene;
    this.#corner.prepend(scene.call.tool);
  }

  draw() {
    this.drawTop();
    this.drawLine();
    refresh(this.#counter, this.#scene.game.counter());
    this.#counter.classList.toggle("bare", Boolean(this.#counter.querySelector(".plate")));
    refresh(this.#sorts, [...SORTS.map((sort) => this.#sortButton(...sort)), this.#undoSort()]);
    refresh(
      this.#actions,
      this.buttons().map((each) => each && this.#actionButton(each)),
    );
  }

  drawTop() {
    const scene = this.#scene;
    const { view, app } = scene;
    const hand = { number: view.hand, hands: view.rules.hands };
    const which = hand.hands ? _("Hand {number} of {hands}", hand) : _("Hand {number}", hand);
    const { teams } = view.rules;
    const scores = [
      el("span.word", {}, _("Scores")),
      el("small", {}, which),
      teams && app.table.voice && el("span.scores-teams", {}, teamTotals(view)),
    ];
    write(this.#title, tableTitle(app.table));
    refresh(this.#tools, [
      iconButton("menu", _("Menu"), "/art/icons/menu.svg", () => scene.openMenu()),
      button("scores", scores, () => openScores(scene), teams ? ".with-teams" : ""),
      teams && teamTotals(view),
    ]);
    const home = () =>
      iconButton("home", _("Back to the pond"), "/art/menu/home.svg", () => backToThePond(app));
    refresh(this.#talk, [app.table.alone ? home() : app.talk.button()]);
  }

  drawLine() {
    const scene = this.#scene;
    const { view, advice, remark } = scene;
    const now = this.#whatNow();
    const usual = [now, scene.keys.pointer].filter(Boolean).join(" ");
    write(this.#words, remark || advice?.words || usual);
    const tone = (remark && "remark") || (advice && "taught") || (view.can.length && "urgent");
    this.#prompt.className = `prompt ${tone || "quiet"}`;
    this.#prompt.dir = document.dir;
    this.#drawSpeaker();
    scene.teller.draw(now, !view.can.length || !scene.game.prompt());
    refresh(this.#reason, reasonCard(scene));
    if (advice) measure(this.line);
  }

  /** A hint can be heard even with read aloud off. */
  #drawSpeaker() {
    const { advice, view } = this.#scene;
    const wanted = ((voice.on && view.can.length) || advice) && voice.available;
    this.#prompt.classList.toggle("with-speaker", Boolean(wanted));
    const speaker = wanted && speakerButton(() => this.#words.textContent, TEACHING);
    refresh(this.#speaker, [speaker]);
  }

  #sortButton(by, label, tiles) {
    const sample = strip(tiles, null);
    sample.setAttribute("aria-hidden", "true");
    return button(`sort:${by}`, [sample, _(label)], () => this.#scene.moves.sort(by));
  }

  /** It is always there, so that it is seen before it is needed. */
  #undoSort() {
    const { hand, moves } = this.#scene;
    const look = hand.canUndoSort ? "" : ".resting";
    return button("undo-sort", signed("undo-sort", _("Undo sort")), () => moves.undoSort(), look);
  }

  buttons() {
    const scene = this.#scene;
    if (scene.view.result) {
      const label = _("Back to the result");
      return [{ key: "result", label, action: () => scene.openResult(), ready: true }];
    }
    const label = [portrait("hops"), _("Teach me")];
    const teach = { key: "teach", label, action: () => scene.moves.teach() };
    return scene.tempo.over([...scene.game.buttons(), teach]);
  }

  // A button that is no use now can still be pressed, to say why.
  #actionButton({ key, label, action, ready }) {
    const look = { true: ".go", false: ".resting" }[ready] ?? "";
    // An advised addition is of one tile, which Add all is not.
    // Open lays what stands on the rack, and Hops' own lay is made by Do it.
    const { move, unasked } = this.#scene.advice ?? {};
    const apart = key === "add" || (key === "lay" && unasked);
    const advised = move?.move === key && !apart ? ".advised" : "";
    return button(key, label, action, look + advised);
  }

  #whatNow() {
    const scene = this.#scene;
    const { view, hand, app } = scene;
    if (view.result) return scene.last.verdict.headline;
    if (scene.keys.lifting.set.length) return _("Choose a slot for it.");
    if (!view.can.length) {
      if (hand.chosen) return _("Choose a slot for it.");
      const { name } = app.table.seats[view.turn];
      return _("It is {name}'s turn. You can arrange your rack.", { name });
    }
    const special = scene.game.prompt();
    if (special) return special;
    if (scene.can("take")) return _("Your turn: draw from the stock, or take from the left.");
    if (view.must_draw) return _("Now draw from the stock.");
    if (hand.chosen) return _("Choose your pile to throw it, or a slot to move it.");
    const starts = !view.turns_played && !view.sets?.length;
    if (starts) return _("You start: throw a tile you don't need on your pile.");
    return _("Now throw a tile you don't need on your pile.");
  }
}
