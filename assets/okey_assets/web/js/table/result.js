// The end of a hand, and the end of the game.

import { _, language, N_ } from "../i18n.js";
import { askToLeave } from "../menus/leaving.js";
import { number } from "../numbers.js";
import { downloadTable } from "../saved/download.js";
import { bestsIn } from "../saved/keeping.js";
import { bestLines } from "../saved/results-panel.js";
import { checksSeals, isAlarming } from "../seals/seals.js";
import { sealLine } from "../seals/words.js";
import { isFar } from "../site.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { button, el, picture } from "../ui/dom.js";
import { BETWEEN_TAPS_MS } from "../ui/presses.js";
import { play } from "../ui/sound.js";
import { strip, strips } from "../ui/tile.js";
import { GoingOn } from "./going-on.js";
import { handSheet } from "./hand-sheet.js";
import { openMenu } from "./menu.js";
import { figure, hasParty, moodOf, petals } from "./party.js";
import { goal } from "./sheets.js";

const manners = (scene) => ({ settlingMs: BETWEEN_TAPS_MS, menu: () => openMenu(scene) });

/** Buttons that outlast a redraw, so that a press under way still lands. */
function lasting(make) {
  const made = {};
  return () => {
    made[language()] ??= make();
    return made[language()];
  };
}

export function openResult(scene) {
  scene.penalties.clear();
  const { app } = scene;
  const close = () => closeDialog("result");
  const onward = () => {
    close();
    openStandings(scene);
  };
  // After a party, the first of them has been heard.
  const lastWords = scene.chatter.lastWords().slice(hasParty(scene) ? 1 : 0);
  const next = new GoingOn(app, "next", N_("Next hand"));
  const buttons = lasting(() => [
    button("table", [picture("/art/icons/eye.svg", "img.sign"), _("See the table")], close),
    scene.view.winners.length ? button("standings", _("See who won"), onward, ".go") : next.button,
  ]);
  const draw = () => {
    const { view, verdict } = scene.last;
    if (!view.result) return null;
    const { outcome } = app.seals;
    const far = isFar(app.table);
    const seal = checksSeals(app.table) && sealLine({ outcome, number: view.hand, far });
    const { played } = scene.news.unread;
    next.draw();
    return {
      heading: verdict.headline,
      body: [
        isAlarming(outcome) && seal,
        played && el("p.played", {}, played),
        winningRack(view, scene.hand),
        el("p", {}, verdict.reason),
        handSheet(scene),
        view.rules.game !== "101" && el("small.goal", {}, goal(view.rules)),
        lastWords,
        !isAlarming(outcome) && seal,
      ],
      foot: [next.line, buttons()],
    };
  };
  openDialog("result", draw, manners(scene));
}

export function winningRack({ result, okey }, hand) {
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
  const again = new GoingOn(app, "rematch", N_("Play again"));
  const toLobby = () => app.press({ type: "setup", rules: scene.view.rules });
  const setUp = lasting(() => button("setup", _("Set up a table"), toLobby));
  const download = lasting(() => button("download", _("Download"), () => downloadTable(app)));
  const { alone } = app.table;
  const way = () =>
    alone ? [picture("/art/menu/home.svg", "img.sign"), _("Back to the pond")] : _("Leave");
  const leave = lasting(() => button("leave", way(), () => askToLeave(app)));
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
    const alarms = app.seals.doubtsIn(app.table.game).filter(({ outcome }) => isAlarming(outcome));
    again.draw();
    return {
      heading: winnersLine(scene),
      body: [
        alarms.map(sealLine),
        !winners.includes(view.seat) && el("p", {}, _("You played well!")),
        bestLines(bestsIn(scene.last)),
        el("ol.podium", {}, order.map(step)),
        falling,
      ],
      foot: [again.line, again.button, !alone && app.table.hosting && setUp(), download(), leave()],
    };
  };
  openDialog("standings", draw, manners(scene));
}
