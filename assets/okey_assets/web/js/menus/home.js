// The first screen: who you are, and which table you want.

import { _, about } from "../i18n.js";
import { Puppet } from "../mascots/puppet.js";
import { spaced } from "../numbers.js";
import { getStored, setStored } from "../storage.js";
import { openDialog, redrawDialogs } from "../ui/dialog.js";
import { button, el, fill, iconButton, picture, refill } from "../ui/dom.js";
import { play } from "../ui/sound.js";
import { openLeaders } from "./leaders.js";
import { profile, profileForm } from "./profile.js";
import { offered, tableChoices, usualRules } from "./rules.js";
import { openSettings } from "./settings.js";
import { openSheet101 } from "./sheet-101.js";

export class Home {
  name = "home";
  node = el(".home");
  #app;
  #invitation;
  #card = el(".panel.card");
  #corner = el(".corner");

  /** `invitation` is the code in the link that led here, if there was one. */
  constructor(app, invitation) {
    this.#app = app;
    this.#invitation = invitation;
    const logo = el("h1", {}, el("img", { src: "/art/logo.svg", alt: "Pond Okey" }));
    const [middle, right, left] = about.mascots.map(({ id }) => id);
    const trio = el(".trio", {}, [left, middle, right].map(onPad));
    fill(this.node, this.#corner, el(".welcome", {}, logo, trio), this.#card);
  }

  draw() {
    const settings = () => openSettings(this.#app);
    refill(this.#corner, iconButton("settings", _("Language"), "/art/icons/globe.svg", settings));
    const ways = this.#invitation ? this.#invited() : this.#ways();
    refill(this.#card, profileForm(), el(".ways", {}, ways));
  }

  #invited() {
    const code = this.#invitation;
    const label = _("Join table {code}", { code: `\u2066${spaced(code)}\u2069` });
    return [
      button("join", label, () => this.#join(code), ".go.wide"),
      button("back", _("More"), () => this.#app.goHome(), ".wide"),
    ];
  }

  #ways() {
    const app = this.#app;
    const resumable = getStored("seat") !== null;
    const host = () => app.enter({ type: "create", rules: usualRules(), ...profile() });
    return [
      resumable && button("resume", _("Back to the game"), () => app.resume(), ".go.wide"),
      button("101", _("Okey 101 with the mascots"), () => openSheet101(app), ".wide"),
      button("by-code", _("Join a table"), () => this.#askCode(), resumable ? "" : ".go"),
      button("create", _("Host a table"), host),
      button("quick", _("Quick match"), () => this.#askGame()),
      button("leaders", _("Leaderboard"), openLeaders),
    ];
  }

  #join(code) {
    if (getStored("seat")?.code === code.replace(/[\s-]/g, "")) this.#app.resume();
    else this.#app.enter({ type: "join", code, ...profile() });
  }

  #askCode() {
    const input = el("input.code", {
      name: "code",
      dir: "ltr",
      inputmode: "numeric",
      autocomplete: "off",
      enterkeyhint: "go",
      maxlength: 200,
      placeholder: spaced("0".repeat(about.limits.code)),
    });
    const join = (event) => {
      event.preventDefault();
      // A whole link may be pasted in place of its code.
      const code = input.value.replace(/^.*\/t\/([^/?#]*).*$/, "$1").trim();
      if (code) this.#join(code);
      else input.focus();
    };
    openDialog("joining", () => ({
      heading: _("Join a table"),
      body: el("form", { onsubmit: join }, el("label", {}, _("Table code"), input)),
      foot: button("join", _("Join"), join, ".go"),
    }));
    input.focus();
  }

  #askGame() {
    const choose = (rules) => {
      setStored("quick", rules);
      redrawDialogs("quick");
    };
    const rules = () => getStored("quick", about.rules.classic);
    const find = () => this.#app.enter({ type: "quick", rules: rules(), ...profile() });
    openDialog("quick", () => ({
      heading: _("Quick match"),
      body: tableChoices(rules(), choose, (game) => offered(game).first),
      foot: button("find", _("Play"), find, ".go"),
    }));
  }
}

function onPad(name) {
  const puppet = new Puppet(name);
  if (name === "hops") puppet.play("wave");
  const poke = () => {
    puppet.play("poked");
    play(name);
  };
  return el(".perch", { onclick: poke }, picture("/art/pond/seat-pad.svg"), puppet.node);
}
