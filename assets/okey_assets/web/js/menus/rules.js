// The choices that make up a table's rules. The server lists them, and says what they mean in play.

import { _, about, ngettext } from "../i18n.js";
import { getStored } from "../storage.js";
import { el } from "../ui/dom.js";
import { choice, onOff, optionsOf } from "../ui/form.js";

const offered = (game) => about.games.find(({ id }) => id === game);
/** A table's rules may leave out one that has its usual value. */
const whole = (rules) => ({ ...offered(rules.game).first, ...rules });

export const gameNames = () => optionsOf(about.games);
export const usualRules = () => getStored("rules", about.rules.classic);

function lengthName({ points, hands }) {
  if (hands) return ngettext("{count} hand", "{count} hands", hands, { count: hands });
  return ngettext("{points} point", "{points} points", points, { points });
}

export function tableChoices(rules, changed) {
  const { game, players, teams } = rules;
  const change = (changes) => changed({ ...rules, ...changes });
  const lengthKey = ({ points, hands }) => (hands ? `${hands} hands` : `${points} points`);
  const { lengths } = offered(game);
  const lengthNames = lengths.map((length) => [lengthKey(length), lengthName(length)]);
  const chooseLength = (key) => change(lengths.find((length) => lengthKey(length) === key));
  const chooseGame = (to) => to !== game && changed({ ...offered(to).first, players, teams });
  const seats = [2, 3, 4].map((count) => [count, count]);
  return [
    choice("game", _("Game"), gameNames(), game, chooseGame),
    choice("length", _("Length"), lengthNames, lengthKey(rules), chooseLength),
    choice("seats", _("Seats"), seats, players, (to) =>
      change({ players: to, teams: teams && to === 4 }),
    ),
    choice("teams", _("Teams"), onOff(), teams, (to) =>
      change({ teams: to, players: to ? 4 : players }),
    ),
  ];
}

export function houseChoices(rules, changed) {
  const { house_rules, presets } = offered(rules.game);
  const now = whole(rules);
  const rows = house_rules.map(({ id, words, note, choices }) =>
    choice(id, words, choices, now[id], (value) => changed({ ...rules, [id]: value }), note),
  );
  if (!presets.length) return rows;
  const held = presets.find((preset) =>
    house_rules.every(({ id }) => preset.rules[id] === now[id]),
  );
  const adopt = (to) => changed({ ...rules, ...presets.find(({ id }) => id === to).rules });
  return [choice("preset", _("Preset"), optionsOf(presets), held?.id, adopt), ...rows];
}

export function rulesInForce({ rules, clock, chat }) {
  const named = (choices, value) => choices.find(([each]) => each === value)[1];
  const lines = [
    [_("Game"), named(gameNames(), rules.game)],
    [_("Length"), lengthName(rules)],
    [_("Teams"), named(onOff(), rules.teams)],
    [_("Turn clock"), named(onOff(), clock)],
    [_("Chat"), named(onOff(), chat)],
    ...offered(rules.game).house_rules.map(({ id, words, note, choices }) => [
      [words, el("small", {}, note)],
      named(choices, whole(rules)[id]),
    ]),
  ];
  const line = ([label, value]) => el(".line", {}, el("dt.label", {}, label), el("dd", {}, value));
  return el("dl.lines", {}, lines.map(line));
}
