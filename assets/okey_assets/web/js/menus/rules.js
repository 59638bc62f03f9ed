// The choices that make up a table's rules. The server says what they mean in play.

import { _, about, N_, ngettext } from "../i18n.js";
import { recall } from "../memory.js";
import { el } from "../ui/dom.js";
import { choice, onOff } from "../ui/form.js";

const GAMES = [
  ["classic", N_("Classic Okey")],
  ["101", N_("Okey 101")],
];
const LENGTHS = {
  classic: [{ points: 10, hands: null }, { points: 20, hands: null }, { hands: 1 }, { hands: 3 }],
  101: [{ hands: 1 }, { hands: 3 }, { hands: 9 }],
};
const HOUSE_RULES = {
  classic: [
    ["pairs_double", N_("Pairs score double"), N_("Seven pairs take 4 points, not 2.")],
    [
      "show_indicator",
      N_("Show the indicator"),
      N_("Its twin, shown on your first turn, costs each opponent 1."),
    ],
  ],
  101: [
    ["run_12_13_1", N_("12-13-1 is a run"), N_("A 1 may follow 13. It is still worth 1.")],
    [
      "add_on_opening_turn",
      N_("Add as you open"),
      N_("You may add and swap in the same turn as you open."),
    ],
    [
      "pairs_after_sets",
      N_("Pairs after sets"),
      N_("Once someone opens with pairs, every open player may lay them."),
    ],
    [
      "okey_swap",
      N_("Swap for an okey"),
      N_("Win an okey from the table, and replay it at once or keep it."),
    ],
    [
      "rising_opening",
      N_("Rising opening"),
      N_("Each opening must beat the best so far by a point or a pair."),
    ],
  ],
};

export const gameNames = () => GAMES.map(([game, name]) => [game, _(name)]);
export const usualRules = () => recall("rules", about.rules.classic);

function lengthName({ points, hands }) {
  if (hands) return ngettext("{count} hand", "{count} hands", hands, { count: hands });
  return ngettext("{points} point", "{points} points", points, { points });
}

function optionsFor(key) {
  if (key !== "okey_swap") return onOff();
  return [
    ["off", _("Off")],
    ["replay", _("Replay")],
    ["keep", _("Keep")],
  ];
}

export function tableChoices(rules, changed) {
  const { game, players, teams } = rules;
  const change = (changes) => changed({ ...rules, ...changes });
  const lengthKey = ({ points, hands }) => (hands ? `${hands} hands` : `${points} points`);
  const lengths = LENGTHS[game].map((length) => [lengthKey(length), lengthName(length)]);
  const chooseLength = (key) =>
    change({
      points: about.rules[game].points,
      ...LENGTHS[game].find((l) => lengthKey(l) === key),
    });
  const chooseGame = (to) =>
    to !== game && changed({ ...about.rules[to], players, teams, hands: to === "101" ? 3 : null });
  const seats = [2, 3, 4].map((count) => [count, count]);
  return [
    choice("game", _("Game"), gameNames(), game, chooseGame),
    choice("length", _("Length"), lengths, lengthKey(rules), chooseLength),
    choice("seats", _("Seats"), seats, players, (to) =>
      change({ players: to, teams: teams && to === 4 }),
    ),
    choice("teams", _("Teams"), onOff(), teams, (to) =>
      change({ teams: to, players: to ? 4 : players }),
    ),
  ];
}

export function houseChoices(rules, changed) {
  const rows = HOUSE_RULES[rules.game].map(([key, label, note]) => {
    const choose = (value) => changed({ ...rules, [key]: value });
    return choice(key, _(label), optionsFor(key), rules[key], choose, _(note));
  });
  if (rules.game !== "101") return rows;
  const keys = HOUSE_RULES[101].map(([key]) => key);
  const presets = { standard: about.rules[101], cafe: about.rules.cafe };
  const holds = (name) => keys.every((key) => presets[name][key] === rules[key]);
  const adopt = (name) =>
    changed({ ...rules, ...Object.fromEntries(keys.map((key) => [key, presets[name][key]])) });
  const names = [
    ["standard", _("Standard")],
    ["cafe", _("Café")],
  ];
  return [choice("preset", _("Preset"), names, Object.keys(presets).find(holds), adopt), ...rows];
}

export function rulesInForce({ rules, clock, chat }) {
  const named = (options, value) => options.find(([each]) => each === value)[1];
  const lines = [
    [_("Game"), named(gameNames(), rules.game)],
    [_("Length"), lengthName(rules)],
    [_("Teams"), named(onOff(), rules.teams)],
    [_("Turn clock"), named(onOff(), clock)],
    [_("Chat"), named(onOff(), chat)],
    ...HOUSE_RULES[rules.game].map(([key, label, note]) => [
      [_(label), el("small", {}, _(note))],
      named(optionsFor(key), rules[key]),
    ]),
  ];
  const line = ([label, value]) => el(".line", {}, el("dt.label", {}, label), el("dd", {}, value));
  return el("dl.lines", {}, lines.map(line));
}
