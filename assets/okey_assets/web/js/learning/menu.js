// The list of lessons, and the ways from one to the next.

import { placeNow } from "../address.js";
import { unreachable } from "../entering.js";
import { _ } from "../i18n.js";
import { welcome } from "../menus/welcome.js";
import { onSite } from "../site.js";
import { notice, openDialog } from "../ui/dialog.js";
import { button, el, picture } from "../ui/dom.js";
import { topPanel } from "../ui/modal.js";
import { strip } from "../ui/tile.js";
import { Lesson } from "./lesson.js";
import { dueAmong, hasBegun, isFromNewer, lessonList, lessonsDone, placeIn } from "./progress.js";

/** A newcomer goes straight to the first lesson; anyone else chooses. */
export async function openLessons(app) {
  if (hasBegun()) return showList(app);
  return startLesson(app);
}

/** The first, unless one is named. `place` is how far it had come. */
async function startLesson(app, name = null, place = undefined) {
  const list = await listFor(app);
  if (!list) return;
  const named = list.lessons.find((each) => each.name === name) ?? list.lessons[0];
  const onward = () => goOn(app, named.then);
  const toList = () => {
    app.goHome();
    showList(app);
  };
  new Lesson(app, { name: named.name, game: named.game, list, onward, toList }).open(
    place ?? placeIn(named.name),
  );
}

/** After a reload, or Forward. */
export function resumeLesson(app) {
  const { lesson, place } = placeNow() ?? {};
  if (lesson) startLesson(app, lesson, place);
}

function goOn(app, { lesson, rules }) {
  if (lesson) return startLesson(app, lesson);
  const play = (level) => {
    app.goHome();
    app.playAlone(rules, level);
  };
  return welcome(play, { learnt: true });
}

/** Null if it cannot be fetched, which is said, or if the player has gone elsewhere meanwhile. */
async function listFor(app) {
  const [screen, panel] = [app.screen, topPanel()];
  try {
    const list = await lessonList();
    return app.screen === screen && topPanel() === panel ? list : null;
  } catch {
    notice(onSite() ? _("The lessons could not be loaded. Please try again.") : unreachable());
    return null;
  }
}

async function showList(app) {
  const list = await listFor(app);
  if (!list) return;
  const [done, due] = [lessonsDone(), dueAmong(list.lessons)];
  const card = (lesson, at) => {
    const tiles = strip(lesson.picture, list.okey);
    tiles.setAttribute("aria-hidden", "true");
    const tick = done.includes(lesson.name) && picture("/art/icons/tick.svg", "img.tick");
    if (tick) tick.alt = _("Done");
    const label = [el("b.number", {}, at + 1), tiles, el("span.title", {}, lesson.title), tick];
    const start = () => startLesson(app, lesson.name);
    const node = button(`lesson:${lesson.name}`, label, start, lesson === due ? ".go" : "");
    node.toggleAttribute("data-first", lesson === due);
    if (lesson === due) node.setAttribute("aria-current", "step");
    return node;
  };
  openDialog("lessons", () => ({
    heading: _("Learn with Hops"),
    body: [
      isFromNewer() &&
        el("p", {}, _("A newer Pond Okey keeps your lessons here, so this one cannot save them.")),
      due && el("p.unseen", {}, _("The gold card is your next lesson.")),
      el(".lesson-cards", {}, list.lessons.map(card)),
    ],
  }));
  document.querySelector(".lesson-cards .go")?.scrollIntoView({ block: "nearest" });
}
