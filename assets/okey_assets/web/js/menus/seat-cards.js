// Who sits where, and what the host can do about it.

import { _, about, wordsFor } from "../i18n.js";
import { ask, openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { choice, optionsOf } from "../ui/form.js";
import { faceOf } from "../ui/people.js";
import { profile, profileForm } from "./profile.js";

const nameOf = (seat) => (seat.person || seat.mascot ? seat.name : _("Free seat"));

function notes(table, seat, at) {
  if (!seat.person) {
    const level = wordsFor("levels", seat.level);
    return seat.mascot ? [table.phase === "lobby" && _("Free seat"), level] : [];
  }
  return [at === table.seat && _("You"), seat.host && _("Host"), seat.away && _("Away")];
}

export function seatCards(app) {
  const { table } = app;
  const lobby = table.phase === "lobby";
  const cards = table.seats.map((seat, at) => {
    const mine = at === table.seat;
    const said = notes(table, seat, at).filter(Boolean).join(" · ");
    const parts = [
      faceOf(seat),
      el(".label", {}, el("bdi", {}, nameOf(seat)), el("small", {}, said)),
    ];
    const looks = `.place${seat.person ? "" : ".free"}${table.rules.teams ? `.team${at % 2}` : ""}`;
    const changeable = lobby ? table.hosting || mine : table.hosting && seat.person && !mine;
    if (!changeable) return el(looks, {}, parts);
    const change = () => (mine ? editProfile(app) : editSeat(app, at));
    return button(`seat:${at}`, parts, change, looks);
  });
  return [
    el(".cards", {}, cards),
    table.rules.teams && el("small", {}, _("Partners sit opposite, and their scores are added.")),
  ];
}

function editProfile(app) {
  openDialog("naming", (close) => {
    const done = () => {
      app.send({ type: "profile", ...profile() });
      close();
    };
    return { heading: _("You"), body: profileForm(), foot: button("done", _("Done"), done, ".go") };
  });
}

function editSeat(app, at) {
  openDialog("people", (close) => {
    const { seats, phase } = app.table;
    const seat = seats[at];
    if (!seat) return null;
    const set = (field) => (value) => app.send({ type: "mascot", seat: at, [field]: value });
    const others = seats.map((each, other) => [other, el("bdi", {}, nameOf(each))]);
    const swap = (other) => {
      app.send({ type: "swap_seats", seat: at, other });
      close();
    };
    const remove = () => {
      close();
      ask(
        _("Remove {name}?", { name: seat.name }),
        [],
        [
          { key: "stay", label: _("Cancel") },
          {
            key: "remove",
            label: _("Remove"),
            action: () => app.send({ type: "remove", seat: at }),
          },
        ],
      );
    };
    const rest = others.filter(([other]) => other !== at);
    return {
      heading: nameOf(seat),
      body: [
        !seat.person && [
          choice("mascot", _("Mascot"), optionsOf(about.mascots), seat.mascot, set("mascot")),
          choice("level", _("Mascots' skill"), optionsOf(about.levels), seat.level, set("level")),
        ],
        phase === "lobby" && choice("swap", _("Change places with"), rest, null, swap),
      ],
      foot: [
        button("done", _("Done"), close, ".go"),
        seat.person && button("remove", _("Remove"), remove),
      ],
    };
  });
}
