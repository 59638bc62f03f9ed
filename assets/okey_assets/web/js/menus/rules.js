// The choices that make up a table's rules. The server lists them, and says what they mean in play.

import { _, about, ngettext } from "../i18n.js";
import { getStored } from "../storage.js";
import { el } from "../ui/dom.js";
import { choice, idle, optionsOf } from "../ui/form.js";

export const offered = (game) => about.games.find(({ id }) => id === game);
/** A table's rules may leave out one that has its usual value. */
export const whole = (rules) => ({ ...offered(rules.game).first, ...rules });
export const houseRule = ({ game }, key) => offered(game).house_rules.find(({ id }) => id === key);

export const gameNames = () => optionsOf(about.games);
export const sides = () => [
  [false, _("Alone")],
  [true, _("Partners")],
];
export const usualRules = () => getStored("rules", about.rules.classic);
export const rulesChosenFor = (game) => getStored(`rules_${game}`, offered(game).usual);
export const table101 = () => rulesChosenFor("101");

/** Whether the rules have all the values in `has`, and none of those in `unless`. */
export function holds({ has, unless = {} }, rules) {
  const now = whole(rules);
  const same = ([key, value]) => now[key] === value;
  return Object.entries(has).every(same) && !Object.entries(unless).some(same);
}

export const meansNothing = ({ needs }, rules) => Boolean(needs) && !holds(needs, rules);

/** Undefined for a game that has no presets. */
export function presetOf(rules) {
  const { presets } = offered(rules.game);
  if (!presets.length) return undefined;
  const own = { words: _("Own rules"), note: _("This table has its own mix of house rules.") };
  return presets.find((preset) => holds({ has: preset.rules }, rules)) ?? own;
}

/** A record or another program may have set a value that is not offered. */
export function valuesOf({ id, choices }, rules) {
  const value = whole(rules)[id];
  return choices.some(([each]) => each === value) ? choices : [...choices, [value, String(value)]];
}

const inHands = ({ game }) => offered(game).lengths.every(({ hands }) => hands);
export const lengthLabel = (rules) => (inHands(rules) ? _("Number of hands") : _("Game length"));

export function lengthName({ points, hands }) {
  if (hands) return ngettext("{count} hand", "{count} hands", hands, { count: hands });
  return ngettext("{points} point", "{points} points", points, { points });
}

export const aboutMinutes = (count) =>
  ngettext("About {count} minute", "About {count} minutes", count, { count });

/** `start(game)` gives the rules that a table gets on changing to that game. */
export function tableChoices(rules, changed, start) {
  const { game, players, teams } = rules;
  const chooseGame = (to) => to !== game && changed({ ...start(to), players, teams });
  return [
    choice("game", _("Game"), gameNames(), game, chooseGame),
    ...rulesChoices(rules, changed),
  ];
}

export function rulesChoices(rules, changed) {
  const { players, teams } = rules;
  const seats = [2, 3, 4].map((count) => [count, count]);
  const chooseSeats = (to) => changed({ ...rules, players: to, teams: teams && to === 4 });
  return [
    presetChoice(rules, changed),
    lengthChoice(rules, changed),
    choice("seats", _("Seats"), seats, players, chooseSeats),
    teamsChoice(rules, changed),
    houseRule(rules, "rising_opening") && houseChoice(rules, "rising_opening", changed),
  ];
}

function lengthChoice(rules, changed) {
  const { lengths, minutes } = offered(rules.game);
  const key = ({ points, hands }) => (hands ? `${hands} hands` : `${points} points`);
  const choose = (to) => changed({ ...rules, ...lengths.find((length) => key(length) === to) });
  const names = lengths.map((length) => [
    key(length),
    inHands(rules) ? length.hands : lengthName(length),
  ]);
  const count = minutes[rules.hands];
  return choice(
    "length",
    lengthLabel(rules),
    names,
    key(rules),
    choose,
    count ? aboutMinutes(count) : "",
  );
}

function teamsChoice(rules, changed) {
  const choose = (teams) => changed({ ...rules, teams, players: teams ? 4 : rules.players });
  return choice("teams", _("Sides"), sides(), rules.teams, choose);
}

export function presetChoice(rules, changed) {
  const { presets } = offered(rules.game);
  const held = presetOf(rules);
  if (!held) return null;
  const adopt = (to) => changed({ ...rules, ...presets.find(({ id }) => id === to).rules });
  const row = choice("preset", _("Preset"), optionsOf(presets), held.id, adopt);
  row.append(el("small.meaning", {}, held.note));
  return row;
}

export function houseChoice(rules, key, changed) {
  const rule = houseRule(rules, key);
  if (meansNothing(rule, rules)) return idle(rule.words, rule.needs.words, _("Not at this table"));
  const choose = (value) => changed({ ...rules, [key]: value });
  return choice(key, rule.words, valuesOf(rule, rules), whole(rules)[key], choose, rule.note);
}
