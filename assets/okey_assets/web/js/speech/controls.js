// The switches for read aloud, and the speaker that reads one line.

import { _ } from "../i18n.js";
import { Puppet } from "../mascots/puppet.js";
import { asset } from "../site.js";
import { openDialog, redrawDialogs } from "../ui/dialog.js";
import { button, el, iconButton, picture } from "../ui/dom.js";
import { choice, idle, onOff } from "../ui/form.js";
import { voice } from "./voice.js";

const VOICES_COME_MS = 400;
const iconFor = (on) => `/art/icons/${on ? "sound" : "mute"}.svg`;
const howToAddOne = () => _("You can add one in the device's settings, under speech.");

export function switchVoice(on) {
  voice.switchTo(on);
  if (!on) return;
  voice.say(_("I will read to you!"));
  // The search for a voice may only now have begun.
  const settled = () => {
    if (voice.wished && !voice.available && !voice.whyOff) return;
    unwatch();
    if (voice.wished) sayWhyOff();
  };
  const unwatch = voice.watch(settled);
  settled();
}

/** It goes again if a voice comes after all. */
function sayWhyOff() {
  const advice = globalThis.speechSynthesis ? [howToAddOne()] : [];
  const draw = (close) => ({
    heading: _("Read aloud"),
    body: [voice.whyOff, ...advice].map((words) => el("p", {}, words)),
    foot: button("done", _("Done"), close, ".go"),
  });
  if (voice.whyOff) openDialog("no-voice", (close) => voice.whyOff && draw(close));
}

/** The row in the settings. */
export function voiceChoice() {
  const label = _("Read aloud");
  if (voice.whyOff) return idle(label, voice.whyOff, _("Off"));
  const choose = (on) => {
    switchVoice(on);
    redrawDialogs();
  };
  const note = voice.failing ? _("This device's speech is not answering.") : "";
  return choice("read_aloud", label, onOff(), voice.on, choose, note);
}

/** A switch with only a picture, for one who cannot read. `showSwitches` keeps it true. */
export function voiceButton() {
  const node = iconButton("read-aloud", _("Read aloud"), iconFor(voice.on), () =>
    switchVoice(!voice.on),
  );
  node.setAttribute("aria-pressed", voice.on);
  return node;
}

export function showSwitches() {
  for (const node of document.querySelectorAll('[data-key="read-aloud"]')) {
    node.setAttribute("aria-pressed", voice.on);
    node.firstChild.src = asset(iconFor(voice.on));
  }
}

/** Reads what `words()` gives, even with read aloud off. Null where there is no voice. */
export function speakerButton(words, topic = "") {
  if (voice.whyOff) return null;
  const read = (press) => {
    press.stopPropagation();
    if (voice.whyOff) sayWhyOff();
    else voice.repeat(words(), "hops", topic);
  };
  const node = iconButton("hear", _("Say it again"), iconFor(true), read);
  node.classList.add("hear");
  return node;
}

/** Asks once on this device, and only if there is a voice. `then` is called either way. */
export function offerVoice(then = () => {}) {
  if (voice.wished !== null || voice.whyOff) then();
  else if (voice.available) openOffer(then);
  else setTimeout(() => (voice.available ? openOffer(then) : then()), VOICES_COME_MS);
}

function openOffer(then) {
  const hops = new Puppet("hops");
  hops.play("wave");
  const draw = (close) => {
    const answer = (on) => () => {
      switchVoice(on);
      close();
    };
    const yes = [picture(iconFor(true), "img.sign"), _("Yes, read to me")];
    const no = [picture(iconFor(false), "img.sign"), _("No, thank you")];
    return {
      heading: _("Shall I read aloud to you?"),
      body: el(".hops-asks", {}, hops.node, el("p", {}, _("You can change this in the settings."))),
      foot: [button("aloud:yes", yes, answer(true), ".go"), button("aloud:no", no, answer(false))],
    };
  };
  const closed = () => {
    voice.drop("offer");
    then();
  };
  openDialog("aloud", draw, { closed, firm: true });
  const question = _(
    "Shall I read aloud to you? For yes, press the big gold button with the speaker.",
  );
  voice.repeat(question, "hops", "offer");
}
