// The end of a hand, and the end of the game.

import { _ } from "../i18n.js";
import { askToLeave } from "../menus/settings.js";
import { number } from "../numbers.js";
import { BETWEEN_TAPS_MS, openDialog, settle } from "../ui/dialog.js";
import { button, el, picture } from "../ui/dom.js";
import { play } from "../ui/sound.js";
import { strip, strips } from "../ui/tile.js";
import { handSheet } from "./hand-sheet.js";
import { openMenu } from "./menu.js";
import { figure, moodOf, petals } from "./party.js";

/** The button that asks to go on, or once it has been pressed, the wait for the others. */
function goOn(scene, type, label) {
  const { seats, seat } = scene.app.table;
  if (seats[seat].ready) return el("p.waiting", { role: "status" }, _("Waiting for the others…"));
  return button(type, label, () => scene.app.send({ type }), ".go");
}

const manners = (scene) => ({ settlingMs: BETWEEN_TAPS_MS, menu: () => openMenu(scene) });

export function openResult(scene) {
  scene.penalties.clear();
  const draw = (close) => {
    const { view, verdict } = scene.last;
    if (!view.result) return null;
    const onward = () => {
      close();
      openStandings(scene);
    };
    const putAside = () => {
      close();
      settle(scene.node, BETWEEN_TAPS_MS);
    };
    const look = [picture("/art/icons/eye.svg", "img.sign"), _("See the table")];
    return {
      heading: verdict.headline,
      body: [winningRack(view, scene.hand), el("p", {}, verdict.reason), handSheet(scene)],
      foot: [
        button("table", look, putAside),
        view.winners.length
          ? button("standings", _("See who won"), onward, ".go")
          : goOn(scene, "next", _("Next hand")),
      ],
    };
  };
  openDialog("result", draw, manners(scene));
}

function winningRack({ result, okey }, hand) {
  if (!result.tile || result.charges.length) return null;
  const last = el(".last", {}, strip([result.tile], okey), el("small", {}, _("Last tile")));
  const sets = hand.asTheyStand(result.sets) ?? result.sets;
  return el(".shown", {}, strips(sets, okey, "div.strips.wooden"), last);
}

function winnersLine(scene) {
  const { winners, seat } = scene.view;
  const others = winners.filter((winner) => winner !== seat).map((at) => scene.nameOf(at));
  const [name, other] = others;
  if (winners.length > 2) return _("It's a shared win!");
  if (!winners.includes(seat)) {
    return other ? _("{name} and {other} win!", { name, other }) : _("{name} wins!", { name });
  }
  return name ? _("You and {other} win!", { other: name }) : _("You win!");
}

function openStandings(scene) {
  const { app } = scene;
  play("podium");
  const { seats } = app.table;
  const { winners } = scene.view;
  const figures = seats.map((seat, at) => figure(seat, moodOf(seats, at, winners, "clap")));
  const falling = winners.some((at) => seats[at].person) && petals(16);
  const draw = () => {
    const { view, verdict } = scene.last;
    const step = (seat) =>
      el(
        "li",
        { "--place": verdict.places[seat] },
        view.winners.includes(seat) && picture("/art/table/crown.svg", "img.crown"),
        figures[seat],
        el(
          ".step",
          {},
          el("b", {}, verdict.places[seat]),
          el("bdi", {}, scene.nameOf(seat)),
          el("span", { dir: "ltr" }, number(view.totals[seat])),
        ),
      );
    const order = [...view.scores.keys()].sort((a, b) => verdict.places[a] - verdict.places[b]);
    const toLobby = () => app.send({ type: "setup", rules: view.rules });
    return {
      heading: winnersLine(scene),
      body: [
        !winners.includes(view.seat) && el("p", {}, _("You played well!")),
        el("ol.podium", {}, order.map(step)),
        falling,
      ],
      foot: [
        goOn(scene, "rematch", _("Play again")),
        app.table.hosting && button("setup", _("Set up a table"), toLobby),
        button("leave", _("Leave"), () => askToLeave(app)),
      ],
    };
  };
  openDialog("standings", draw, manners(scene));
}
