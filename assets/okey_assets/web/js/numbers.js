// Bounds, and how scores and table codes are written.

export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
export const number = (value) => String(value).replace("-", "−");
export const signed = (value) => (value > 0 ? `+${value}` : value ? number(value) : "–");
export const spaced = (code) => code.replace(/^(\d{3})(\d{3})$/, "$1 $2");
/** For use in a sentence, which would swap its halves if it ran right to left. */
export const isolatedCode = (code) => `\u2066${spaced(code)}\u2069`;

/** The first item with the lowest cost. A cost is a list, compared from its start. */
export function least(items, cost) {
  const cheaper = (one, other) => {
    const at = one.findIndex((part, place) => part !== other[place]);
    return at >= 0 && one[at] < other[at];
  };
  return items.reduce((best, item) => (cheaper(cost(item), cost(best)) ? item : best));
}
