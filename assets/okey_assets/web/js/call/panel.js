// The call's own panel: the way in and out, who is there, and what to try when it goes wrong.

import { _ } from "../i18n.js";
import { voice } from "../speech/voice.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { button, el, picture } from "../ui/dom.js";
import { topPanel } from "../ui/modal.js";
import { faceOf } from "../ui/people.js";
import { BETWEEN_TAPS_MS, justAppeared } from "../ui/presses.js";
import { markOf, withMark } from "./marks.js";
import { callChoice, maySwitch } from "./switch.js";
import { dropQuietWord } from "./tidings.js";
import { canStillListen, markWords, problemOf, whatJoiningMeans, whoIsContacted } from "./words.js";

/** Someone who sees no change presses again, and must not cancel by it. */
const SLOW_TAP_MS = 1000;

export const hasCall = ({ call, table }) => call.state.phase !== "off" || maySwitch(table);

export const callIsOnTop = () => Boolean(topPanel()?.matches(".call"));

export const telephone = () => picture("/art/icons/telephone.svg", "img.sign");

export function openCall(app, { unasked = false } = {}) {
  const draw = (close) =>
    hasCall(app) && { heading: _("Voice chat"), body: body(app), foot: foot(app, close) };
  // The panel says the same, and its buttons would move when the word went.
  dropQuietWord();
  openDialog("call", draw, { settlingMs: unasked ? BETWEEN_TAPS_MS : 0 });
}

/** `way` is the call's `join` or `listen`. The panel goes if that works, and comes if it fails. */
export async function enterCall(app, way = "join") {
  await app.call[way]();
  const { phase, trouble } = app.call.state;
  if (phase === "in") closeDialog("call");
  else if (trouble && phase === "out" && !callIsOnTop()) openCall(app, { unasked: true });
}

function leaveCall(app) {
  app.memory.set("call", "declined");
  app.call.leave();
}

export function cancelButton(app) {
  const node = button("call:cancel", _("Cancel"), () => app.call.leave());
  justAppeared(node, SLOW_TAP_MS);
  return node;
}

function body(app) {
  const { phase } = app.call.state;
  const hostsSwitch = callChoice(app, _("At this table"));
  if (phase === "off") return [hostsSwitch, el("p", {}, _("Talk while you play."))];
  const problem = problemOf(app);
  const meaning = [whatJoiningMeans(), whoIsContacted(app.table)].filter(Boolean).join(" ");
  const hushing = _("Your microphone is shut while Hops reads to you.");
  return [
    hostsSwitch,
    problem &&
      el("p.call-trouble", { role: "alert" }, el("b", {}, problem.what), " ", problem.advice),
    phase === "asking" &&
      el("p", { role: "status" }, _("If your browser asks, allow the microphone.")),
    phase === "out" && el("p.call-meaning", {}, meaning),
    el(
      "ul.callers",
      {},
      app.table.seats.map((seat, at) => seat.person && row(app, seat, at)),
    ),
    phase === "in" && voice.on && el("small", {}, hushing),
  ];
}

function row(app, seat, at) {
  const { call, table } = app;
  const mine = at === table.seat;
  const status = el("small", { "aria-hidden": "true" }, markWords(markOf(app, at)));
  const label = el(".label", {}, el("bdi", {}, mine ? _("You") : seat.name), status);
  const mutable = !mine && call.state.phase === "in";
  return el("li.line", {}, withMark(app, at, faceOf(seat)), label, mutable && mute(call, seat, at));
}

function mute(call, { name }, at) {
  const { silenced } = call.of(at);
  const label = silenced ? _("Unmute") : _("Mute");
  const sign = picture(`/art/icons/${silenced ? "mute" : "sound"}.svg`, "img.sign");
  const node = button(`silence:${at}`, [sign, label], () => call.silence(at, !silenced));
  node.setAttribute("aria-label", `${label}: ${name}`);
  return node;
}

function foot(app, close) {
  const { phase, trouble } = app.call.state;
  const done = button("done", _("Done"), close, ".go");
  if (phase === "off") return done;
  if (phase === "asking") return cancelButton(app);
  if (phase === "in") {
    const leave = () => {
      close();
      leaveCall(app);
    };
    const retry = () => app.call.mute(false);
    return [
      done,
      canStillListen(trouble) && button("call:retry", _("Try again"), retry),
      button("call:leave", _("Leave the call"), leave),
    ];
  }
  if (trouble === "insecure" || trouble === "unsupported") return done;
  const label = trouble && trouble !== "dropped" ? _("Try again") : _("Join the call");
  return [
    button("call:join", [telephone(), label], () => enterCall(app), ".go"),
    canStillListen(trouble) &&
      button("call:listen", _("Just listen"), () => enterCall(app, "listen")),
  ];
}
