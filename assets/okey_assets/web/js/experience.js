// New, played before or expert: the level and the help that this browser's player has.
// What each answer brings, and the steps between them, come from `about`.

import { AIDS, helps, SWITCHES, setHelp } from "./helps.js";
import { about } from "./i18n.js";
import { getStored, setStored } from "./storage.js";

export { helps };

const USUAL_LEVEL = "medium";
const WINS_REMEMBERED = 20;
const ANSWERED = "experience";

const placeIn = (list, id) => list.findIndex((each) => each.id === id);
const among = (list, id, otherwise) => (placeIn(list, id) < 0 ? otherwise : id);

/** Empty until the question has been answered. */
export const experience = () => among(about.help.experiences, getStored("experience"), "");
export const level = () => among(about.levels, getStored("level"), USUAL_LEVEL);
export const setLevel = (to) => setStored("level", to);

const settingOf = (field) => (field === "level" ? level() : helps(field));
const change = (field, to) => (field === "level" ? setLevel(to) : setHelp(field, to));

/** A first answer takes away nothing that was chosen before the question was asked. */
export function broughtBy(answer) {
  const brings = { ...about.help.experiences.find(({ id }) => id === answer).brings };
  if (answer === "new") for (const aid of AIDS) brings[aid] = true;
  else if (!experience()) {
    for (const kind of SWITCHES.filter(helps)) brings[kind] = true;
    if (level() !== USUAL_LEVEL) brings.level = level();
  }
  return brings;
}

export function chooseExperience(answer) {
  for (const [field, to] of Object.entries(broughtBy(answer))) change(field, to);
  setStored("experience", answer);
  noteOffer(ANSWERED, true);
}

function progress() {
  const { wins, won, offers } = getStored("steps", {});
  const listed = (value) => (Array.isArray(value) ? value.filter(Boolean) : []);
  return { wins: Number(wins) || 0, won: listed(won), offers: listed(offers) };
}

function noteOffer(step, taken) {
  const before = progress();
  const others = before.offers.filter((offer) => offer.step !== step);
  setStored("steps", { ...before, offers: [...others, { step, wins: before.wins, taken }] });
}

/** What a game `earned`, which comes again at each return to its table. */
export function noteGame(earned) {
  const { wins, won, offers } = progress();
  if (!earned?.won || won.includes(earned.id)) return;
  setStored("steps", { wins: wins + 1, won: [...won, earned.id].slice(-WINS_REMEMBERED), offers });
}

/** The step that Hops would offer now, if any. None is offered twice. */
export function stepDue() {
  const { wins, offers } = progress();
  const { after_yes: afterYes, after_no: afterNo } = about.help.wins;
  const waits = offers.map((offer) => offer.wins + (offer.taken ? afterYes : afterNo));
  if (["", "expert"].includes(experience()) || wins < Math.max(afterYes, ...waits)) return null;
  const fresh = about.help.steps.filter(({ name }) => !offers.some(({ step }) => step === name));
  return fresh.find(({ field, before }) => settingOf(field) === before) ?? null;
}

export function answerStep({ name, field, after }, taken) {
  noteOffer(name, taken);
  if (!taken) return;
  change(field, after);
  const { experiences } = about.help;
  for (const { id, brings } of experiences.slice(placeIn(experiences, experience()) + 1)) {
    const moreHelp = SWITCHES.some((kind) => helps(kind) && !brings[kind]);
    const easier = placeIn(about.levels, level()) < placeIn(about.levels, brings.level);
    if (!moreHelp && !easier) setStored("experience", id);
  }
}
