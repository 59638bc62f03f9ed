// Before the deal: the invitation, the seats and the rules.

import { _ } from "../i18n.js";
import { spaced } from "../numbers.js";
import { setStored } from "../storage.js";
import { notice } from "../ui/dialog.js";
import { button, el, fill, iconButton, refill } from "../ui/dom.js";
import { openHouseRules } from "./house-rules.js";
import { openRuleBook, tableInBrief } from "./rule-book.js";
import { offered, table101, tableChoices } from "./rules.js";
import { seatCards } from "./seat-cards.js";
import { askToLeave, hostChoices, openSettings } from "./settings.js";

export class Lobby {
  name = "lobby";
  node = el(".lobby");
  #app;
  #invitation = el("section.panel.invitation");
  #seats = el("section.panel.places");
  #rules = el("section.panel.terms");
  #foot = el("footer");
  #qr = el("img.qr");

  constructor(app) {
    this.#app = app;
    fill(this.node, el(".sheets", {}, this.#invitation, this.#seats, this.#rules), this.#foot);
  }

  draw() {
    const app = this.#app;
    const { table } = app;
    refill(this.#invitation, table.private ? this.#invite() : this.#searching());
    refill(this.#seats, el("h2", {}, _("Seats")), seatCards(app));
    const rules = table.hosting ? this.#setup() : this.#terms();
    refill(this.#rules, el("h2", {}, _("Rules")), rules);
    const label = table.private ? _("Start") : _("Start with mascots");
    refill(
      this.#foot,
      button("leave", _("Leave"), () => askToLeave(app)),
      table.can_start
        ? button("start", label, () => app.send({ type: "start" }), ".go")
        : el("p.waiting", { role: "status" }, waitingFor(table)),
      iconButton("settings", _("Language"), "/art/icons/globe.svg", () => openSettings(app)),
    );
  }

  #invite() {
    const { code, link } = this.#app.table;
    this.#qr.src ||= `/t/${code}/qr.svg`;
    this.#qr.alt = _("A QR code of this table's link");
    const address = el("p.link", { dir: "ltr" }, link);
    const share = async () => {
      getSelection().selectAllChildren(address);
      // Plain HTTP on a home network has no clipboard API, but the old command still works.
      const copied = await navigator.clipboard?.writeText(link).then(
        () => true,
        () => false,
      );
      if (copied || document.execCommand("copy")) notice(_("The link is copied."));
    };
    return [
      this.#qr,
      el("h2", {}, _("Table code")),
      el("p.code", { dir: "ltr" }, spaced(code)),
      button("copy", _("Copy link"), share),
      address,
    ];
  }

  #searching() {
    const words = this.#app.table.bots_offered
      ? _("Nobody else has come yet. Wait on, or let the mascots fill the seats.")
      : _("Looking for others who want the same game…");
    return el(".searching", {}, el("h2", {}, _("Quick match")), el("p", {}, words));
  }

  #terms() {
    const app = this.#app;
    return [tableInBrief(app.table), button("rules", _("All the rules"), () => openRuleBook(app))];
  }

  #setup() {
    const app = this.#app;
    const changed = (rules) => {
      setStored("rules", rules);
      app.send({ type: "setup", rules });
    };
    const house = () => openHouseRules(() => app.table.rules, changed);
    const start = (game) => (game === "101" ? table101() : offered(game).first);
    return [
      ...tableChoices(app.table.rules, changed, start),
      ...hostChoices(app),
      button("house", _("House rules"), house),
    ];
  }
}

function waitingFor(table) {
  if (!table.private) return _("Waiting for players…");
  return table.host_away ? _("The host is away.") : _("Waiting for the host to start…");
}
