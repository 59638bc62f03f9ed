// What has been agreed at this table, and the book of rules as it reads here.

import { _, about, interpolate } from "../i18n.js";
import { openDialog, redrawDialogs } from "../ui/dialog.js";
import { button, el, picture } from "../ui/dom.js";
import { onOff, tabs } from "../ui/form.js";
import { strips } from "../ui/tile.js";
import {
  gameNames,
  holds,
  houseRule,
  lengthLabel,
  lengthName,
  meansNothing,
  offered,
  presetOf,
  sides,
  table101,
  valuesOf,
  whole,
} from "./rules.js";

const named = (choices, value) => choices.find(([each]) => each === value)[1];

/** Each is `[label, value, note]`. */
function lines(rows) {
  const line = ([label, value, note]) =>
    el(".line", {}, el("dt.label", {}, label, note && el("small", {}, note)), el("dd", {}, value));
  return el("dl.lines", {}, rows.filter(Boolean).map(line));
}

function ruleLine(rule, rules) {
  return [rule.words, named(valuesOf(rule, rules), whole(rules)[rule.id]), rule.note];
}

/** What someone who joins wants to know first. */
export function tableInBrief({ rules, clock, chat, alone }, withRising = true) {
  const preset = presetOf(rules);
  const rising = withRising && houseRule(rules, "rising_opening");
  return lines([
    [_("Game"), named(gameNames(), rules.game)],
    preset && [_("Preset"), preset.words, preset.note],
    [lengthLabel(rules), lengthName(rules)],
    [_("Sides"), named(sides(), rules.teams)],
    rising && ruleLine(rising, rules).slice(0, 2),
    !alone && [_("Turn clock"), named(onOff(), clock)],
    !alone && [_("Chat"), named(onOff(), chat)],
  ]);
}

function inForce(table) {
  const { rules } = table;
  const topics = offered(rules.game).topics.flatMap(({ words, rules: keys }) => {
    const meant = keys.map((key) => houseRule(rules, key)).filter((r) => !meansNothing(r, rules));
    return meant.length ? [el("h3", {}, words), lines(meant.map((r) => ruleLine(r, rules)))] : [];
  });
  return [tableInBrief(table, false), ...topics];
}

function drawPoint({ words, tiles, claim, art }, rules) {
  const mark =
    claim && picture(`/art/icons/${claim === "not sets" ? "cross" : "tick"}.svg`, "img.mark");
  const shown = tiles.length
    ? strips(tiles, about.books.okey)
    : el(
        "div",
        {},
        art.map((name) => picture(`/art/${name}.svg`, "img.art")),
      );
  return el(
    ".point",
    {},
    el(".example", {}, shown, mark),
    el("p", {}, interpolate(words, whole(rules))),
  );
}

function chapters(rules) {
  return about.books[rules.game].flatMap(({ words, points }) => {
    const held = points.filter(({ when }) => holds(when, rules));
    return held.length ? [el("h3", {}, words), ...held.map((p) => drawPoint(p, rules))] : [];
  });
}

/** `pages()` gives each tab as `[id, words, contents]`. */
function openBook(key, pages, first) {
  let shown = first;
  const turnTo = (id) => {
    shown = id;
    redrawDialogs("house");
    document.querySelector("dialog.house > .body").scrollTop = 0;
  };
  openDialog("house", (close) => {
    const [, , contents] = pages().find(([id]) => id === shown);
    return {
      heading: _("Rules"),
      body: [tabs(key, pages(), shown, turnTo), el(".book", {}, contents())],
      foot: button("done", _("Done"), close, ".go"),
    };
  });
}

export function openRuleBook(app) {
  const pages = () => [
    ["table", _("At this table"), () => inForce(app.table)],
    ["book", _("How to play"), () => chapters(app.table.rules)],
  ];
  openBook("part", pages, "table");
}

/** Away from any table, each game reads as the first screen would deal it. */
export function openRules() {
  const rulesOf = (game) => (game === "101" ? table101() : offered(game).first);
  const pages = () =>
    gameNames().map(([game, words]) => [game, words, () => chapters(rulesOf(game))]);
  openBook("book", pages, "classic");
}
