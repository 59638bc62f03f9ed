// A person's finish, celebrated over the whole screen before any score is shown.

import { _ } from "../i18n.js";
import { asset } from "../site.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { puppetOf } from "../ui/people.js";
import { play } from "../ui/sound.js";
import { strip } from "../ui/tile.js";

const PARTY_MS = 7000;
const MS_A_FEAT = 1500;
const SKIPPED_FROM_MS = 1500;
const PETALS = ["petal", "petal-blue", "petal", "blossom"];
const HOST = "hops";

/** The seats on the side that has finished, the finisher first. */
function winnersOf({ result: { finisher }, rules }) {
  if (finisher === null) return [];
  return rules.teams ? [finisher, (finisher + 2) % 4] : [finisher];
}

export const hasParty = ({ view, app }) => winnersOf(view).some((at) => app.table.seats[at].person);

/** How a seat takes the news that these have won. Nobody is ever sorry that a person has. */
export function moodOf(seats, at, winners, sorry) {
  const party = winners.some((winner) => seats[winner].person);
  const host = !seats[at].person && seats[at].mascot === HOST;
  if (winners.includes(at) || (party && host)) return "cheer";
  const lostWithAPerson = winners.length > 1 && seats[(at + 2) % 4].person;
  return party || (host && !lostWithAPerson) || seats[at].person ? "clap" : sorry;
}

export function applaud({ seats, view, app }) {
  for (const at of seats.all.keys()) {
    seats.act(at, moodOf(app.table.seats, at, winnersOf(view), "sulk"), 4);
  }
}

export function figure(seat, mood) {
  const puppet = puppetOf(seat);
  puppet.play(mood, Number.POSITIVE_INFINITY);
  return puppet.node;
}

export function petals(count, arts = PETALS) {
  const petal = (_none, at) => {
    const [across, late] = [Math.random(), Math.random()];
    const src = asset(`/art/table/${arts[at % arts.length]}.svg`);
    return el("img", { src, alt: "", "--across": across, "--late": late });
  };
  return el(".petals", {}, Array.from({ length: count }, petal));
}

/** `then` is called when it has run its course, or has been tapped on. */
export function openParty(scene, then) {
  const { view, verdict } = scene.last;
  const { result } = view;
  const { seats } = scene.app.table;
  const winners = winnersOf(view);
  const feats = result.with_okey + result.with_pairs + result.in_one_turn;
  const figures = (wanted) =>
    [...seats.keys()]
      .filter((at) => winners.includes(at) === wanted)
      .map((at) => figure(seats[at], moodOf(seats, at, winners)));
  const look = (result.with_okey && "okey") || (result.with_pairs && "pairs") || "plain";
  const extras = [result.with_okey && "sparkle", result.with_pairs && "twins"].filter(Boolean);
  const close = () => closeDialog("party");
  const stage = el(
    `.party-stage.${look}`,
    { onclick: close },
    el(".guests", {}, figures(false)),
    cry(result.with_okey),
    el(".stars", {}, figures(true)),
    parade(view, scene.hand),
    petals(22 + 12 * feats, [...PETALS, ...extras]),
  );
  const lines = [result.in_one_turn && _("All in one turn!"), together(scene, winners)];
  const parts = {
    heading: verdict.headline,
    body: [
      lines.some(Boolean) && el("p", {}, lines.filter(Boolean).join(" ")),
      scene.chatter.lastWords()[0],
      stage,
    ],
    foot: button("scores", _("Scores"), close, ".go"),
  };
  const timer = setTimeout(close, PARTY_MS + MS_A_FEAT * feats);
  const closed = () => {
    clearTimeout(timer);
    then();
  };
  openDialog("party", () => parts, { settlingMs: SKIPPED_FROM_MS, closed });
  play(feats ? "fanfare_grand" : "fanfare");
}

function cry(withOkey) {
  const letters = (withOkey ? _("O K E Y ! !") : _("O K E Y !")).split(" ");
  const tile = (letter, at) =>
    el(
      `span.tile.${"RYBK"[at % 4]}${withOkey ? ".okey" : ""}`,
      { "--at": at, "--step": at - (letters.length - 1) / 2 },
      el("b", {}, letter),
    );
  const about = { role: "img", "aria-label": _("Hooray!"), "--letters": letters.length };
  return el(".cry", about, letters.map(tile));
}

function parade({ result, sets, okey }, hand) {
  const laid = sets.filter(({ owner }) => owner === result.finisher).map(({ tiles }) => tiles);
  const shown = laid.length ? laid : (hand.asTheyStand(result.sets) ?? result.sets);
  const each = (tiles, at) => el("span", { "--turn": at / shown.length }, strip(tiles, okey));
  return el(".strips.wooden.parade", { "--tiles": shown.flat().length }, shown.map(each));
}

function together(scene, winners) {
  if (winners.length < 2) return "";
  const [name, other] = winners
    .filter((at) => at !== scene.view.seat)
    .map((at) => scene.nameOf(at));
  if (!other) return _("You and {other} did it together!", { other: name });
  return _("{name} and {other} did it together!", { name, other });
}
