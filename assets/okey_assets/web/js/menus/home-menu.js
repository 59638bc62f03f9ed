// The first screen's buttons, of which one is gold: the thing to do next.

import { heldSeats } from "../held-seats.js";
import { _, about, wordsFor } from "../i18n.js";
import { onSite } from "../site.js";
import { getStored } from "../storage.js";
import { ago } from "../times.js";
import { button, el, picture, refresh } from "../ui/dom.js";
import { askCode, openFriends } from "./friends.js";
import { openSetUp, openSheet101 } from "./game-sheet.js";
import { openMore } from "./more.js";
import { aboutMinutes, offered, table101 } from "./rules.js";
import { startGame } from "./starting.js";

const art = (path) => picture(`/art/${path}.svg`, "img.art");

export class HomeMenu {
  #app;
  #lead = el(".lead");
  #games = el(".games");
  #places = el(".elsewhere");
  nodes = [this.#lead, this.#games, this.#places];

  constructor(app) {
    this.#app = app;
  }

  /** With `seated`, a table with friends is waiting, and has the gold. */
  draw(seated) {
    const [waiting] = heldSeats().filter(({ alone, goodbye }) => alone && !goodbye);
    const gold = seated ? null : waiting ? "continue" : suggested();
    const drawn = (offer) => card(offer, offer.key === gold);
    refresh(this.#lead, [waiting && drawn(this.#continuing(waiting))]);
    refresh(this.#games, this.#offers().map(drawn));
    refresh(this.#places, this.#otherPlaces());
  }

  #continuing({ code, game, seen }) {
    return {
      key: "continue",
      art: art("games/continue"),
      title: _("Continue"),
      note: [wordsFor("games", game), ago(seen)].join(" · "),
      action: () => this.#app.resume(code),
    };
  }

  #offers() {
    const app = this.#app;
    const quick = ({ id, words, note, minutes, rules }) => ({
      key: id,
      art: art(`games/${id}`),
      title: id === "play" ? _("Play") : words,
      note,
      minutes,
      action: () => startGame(app, rules),
    });
    return [
      ...about.quick_games.map(quick),
      {
        key: "101",
        art: art("games/101"),
        title: _("Okey 101"),
        note: _("Lay sets on the table"),
        minutes: offered("101").minutes[table101().hands],
        action: () => openSheet101(app),
      },
    ];
  }

  #otherPlaces() {
    const app = this.#app;
    const place = (key, path, words, open) => button(key, [art(path), words], () => open(app));
    const setUp = place("set-up", "menu/seats", _("Set up a table"), openSetUp);
    if (onSite()) return [setUp, place("more", "pond/lotus", _("More on a computer"), openMore)];
    return [
      setUp,
      place("friends", "games/friends", _("With friends"), openFriends),
      place("by-code", "menu/lily-pad", _("Join a table"), askCode),
    ];
  }
}

function suggested() {
  return getStored("played")?.game === "101" ? "101" : "short";
}

function card({ key, art, title, note, minutes, action }, gold) {
  const time = minutes && [picture("/art/progress/clock.svg"), aboutMinutes(minutes)];
  const words = [
    el("b", {}, title),
    el("small.about", {}, note),
    time && el("small.time", {}, time),
  ];
  const node = button(key, [art, el("span", {}, words)], action, gold ? ".offer.go" : ".offer");
  node.toggleAttribute("data-first", gold);
  return node;
}
