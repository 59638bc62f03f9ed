// Lengths of time in the player's language, with the digits that the tiles have.

import { language } from "./i18n.js";

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];
const locale = () => `${language()}-u-nu-latn`;

function inWholeUnits(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds >= each) ?? ["second", 1];
  return [Math.floor(seconds / size), unit];
}

export function duration(seconds) {
  const [count, unit] = inWholeUnits(seconds);
  return new Intl.NumberFormat(locale(), { style: "unit", unit, unitDisplay: "long" }).format(
    count,
  );
}

export function ago(time) {
  const [count, unit] = inWholeUnits((Date.now() - time) / 1000);
  if (unit === "second")
    return new Intl.RelativeTimeFormat(locale(), { numeric: "auto" }).format(0, unit);
  return new Intl.RelativeTimeFormat(locale()).format(-count, unit);
}
