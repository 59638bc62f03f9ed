// This browser's own settings, the host's switches, and leaving.

import { _, about, language } from "../i18n.js";
import { getStored, setStored } from "../storage.js";
import { ask, openDialog, redrawDialogs } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { choice, onOff } from "../ui/form.js";

function stored(key, label, options, usual, note) {
  const choose = (value) => {
    setStored(key, value);
    redrawDialogs();
  };
  return choice(key, label, options, getStored(key, usual), choose, note);
}

const levels = () => [...[_("Off"), _("Soft"), _("Normal"), _("Loud")].entries()];

export function muteChoice() {
  return stored("muted", _("Mute"), onOff(), false, _("Hide what the others say and send."));
}

export function openSettings(app) {
  const named = ({ id, words, direction }) => [id, el("span", { lang: id, dir: direction }, words)];
  openDialog("settings", (close) => ({
    heading: _("Settings"),
    body: [
      choice("language", _("Language"), about.languages.map(named), language(), (code) =>
        app.setLanguage(code),
      ),
      stored("sound", _("Effects"), onOff(), true),
      stored("music", _("Music"), levels(), 0, _("In one room, one phone is enough.")),
      muteChoice(),
    ],
    foot: button("done", _("Done"), close, ".go"),
  }));
}

export function hostChoices(app) {
  const row = (key, label) =>
    choice(key, label, onOff(), app.table[key], (to) => app.send({ type: "setup", [key]: to }));
  return [row("clock", _("Turn clock")), row("chat", _("Chat"))];
}

export function askToLeave(app) {
  const { phase, hosting, seats } = app.table;
  const company = seats.filter((seat) => seat.person).length > 1;
  if (phase !== "playing" && !(hosting && company)) return app.leave();
  const answers = [
    { key: "stay", label: _("Stay") },
    { key: "leave", label: _("Leave"), action: () => app.leave() },
  ];
  if (hosting && company) {
    answers.push({ key: "end", label: _("Close the table"), action: () => app.leave("close") });
  }
  const detail = phase === "playing" ? [_("A mascot will play your tiles from here on.")] : [];
  ask(_("Leave the table?"), detail, answers);
}
