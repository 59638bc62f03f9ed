// The end of a lesson: what has been learnt, how many are done, and the way on.

import { _ } from "../i18n.js";
import { figure, petals } from "../table/party.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { button, el, picture } from "../ui/dom.js";
import { play } from "../ui/sound.js";
import { strip } from "../ui/tile.js";
import { nextLabel } from "./hud.js";
import { lessonsDone } from "./progress.js";

const SETTLING_MS = 800;

/** `list` is the list of lessons. `shut` is called once it is closed, by whatever means. */
export function openReward({ course, table }, list, shut) {
  const { learnt, picture: tiles, then } = list.lessons.find(({ name }) => name === course.name);
  const done = lessonsDone();
  const star = ({ name }) => {
    const look = (name === course.name && ".new") || (done.includes(name) ? "" : ".to-come");
    return picture("/art/progress/star.svg", `img${look}`);
  };
  const values = {
    done: list.lessons.filter(({ name }) => done.includes(name)).length,
    count: list.lessons.length,
  };
  const stars = { role: "img", "aria-label": _("Lessons done: {done} of {count}", values) };
  const hops = table.seats.find(({ mascot }) => mascot === "hops");
  const parts = {
    heading: _("Well done!"),
    body: [
      el(
        ".cheering",
        {},
        figure(hops, "cheer"),
        strip(tiles, list.okey),
        figure(table.seats[table.seat], "cheer"),
      ),
      el("p", {}, learnt),
      el("p.unseen", {}, _("Press the gold button to go on.")),
      el(".lesson-stars", stars, list.lessons.map(star)),
      petals(16),
    ],
    foot: [
      button(
        "lessons",
        [picture("/art/lessons/cards.svg", "img.sign"), _("All lessons")],
        course.toList,
      ),
      button("onward", nextLabel(then.words), course.onward, ".go"),
    ],
  };
  closeDialog("result");
  openDialog("reward", () => parts, { settlingMs: SETTLING_MS, firm: true, closed: shut });
  play("finish");
}
