// The first screen: who you are, and which table you want.

import { _, about } from "../i18n.js";
import { pathTo, tableIn } from "../links.js";
import { Puppet } from "../mascots/puppet.js";
import { isolatedCode, spaced } from "../numbers.js";
import { asset } from "../site.js";
import { getStored, setStored } from "../storage.js";
import { ask, openDialog, redrawDialogs } from "../ui/dialog.js";
import { button, el, fill, iconButton, picture, refill, refresh, write } from "../ui/dom.js";
import { play } from "../ui/sound.js";
import { openLeaders } from "./leaders.js";
import { profile, profileForm } from "./profile.js";
import { offered, tableChoices, usualRules } from "./rules.js";
import { seatRows } from "./seat-list.js";
import { openSettings } from "./settings.js";
import { openSheet101 } from "./sheet-101.js";

export class Home {
  name = "home";
  node = el(".home");
  #app;
  #invitation;
  #card = el(".panel.card");
  #corner = el(".corner");
  #heading = el("h2");
  #rows = el("ul");
  #seats = el("section.panel.tables", {}, this.#heading, this.#rows);
  #byCode = null;

  /** `invitation` is the code in the link that led here, if there was one. */
  constructor(app, invitation) {
    this.#app = app;
    this.#invitation = invitation;
    const logo = el("h1", {}, el("img", { src: asset("/art/logo.svg"), alt: "Pond Okey" }));
    const [middle, right, left] = about.mascots.map(({ id }) => id);
    const trio = el(".trio", {}, [left, middle, right].map(onPad));
    fill(this.node, this.#corner, el(".welcome", {}, logo, trio, this.#seats), this.#card);
  }

  draw() {
    const settings = () => openSettings(this.#app);
    refill(this.#corner, iconButton("settings", _("Language"), "/art/icons/globe.svg", settings));
    const ways = this.#invitation ? this.#invited() : this.#ways();
    refill(this.#card, profileForm(), el(".ways", {}, ways));
    this.drawSeats();
  }

  drawSeats() {
    const rows = this.#invitation ? [] : seatRows(this.#app);
    write(this.#heading, _("Your tables"));
    refresh(this.#rows, rows);
    this.node.classList.toggle("seated", rows.length > 0);
    this.#byCode?.classList.toggle("go", !this.#rows.querySelector(".go"));
  }

  #invited() {
    const code = this.#invitation;
    const label = _("Join table {code}", { code: isolatedCode(code) });
    return [
      button("join", label, () => this.#join(code), ".go.wide"),
      button("back", _("More"), () => this.#app.goHome(), ".wide"),
    ];
  }

  #ways() {
    const app = this.#app;
    this.#byCode = button("by-code", _("Join a table"), () => this.#askCode());
    const host = () => app.enter({ type: "create", rules: usualRules(), ...profile() });
    return [
      button("101", _("Okey 101 with the mascots"), () => openSheet101(app), ".wide"),
      this.#byCode,
      button("create", _("Host a table"), host),
      button("quick", _("Quick match"), () => this.#askGame()),
      button("leaders", _("Leaderboard"), openLeaders),
    ];
  }

  #join(code) {
    this.#app.enter({ type: "join", code, ...profile() });
  }

  #askCode() {
    const problem = el("p.problem", { role: "alert" });
    const input = el("input.code", {
      name: "code",
      dir: "ltr",
      inputmode: "numeric",
      autocomplete: "off",
      enterkeyhint: "go",
      oninput: () => write(problem, ""),
      placeholder: spaced("0".repeat(about.limits.code)),
    });
    const join = (event) => {
      event.preventDefault();
      const { code, site } = tableIn(input.value) ?? {};
      if (site) return offerToGo(site, code);
      if (code) return this.#join(code);
      write(problem, _("A table's code is six digits."));
      input.focus();
    };
    openDialog("joining", () => ({
      heading: _("Join a table"),
      body: el("form", { onsubmit: join }, el("label", {}, _("Table code"), input), problem),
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

function offerToGo(site, code) {
  const go = () => location.assign(site + pathTo(code));
  const answers = [
    { key: "go", label: _("Go there"), action: go },
    { key: "stay", label: _("Cancel") },
  ];
  const address = el("p.link", { dir: "ltr" }, new URL(site).host);
  ask(_("Join a table"), [_("That link leads to a table at another address."), address], answers);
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
