// Phrases, emotes, gifts and chat.

import { _, about } from "../i18n.js";
import { canvas, loadSheet } from "../mascots/sheet.js";
import { muteChoice } from "../menus/settings.js";
import { getStored } from "../storage.js";
import { openDialog } from "../ui/dialog.js";
import { button, centreOf, el, fill, picture } from "../ui/dom.js";
import { badge } from "../ui/people.js";
import { play } from "../ui/sound.js";
import { fly } from "./flights.js";

const EMOTES = {
  happy: "note",
  laugh: "sparkle",
  wow: "alarm",
  sad: "cloud",
  think: "question",
  love: "heart",
};
const GIFTS = { tea: "/art/pond/tea.svg", flower: "/art/tiles/joker.svg" };
const LINES_KEPT = 50;

function emoteArt(emote, words) {
  const node = canvas("emote", "-26 -26 52 52", { role: "img", "aria-label": words });
  loadSheet("mascots", "emotes").then((parts) =>
    node.append(parts.get(EMOTES[emote]).cloneNode(true)),
  );
  return node;
}

export class Talk {
  #app;
  #log = el("ol.log", { role: "log" });
  #input = el("input", { name: "chat", dir: "auto", autocomplete: "off", enterkeyhint: "send" });

  constructor(app) {
    this.#app = app;
  }

  /** `seats` are the figures at the table, when it is showing. */
  async receive({ seat, kind, what, to, words }, seats) {
    const { table } = this.#app;
    if (getStored("muted", false) && seat !== table.seat) return;
    if (kind === "chat") {
      const line = [el("b", {}, el("bdi", {}, table.seats[seat].name)), el("bdi", {}, words)];
      fill(this.#log, [...this.#log.children].slice(1 - LINES_KEPT), el("li", {}, line));
      this.#log.scrollTop = this.#log.scrollHeight;
    }
    if (!seats) return;
    play("plop");
    const drawn = kind === "emote" && what in EMOTES;
    // The giver knows what they sent, and their bubble would hide it arriving.
    const giving = kind === "gift" && seat === table.seat;
    if (!giving) seats.say(seat, drawn ? emoteArt(what, words) : el("bdi", {}, words));
    if (kind !== "gift" || !(what in GIFTS)) return;
    const [from, { gift }] = [centreOf(seats.all[seat].plate), seats.all[to]];
    fill(gift, picture(GIFTS[what]));
    await fly(picture(GIFTS[what]), { ...from, width: 50 }, gift, { ms: 1000 });
    seats.act(to, "cheer");
  }

  open() {
    const app = this.#app;
    openDialog("talk", (close) => {
      const offer = (kind, id, label, to) =>
        button([kind, id, to].join(":").replace(/:$/, ""), label, () => {
          app.send({ type: "say", kind, what: id, to });
          close();
        });
      const gifts = (person, to) => {
        const buttons = about.gifts.map(({ id, words }) => {
          const node = offer("gift", id, picture(GIFTS[id]), to);
          node.setAttribute("aria-label", words);
          return node;
        });
        return el(".line", { role: "group", "aria-label": person.name }, badge(person), buttons);
      };
      const { seats, seat, chat } = app.table;
      return {
        heading: _("Say something"),
        body: [
          chat && this.#chat(),
          el(
            ".emotes",
            {},
            about.emotes.map(({ id, words }) => offer("emote", id, emoteArt(id, words))),
          ),
          el(
            ".phrases",
            {},
            about.phrases.map(({ id, words }) => offer("phrase", id, words)),
          ),
          el(
            ".gifts",
            {},
            seats.map((person, to) => to !== seat && gifts(person, to)),
          ),
          muteChoice(),
        ],
      };
    });
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  #chat() {
    const input = this.#input;
    input.maxLength = about.limits.chat;
    input.placeholder = _("Chat");
    input.setAttribute("aria-label", _("Chat"));
    const send = (event) => {
      event.preventDefault();
      const what = input.value.trim();
      if (what && this.#app.send({ type: "say", kind: "chat", what })) input.value = "";
    };
    const form = el("form", { onsubmit: send }, input, button("send", _("Send"), send, ".go"));
    return el(".chat", {}, this.#log, form);
  }
}
